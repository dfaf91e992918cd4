//! What to draw for a deduction: houses, cells, candidates and links, each with a role.
//!
//! Every diagram is made from a [`Figure`], so no renderer knows a technique.

mod basic;
mod cases;
mod chains;
mod deadly;
mod layer;
mod role;
mod sets;

pub(crate) use layer::{Layer, Link, LinkKind, Pencil};
pub(crate) use role::{Hue, Marker, Role, Weight};

use crate::board::{Board, Candidates, Grid};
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
