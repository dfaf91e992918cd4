//! A figure in text: a pencil-mark grid with forum markers, and a legend.
//!
//! Markers stay when there is color, so that a diagram copied from a terminal loses nothing.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use owo_colors::Style;
use textwrap::core::display_width;

use super::grid::{Axes, TextGrid, Token};
use super::{Color, words};
use crate::board::{Candidate, Cell, Digit};
use crate::figure::{Figure, Hue, Marker, Pencil, Role, Weight};
use crate::post::{Position, Post, Scene};

/// The letters of a chain's cells, without those that look like a digit or an empty cell.
const STOP_LETTERS: &str = "abcdefghjkmnpqrstuvwyz";
/// What follows this sign in a cell is removed.
const REMOVAL: &str = "-";

/// A board on its own, at most `width` wide if its candidates allow.
pub(super) fn position(position: &Position, color: Color, width: usize) -> Vec<String> {
    let figure = Figure::of_position(position);
    let grid = Diagram::new(&figure, color).grid();
    match figure.pencil {
        Pencil::Shown => first_fit(&grid, &[(2, None)], width),
        Pencil::Hidden => grid.lines(1, None),
    }
}

/// A step's grid and legend, at most `width` wide if its candidates allow.
pub(super) fn scene(scene: &Scene, post: &Post, color: Color, width: usize) -> Vec<String> {
    // Only a pencil-mark grid has room for markers.
    let figure = Figure { pencil: Pencil::Shown, ..Figure::of_scene(scene) };
    let diagram = Diagram::new(&figure, color);
    let axes = words::axes(post.notation);
    let mut lines = first_fit(&diagram.grid(), &[(2, Some(&axes)), (1, Some(&axes))], width);
    let mut legend: Vec<String> = Vec::new();
    for key in diagram.legend(post) {
        match legend.last_mut() {
            Some(line) if display_width(line) + display_width(&key) + 3 <= width => {
                *line += &format!("   {key}");
            }
            Some(_) | None => legend.push(key),
        }
    }
    lines.append(&mut legend);
    lines
}

/// The grid with the first gap and axes that fit, or else as narrow as it can be.
fn first_fit(grid: &TextGrid, choices: &[(usize, Option<&Axes>)], width: usize) -> Vec<String> {
    let mut layouts = choices.iter().map(|&(gap, axes)| grid.lines(gap, axes));
    let fitting = layouts.find(|lines| lines.iter().all(|line| display_width(line) <= width));
    fitting.unwrap_or_else(|| grid.lines(1, None))
}

struct Diagram<'a> {
    figure: &'a Figure<'a>,
    color: Color,
    /// The role whose marker each cell shows.
    marked: BTreeMap<Cell, Role>,
    /// The other cells of a chain, with their letters.
    stops: BTreeMap<Cell, char>,
}

impl<'a> Diagram<'a> {
    fn new(figure: &'a Figure, color: Color) -> Self {
        let mut stops = BTreeMap::new();
        let mut letters = STOP_LETTERS.chars().cycle();
        let claims = figure.layers().flat_map(|layer| {
            let of_candidates = layer.candidates.iter().map(|(mark, &role)| (mark.cell, role));
            layer.cells.iter().map(|(&cell, &role)| (cell, role)).chain(of_candidates)
        });
        let placed = figure.placements.iter().map(|placed| (placed.cell, Role::Placed));
        let marked: BTreeMap<_, _> = claims
            .chain(placed)
            .filter(|(_, role)| matches!(role.marker(), Some(Marker::Cell(_))))
            .sorted()
            .collect();
        for stop in &figure.pattern.stops {
            let fresh =
                stop.filter(|cell| !stops.contains_key(&cell) && !marked.contains_key(&cell));
            if let Some(letter) = fresh.first().and_then(|_| letters.next()) {
                stops.extend(fresh.iter().map(|cell| (cell, letter)));
            }
        }
        Self { figure, color, marked, stops }
    }

    fn grid(&self) -> TextGrid {
        TextGrid::new(|cell| Token { marker: self.marker(cell), digits: self.digits(cell) })
    }

    fn marker(&self, cell: Cell) -> String {
        match (self.marked.get(&cell), self.stops.get(&cell)) {
            (Some(&role), _) => self.symbol(role),
            (None, Some(letter)) => self.paint(&letter.to_string(), Role::Pattern),
            (None, None) => String::new(),
        }
    }

    fn digits(&self, cell: Cell) -> String {
        let Figure { givens, board, pencil, placements, eliminations, .. } = self.figure;
        match (board.grid().get(cell), pencil) {
            (Some(digit), _) if givens.get(cell).is_some() => {
                self.color.paint(&digit.to_string(), Style::new().bold())
            }
            (Some(digit), Pencil::Hidden) => digit.to_string(),
            (Some(digit), Pencil::Shown) => {
                self.color.paint(&digit.to_string(), Style::new().underline())
            }
            (None, Pencil::Hidden) => ".".to_owned(),
            (None, Pencil::Shown) => {
                let is_placed = placements.cells().contains(cell);
                let stays = |digit: Digit| {
                    let is_displaced = is_placed && !placements[digit].contains(cell);
                    !is_displaced && !eliminations[digit].contains(cell)
                };
                let write = |digit| self.candidate(Candidate::new(cell, digit), stays(digit));
                let (kept, removed) =
                    board.digits(cell).iter().partition::<Vec<_>, _>(|&d| stays(d));
                let sign = if removed.is_empty() { "" } else { REMOVAL };
                let [kept, removed] =
                    [kept, removed].map(|part| part.into_iter().map(write).join(""));
                kept + &self.paint(sign, Role::Removed) + &removed
            }
        }
    }

    fn candidate(&self, candidate: Candidate, stays: bool) -> String {
        let roles = self.figure.layers().filter_map(|layer| layer.candidates.get(&candidate));
        let role = if !stays {
            Some(Role::Removed)
        } else if self.figure.placements.contains(candidate) {
            Some(Role::Placed)
        } else {
            roles.clone().copied().find(|role| !matches!(role, Role::Denied(_)))
        };
        let digit = candidate.digit.to_string();
        let tags = roles.filter(|role| is_tag(**role)).map(|&role| self.symbol(role));
        role.map_or(digit.clone(), |role| self.paint(&digit, role)) + &tags.collect::<String>()
    }

    /// Each marker in use, with its meaning.
    fn legend(&self, post: &Post) -> Vec<String> {
        let tags = self.figure.layers().flat_map(|layer| layer.candidates.values());
        let roles: BTreeSet<_> =
            tags.filter(|role| is_tag(**role)).chain(self.marked.values()).collect();
        let mut keys = Vec::new();
        if let Some((&first, &last)) = self.stops.values().minmax().into_option() {
            let range = if first == last { first.to_string() } else { format!("{first}..{last}") };
            keys.push(format!("{} {}", self.paint(&range, Role::Pattern), words::CHAIN.of(post)));
        }
        for (label, alike) in &roles.into_iter().chunk_by(|role| role.label(post.language)) {
            keys.push(format!("{} {label}", alike.map(|&role| self.symbol(role)).format(",")));
        }
        let displaces = self
            .figure
            .placements
            .iter()
            .any(|placed| self.figure.board.digits(placed.cell).len() > 1);
        if displaces || !self.figure.eliminations.is_empty() {
            let label = Role::Removed.label(post.language);
            keys.push(format!("{} {label}", self.paint(REMOVAL, Role::Removed)));
        }
        keys
    }

    fn symbol(&self, role: Role) -> String {
        match role.marker() {
            Some(Marker::Cell(symbol) | Marker::Candidate(symbol)) => {
                self.paint(&symbol.to_string(), role)
            }
            None => String::new(),
        }
    }

    fn paint(&self, text: &str, role: Role) -> String {
        let style = match role.hue() {
            Hue::Blue => Style::new().bright_blue(),
            Hue::Orange => Style::new().yellow(),
            Hue::Purple => Style::new().magenta(),
            Hue::Teal => Style::new().cyan(),
            Hue::Green => Style::new().green(),
            Hue::Red => Style::new().red(),
            Hue::Gray => Style::new(),
        };
        let style = match role.weight() {
            Weight::Hollow => style,
            Weight::Tinted => style.bold(),
            Weight::Solid => style.bold().reversed(),
        };
        self.color.paint(text, style)
    }
}

fn is_tag(role: Role) -> bool {
    matches!(role.marker(), Some(Marker::Candidate(_)))
}
