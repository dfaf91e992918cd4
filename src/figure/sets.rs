//! Wings and other patterns that count the digits of a few cells.

use super::layer::{Layer, LinkKind};
use super::role::Role;
use crate::board::{Board, Candidate, Candidates, Cells, Digit, Digits, Node};
use crate::deduction::{BentSet, Blossom, Exclusion, SueDeCoq, Wing};

pub(super) fn wing(layer: &mut Layer, board: &Board, wing: &Wing) {
    layer.shade(Cells::of(wing.pivot), Role::Pivot);
    layer.shade(Cells::from_iter(wing.pincers), Role::Pincer);
    for pincer in wing.pincers {
        for digit in board.digits(pincer).without(wing.digit) {
            let [from, to] = [wing.pivot, pincer].map(|cell| Candidate::new(cell, digit));
            layer.mark([from], Role::Pivot);
            layer.mark([to], Role::Off);
            layer.link(from, to, LinkKind::Weak);
        }
    }
    holds_somewhere(layer, board, wing.cells(), wing.digit);
}

pub(super) fn bent_set(layer: &mut Layer, board: &Board, set: &BentSet) {
    layer.shade(set.cells, Role::Pattern);
    holds_somewhere(layer, board, set.cells, set.digit);
}

pub(super) fn sue_de_coq(layer: &mut Layer, board: &Board, sets: &SueDeCoq) {
    layer.base.insert(sets.line);
    layer.cover.insert(sets.block);
    layer.shade(sets.core, Role::Pattern);
    layer.mark_live(board, Candidates::of(sets.core, Digits::ALL), Role::Pattern);
    for (index, cells) in [sets.line_cells, sets.box_cells].into_iter().enumerate() {
        layer.shade(cells, Role::Set(index));
        let used_up = Candidates::of(cells | sets.core, board.digits_in(cells));
        layer.mark_live(board, used_up, Role::Set(index));
    }
}

pub(super) fn blossom(layer: &mut Layer, board: &Board, blossom: &Blossom) {
    layer.shade(Cells::of(blossom.stem), Role::Stem);
    for (index, petal) in blossom.petals.iter().enumerate() {
        let choice = Candidate::new(blossom.stem, petal.digit);
        let lost = Node { digit: petal.digit, cells: petal.cells & board.places(petal.digit) };
        layer.shade(petal.cells, Role::Set(index));
        layer.mark([choice], Role::Stem);
        layer.mark_node(lost, Role::Off);
        layer.link(choice, lost, LinkKind::Weak);
    }
    holds_somewhere(layer, board, blossom.petal_cells(), blossom.digit);
}

pub(super) fn exclusion(layer: &mut Layer, exclusion: &Exclusion) {
    let emptied = exclusion.combinations.iter().map(|combination| combination.empties);
    layer.shade(emptied.collect(), Role::Contradiction);
    layer.shade(exclusion.partners.with(exclusion.target.cell), Role::Pattern);
    for combination in &exclusion.combinations {
        layer.mark(combination.choices.iter().copied(), Role::Pattern);
    }
}

fn holds_somewhere(layer: &mut Layer, board: &Board, cells: Cells, digit: Digit) {
    layer.mark_live(board, Candidates::of(cells, Digits::of(digit)), Role::Either);
}
