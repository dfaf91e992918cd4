//! Draws a figure from the back to the front: shading, rules, links, digits and marks.

use itertools::Itertools;

use super::geometry::{CELL, Point, SIDE};
use super::route::{Curve, Router};
use super::shapes;
use crate::board::{Candidate, Cell, Cells, Digit, Houses};
use crate::figure::{Figure, Hue, Layer, Link, Marker, Pencil, Role};
use crate::post::Notation;
use crate::render::grid::Axes;
use crate::render::words;

/// Half the width and height of a digit, and the drop from its center to its baseline.
#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub half: Point,
    drop: f32,
}

const LARGE: Glyph = Glyph { half: Point::new(11.0, 14.0), drop: 13.0 };
const SMALL: Glyph = Glyph { half: Point::new(4.0, 5.5), drop: 5.0 };
const SHADE_HALF: f32 = CELL / 2.0 - 2.0;

/// How the digits of a line are written.
#[derive(Clone, Copy)]
pub(super) enum Lettering {
    /// One element a line, which keeps a page small. Only browsers are sure to read it.
    Runs,
    /// One element a digit.
    Separate,
}

pub(super) fn draw(figure: &Figure, notation: Notation, lettering: Lettering) -> String {
    let mut router = Router::new(digits_on(figure).map(|(center, glyph)| (center, glyph.half)));
    let mut parts = vec![format!(r#"<rect class="paper" width="{SIDE}" height="{SIDE}"/>"#)];
    parts.extend(by_layer(figure, |layer, _| shading(figure, layer)));
    let placed = figure.placements.cells().iter();
    parts.extend(placed.map(|cell| shapes::shade(Point::of_cell(cell), SHADE_HALF, Role::Placed)));
    parts.extend([rules(1, "rule"), rules(3, "wall"), axes(notation, lettering)]);
    parts.extend(by_layer(figure, |layer, hue| lines(layer, hue, &mut router)));
    parts.extend(digits(figure, lettering));
    let result =
        |candidate, role| shapes::mark(Point::of_candidate(candidate), candidate.digit, role);
    parts.extend(figure.eliminations.iter().map(|removed| result(removed, Role::Removed)));
    parts.extend(by_layer(figure, |layer, _| marks(figure, layer)));
    let penciled = figure.placements.iter().filter(|placed| !inked(figure).contains(placed.cell));
    parts.extend(penciled.map(|placed| result(placed, Role::Placed)));
    parts.extend(figure.eliminations.iter().map(Point::of_candidate).map(shapes::strike));
    parts.join("\n")
}

/// Groups each case's elements, so that a page can show one case at a time.
fn by_layer(figure: &Figure, mut draw: impl FnMut(&Layer, Hue) -> Vec<String>) -> Vec<String> {
    let mut parts = draw(&figure.pattern, Role::Pattern.hue());
    for (index, case) in figure.cases.iter().enumerate() {
        let elements = draw(case, Role::Assumed(index).hue());
        if !elements.is_empty() {
            parts.push(format!("<g data-case=\"{index}\">\n{}\n</g>", elements.join("\n")));
        }
    }
    parts
}

/// The placements that are written large, since no mark needs the candidates of their cells.
pub(super) fn inked(figure: &Figure) -> Cells {
    let marked = figure.layers().flat_map(|layer| layer.candidates.keys()).map(|mark| mark.cell);
    figure.placements.cells() - marked.collect()
}

fn candidates_on(figure: &Figure) -> impl Iterator<Item = Candidate> {
    let cells = match figure.pencil {
        Pencil::Shown => Cells::ALL - inked(figure),
        Pencil::Hidden => Cells::NONE,
    };
    figure.board.candidates().iter().filter(move |candidate| cells.contains(candidate.cell))
}

/// Every digit of the picture, which links must avoid.
pub(super) fn digits_on(figure: &Figure) -> impl Iterator<Item = (Point, Glyph)> {
    let large = (figure.board.grid().filled() | inked(figure)).iter();
    let small = candidates_on(figure).map(|candidate| (Point::of_candidate(candidate), SMALL));
    large.map(|cell| (Point::of_cell(cell), LARGE)).chain(small)
}

fn shading(figure: &Figure, layer: &Layer) -> Vec<String> {
    let bands = |houses: Houses, class, half| {
        houses.iter().map(move |house| {
            shapes::panel(class, Point::of_cell(house.cell(0)), Point::of_cell(house.cell(8)), half)
        })
    };
    let cells = layer.cells.iter().filter(|(cell, _)| !figure.placements.cells().contains(**cell));
    let cells = cells.map(|(&cell, &role)| match (role, figure.pencil) {
        (Role::Blocked, Pencil::Hidden) => shapes::cross(Point::of_cell(cell), 8.0),
        _ => shapes::shade(Point::of_cell(cell), SHADE_HALF, role),
    });
    let base = bands(layer.base, "base", CELL / 2.0);
    base.chain(bands(layer.cover, "cover", SHADE_HALF - 0.5)).chain(cells).collect()
}

/// The lines after every `step` cells.
fn rules(step: usize, class: &str) -> String {
    let offsets = (0..=9u8).step_by(step).map(|count| f32::from(count) * CELL);
    let strokes = offsets.map(|offset| format!("M{offset} 0V{SIDE}M0 {offset}H{SIDE}"));
    format!(r#"<path class="{class}" d="{}"/>"#, strokes.format(""))
}

fn axes(notation: Notation, lettering: Lettering) -> String {
    let Axes { rows, columns } = words::axes(notation);
    let middles = (0..9u8).map(|offset| (f32::from(offset) + 0.5) * CELL);
    let number = |name: &String| name.chars().last().unwrap_or_default();
    let above = middles.clone().zip(&columns).map(|(x, name)| (Point::new(x, -8.0), number(name)));
    let beside = middles.zip(&rows).map(|(y, name)| (Point::new(-13.0, y + 5.0), number(name)));
    texts("axis", above.chain(beside), lettering)
}

fn lines(layer: &Layer, hue: Hue, router: &mut Router) -> Vec<String> {
    let class = shapes::hue_class(hue);
    let sights = layer.sights.iter().map(|sight| {
        let [from, to] = sight.map(Point::of_cell);
        let start = from + (to - from).unit() * SHADE_HALF;
        format!(r#"<path class="sight {class}" d="M{start} {to}"/>"#)
    });
    let groups = layer.groups.iter().map(|group| {
        let members = group.candidates().map(Point::of_candidate);
        format!(r#"<path class="group {class}" d="M{}"/>"#, members.format(" "))
    });
    let links = layer
        .links
        .iter()
        .filter_map(|link| Some(shapes::link(curve_of(link, router)?, link.kind, hue)));
    sights.chain(groups).chain(links).collect()
}

/// Joins the nearest members of the two nodes.
pub(super) fn curve_of(link: &Link, router: &mut Router) -> Option<Curve> {
    let [from, to] = [link.from, link.to].map(|node| node.candidates().map(Point::of_candidate));
    let distance = |(from, to): &(Point, Point)| (*to - *from).length();
    let (from, to) =
        from.cartesian_product(to).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    Some(router.route(from, to))
}

fn digits(figure: &Figure, lettering: Lettering) -> Vec<String> {
    let on_baseline = |center: Point, glyph: Glyph, digit: Digit| {
        (center + Point::new(0.0, glyph.drop), char::from(b'0' + digit.value()))
    };
    let large = |entry: Candidate| on_baseline(Point::of_cell(entry.cell), LARGE, entry.digit);
    let small = |mark: Candidate| on_baseline(Point::of_candidate(mark), SMALL, mark.digit);
    let (givens, filled): (Vec<_>, Vec<_>) =
        figure.board.grid().entries().partition(|&entry| figure.givens.holds(entry));
    let placed = figure.placements.iter().filter(|placed| inked(figure).contains(placed.cell));
    let parts = [
        texts("given", givens.into_iter().map(large), lettering),
        texts("filled", filled.into_iter().map(large), lettering),
        texts("placed green", placed.map(large), lettering),
        texts("pencil", candidates_on(figure).map(small), lettering),
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect()
}

fn texts(
    class: &str,
    symbols: impl Iterator<Item = (Point, char)>,
    lettering: Lettering,
) -> String {
    let symbols = symbols.sorted_by_key(|(at, _)| (at.y as i32, at.x as i32)).collect_vec();
    if symbols.is_empty() {
        return String::new();
    }
    let text = |run: &[(Point, char)]| {
        let (xs, y) = (run.iter().map(|(at, _)| at.x).format(" "), run[0].0.y);
        format!(
            r#"<text x="{xs}" y="{y}">{}</text>"#,
            run.iter().map(|(_, symbol)| symbol).format("")
        )
    };
    let lines =
        symbols.chunk_by(|(one, _), (other, _)| one.y == other.y).map(|line| match lettering {
            Lettering::Runs => text(line),
            Lettering::Separate => line.chunks(1).map(text).join(""),
        });
    format!("<g class=\"{class}\">\n{}\n</g>", lines.format("\n"))
}

fn marks(figure: &Figure, layer: &Layer) -> Vec<String> {
    let framed = layer.candidates.iter().filter(|&(&candidate, role)| {
        // That it is false is already shown, in red.
        !(matches!(role, Role::Denied(_)) && figure.eliminations.contains(candidate))
    });
    let framed =
        framed.map(|(&mark, &role)| shapes::mark(Point::of_candidate(mark), mark.digit, role));
    let letters = layer.cells.iter().filter_map(|(&cell, &role)| letter(figure, cell, role));
    framed.chain(letters).collect()
}

/// A set's letter, in the place of a candidate that the cell lacks. Corners come first.
fn letter(figure: &Figure, cell: Cell, role: Role) -> Option<String> {
    let Some(Marker::Cell(letter @ 'A'..='Z')) = role.marker() else { return None };
    let mut slots = [1, 3, 7, 9, 2, 4, 6, 8].into_iter().filter_map(Digit::new);
    let free = slots.find(|&digit| !figure.board.digits(cell).contains(digit))?;
    let Point { x, y } = Point::of_candidate(Candidate::new(cell, free));
    let (y, hue) = (y + SMALL.drop, shapes::hue_class(role.hue()));
    Some(format!(r#"<text class="letter {hue}" x="{x}" y="{y}">{letter}</text>"#))
}
