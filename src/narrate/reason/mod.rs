//! Why a deduction holds, one module for each family of patterns.

mod chain;
mod chain_ends;
mod chain_names;
mod coloring;
mod deadly;
mod fish;
mod forcing;
mod guess;
mod house;
mod sets;
mod single;
mod wing;

pub(super) use single::{Glance, Run};

use super::draft::Draft;
use super::effect::Ground;
use super::telling::Telling;
use crate::deduction::{Branch, Pattern};

/// Writes the reason, and returns how the effect follows from it, unless it is said already.
pub(super) fn argue(telling: &Telling, draft: &mut Draft) -> Option<Ground> {
    let board = telling.board;
    Some(match &telling.deduction.pattern {
        Pattern::Single(single) => {
            single::argue(*single, telling, draft);
            return None;
        }
        Pattern::Locked(locked) => house::argue_locked(locked, draft),
        Pattern::Subset(subset) => house::argue_subset(subset, telling, draft),
        Pattern::Fish(fish) => fish::argue(fish, telling, draft),
        Pattern::Wing(wing) => wing::argue_wing(wing, board, draft),
        Pattern::BentSet(bent) => wing::argue_bent_set(bent, board, draft),
        Pattern::RemotePair(pair) => wing::argue_remote_pair(pair, draft),
        Pattern::SueDeCoq(sets) => sets::argue_sue_de_coq(sets, board, draft),
        Pattern::Blossom(blossom) => sets::argue_blossom(blossom, board, draft),
        Pattern::Exclusion(exclusion) => sets::argue_exclusion(exclusion, board, draft),
        Pattern::Chain(chain) => chain::argue(chain, telling, draft),
        Pattern::Coloring(coloring) => coloring::argue(coloring, telling, draft),
        Pattern::Deadly(deadly) => return deadly::argue(deadly, board, draft),
        Pattern::Forcing(proof) => forcing::argue(proof, telling, draft),
        Pattern::Guess(guess) => return guess::argue(guess, telling, draft),
    })
}

/// Writes only the opening of a reason that is too long for one paragraph. Returns whether it is.
pub(super) fn outline(telling: &Telling, draft: &mut Draft) -> bool {
    match &telling.deduction.pattern {
        Pattern::Forcing(proof) if forcing::is_huge(proof) => {
            forcing::introduce(proof, telling.board, draft);
        }
        Pattern::Guess(guess) if guess.branch != Branch::Unproved => {
            guess::introduce(guess, telling.board, draft);
        }
        _ => return false,
    }
    true
}
