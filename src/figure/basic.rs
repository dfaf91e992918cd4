//! Singles, locked candidates, subsets and fish: patterns that are drawn on their houses.

use super::layer::{Layer, Pencil};
use super::role::Role;
use crate::board::{Board, Candidates, Cell, Cells, Digits, Houses};
use crate::deduction::{Fish, Locked, Single, SingleKind, Subset, SubsetKind};

/// Returns whether the candidates are needed to see the single.
pub(super) fn single(layer: &mut Layer, board: &Board, single: &Single) -> Pencil {
    let Single { cell, digit, kind } = *single;
    let unmarked = Board::new(board.grid());
    let is_plain = match kind {
        SingleKind::FullHouse { house } => {
            layer.base.insert(house);
            true
        }
        SingleKind::Hidden { house } => {
            layer.base.insert(house);
            for (blocker, blocked) in single.blockers(house, board) {
                crosshatch(layer, blocker, blocked);
            }
            unmarked.places_in(house, digit).len() == 1
        }
        SingleKind::Naked => {
            layer.base = cell.houses();
            for (house, digits) in single.digits_in_sight(board) {
                let shows = |peer| board.grid().get(peer).is_some_and(|own| digits.contains(own));
                layer.shade(house.cells().filter(shows), Role::Blocker);
            }
            unmarked.digits(cell).len() == 1
        }
    };
    layer.shade(Cells::of(cell), Role::Pattern);
    if is_plain { Pencil::Hidden } else { Pencil::Shown }
}

/// Draws a filled digit, and the cells that it rules out.
fn crosshatch(layer: &mut Layer, blocker: Cell, blocked: Cells) {
    layer.shade(Cells::of(blocker), Role::Blocker);
    layer.shade(blocked, Role::Blocked);
    if blocked.meets(blocker.block().cells()) {
        layer.cover.insert(blocker.block());
    }
    let beyond = blocked - blocker.block().cells();
    let farthest = beyond.iter().max_by_key(|cell| cell.index().abs_diff(blocker.index()));
    layer.sights.extend(farthest.map(|cell| [blocker, cell]));
}

pub(super) fn locked(layer: &mut Layer, board: &Board, locked: &Locked) {
    layer.base.insert(locked.base);
    layer.cover.insert(locked.cover);
    layer.mark_live(board, Candidates::of(locked.cells, Digits::of(locked.digit)), Role::Pattern);
}

pub(super) fn subset(layer: &mut Layer, board: &Board, subset: &Subset) {
    layer.base = match subset.kind {
        SubsetKind::Naked => subset.cells.common_houses(),
        SubsetKind::Hidden => Houses::of(subset.house),
    };
    layer.shade(subset.cells, Role::Pattern);
    layer.mark_live(board, Candidates::of(subset.cells, subset.digits), Role::Pattern);
}

pub(super) fn fish(layer: &mut Layer, board: &Board, fish: &Fish) {
    (layer.base, layer.cover) = (fish.base, fish.cover);
    for (cells, role) in [(fish.body, Role::Pattern), (fish.fins, Role::Fin)] {
        layer.mark_live(board, Candidates::of(cells, Digits::of(fish.digit)), role);
    }
}
