//! What to draw for a deduction: houses, cells, candidates and links, each with a role.
//!
//! Every diagram is made from a [`Figure`], so no renderer knows a technique.

mod basic;
mod cases;
mod chains;
mod deadly;
mod role;
mod sets;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use role::{Hue, Marker, Role, Weight};

use crate::board::{Board, Candidate, Candidates, Cell, Cells, Constraint, Grid, Houses, Node};
use crate::deduction::{Deduction, Pattern};
use crate::post::{Position, Scene, View};

/// A board and what is drawn on it.
pub(crate) struct Figure<'a> {
    pub givens: &'a Grid,
    pub board: &'a Board,
    pub pencil: Pencil,
    /// The pattern, or for a proof by cases what all its cases share.
    pub pattern: Layer,
    /// One for each top-level case of a proof.
    pub cases: Vec<Layer>,
    pub placements: Candidates,
    pub eliminations: Candidates,
}

/// Whether the reader needs the candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pencil {
    Shown,
    Hidden,
}

/// Marks that are shown together.
#[derive(Default)]
pub(crate) struct Layer {
    /// The houses that the argument is about.
    pub base: Houses,
    /// The houses that it acts on.
    pub cover: Houses,
    /// A cell may have several roles, as where two sets overlap.
    pub cells: BTreeSet<(Cell, Role)>,
    pub candidates: BTreeMap<Candidate, Role>,
    /// Nodes of several candidates, which act as one.
    pub groups: Vec<Node>,
    pub links: Vec<Link>,
    /// The cells of a chain in order, for diagrams that cannot draw its links.
    pub stops: Vec<Cells>,
    /// Lines from a filled cell to the farthest cell that its digit rules out.
    pub sights: Vec<[Cell; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub from: Node,
    pub to: Node,
    pub kind: LinkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum LinkKind {
    /// If `from` is false, `to` is true.
    Strong,
    /// If `from` is true, `to` is false.
    Weak,
    /// A strong link that the argument reads both ways.
    Conjugate,
    /// A weak link that the argument reads both ways.
    Clash,
}

impl<'a> Figure<'a> {
    pub fn of_position(position: &'a Position) -> Self {
        let Position { givens, board, view } = position;
        let pencil = match view {
            View::Candidates => Pencil::Shown,
            View::Start => Pencil::for_board(board),
            View::Solution => Pencil::Hidden,
        };
        Self::blank(givens, board, pencil)
    }

    /// A lone deduction with its pattern. Of a run, only the results fit in one picture.
    pub fn of_scene(scene: &'a Scene) -> Self {
        let Scene { givens, board, deductions } = scene;
        let pencil = if scene.is_singles() { Pencil::for_board(board) } else { Pencil::Shown };
        let mut figure = Self::blank(givens, board, pencil);
        figure.placements = deductions.iter().flat_map(Deduction::placements).copied().collect();
        figure.eliminations =
            deductions.iter().flat_map(Deduction::eliminations).copied().collect();
        if let [deduction] = &deductions[..] {
            figure.draw(&deduction.pattern);
        }
        figure
    }

    fn blank(givens: &'a Grid, board: &'a Board, pencil: Pencil) -> Self {
        let (placements, eliminations) = (Candidates::NONE, Candidates::NONE);
        let (pattern, cases) = Default::default();
        Self { givens, board, pencil, pattern, cases, placements, eliminations }
    }

    fn draw(&mut self, pattern: &Pattern) {
        let (board, layer) = (self.board, &mut self.pattern);
        match pattern {
            Pattern::Single(single) => self.pencil = basic::single(layer, board, single),
            Pattern::Locked(locked) => basic::locked(layer, board, locked),
            Pattern::Subset(subset) => basic::subset(layer, board, subset),
            Pattern::Fish(fish) => basic::fish(layer, board, fish),
            Pattern::Wing(wing) => sets::wing(layer, board, wing),
            Pattern::BentSet(set) => sets::bent_set(layer, board, set),
            Pattern::SueDeCoq(sets) => sets::sue_de_coq(layer, board, sets),
            Pattern::Blossom(blossom) => sets::blossom(layer, board, blossom),
            Pattern::Exclusion(exclusion) => sets::exclusion(layer, exclusion),
            Pattern::RemotePair(pair) => chains::remote_pair(layer, pair),
            Pattern::Chain(chain) => chains::chain(layer, chain),
            Pattern::Coloring(coloring) => chains::coloring(layer, board, coloring),
            Pattern::Deadly(deadly) => deadly::deadly(layer, board, deadly),
            Pattern::Forcing(forcing) => {
                self.cases = cases::forcing(layer, board, forcing, self.eliminations);
            }
            Pattern::Guess(guess) => self.cases = cases::guess(layer, board, guess),
        }
    }

    pub fn layers(&self) -> impl Iterator<Item = &Layer> + Clone {
        std::iter::once(&self.pattern).chain(&self.cases)
    }
}

impl Scene {
    pub(crate) fn is_singles(&self) -> bool {
        self.deductions.iter().all(|deduction| deduction.technique.is_single())
    }
}

impl Pencil {
    /// Shown if the candidates say more than the filled digits do.
    fn for_board(board: &Board) -> Self {
        if *board == Board::new(board.grid()) { Self::Hidden } else { Self::Shown }
    }
}

/// A candidate that is marked twice keeps the later role.
impl Layer {
    fn shade(&mut self, cells: Cells, role: Role) {
        self.cells.extend(cells.iter().map(|cell| (cell, role)));
    }

    fn mark(&mut self, candidates: impl IntoIterator<Item = Candidate>, role: Role) {
        self.candidates.extend(candidates.into_iter().map(|candidate| (candidate, role)));
    }

    /// Marks those of `candidates` that are on the board.
    fn mark_live(&mut self, board: &Board, candidates: Candidates, role: Role) {
        self.mark((candidates & *board.candidates()).iter(), role);
    }

    fn mark_node(&mut self, node: Node, role: Role) {
        self.mark(node.candidates(), role);
        if node.single().is_none() && !self.groups.contains(&node) {
            self.groups.push(node);
        }
    }

    fn link(&mut self, from: impl Into<Node>, to: impl Into<Node>, kind: LinkKind) {
        let link = Link { from: from.into(), to: to.into(), kind };
        if !self.links.contains(&link) {
            self.links.push(link);
        }
    }

    /// Shows a cell or a house that has no option left.
    fn break_down(&mut self, board: &Board, constraint: Constraint) {
        if let Constraint::House { house, .. } = constraint {
            self.cover.insert(house);
        }
        self.shade(board.options(constraint).cells(), Role::Contradiction);
    }
}

impl LinkKind {
    pub fn is_strong(self) -> bool {
        matches!(self, Self::Strong | Self::Conjugate)
    }
}
