//! Proofs by cases, a layer for each. A nested case shows only as the candidate that it refutes.

use super::{Layer, LinkKind, Role};
use crate::board::{Board, Candidates, Cells, Constraint, Node};
use crate::deduction::{Branch, Case, Deduction, Forcing, Guess, Inference};

/// More links than this are a tangle, so a larger case shows only what becomes true.
const MOST_LINKS: usize = 30;

pub(super) fn forcing(
    shared: &mut Layer,
    board: &Board,
    forcing: &Forcing,
    victims: Candidates,
) -> Vec<Layer> {
    match *forcing {
        Forcing::Refutation { .. } => {}
        Forcing::Split { constraint: Constraint::Cell { cell }, .. } => {
            shared.shade(Cells::of(cell), Role::Pattern);
        }
        Forcing::Split { constraint: Constraint::House { house, .. }, .. } => {
            shared.base.insert(house);
        }
    }
    let cases = forcing.cases().iter().enumerate();
    cases.map(|(index, case)| layer_of(board, case, index, victims)).collect()
}

fn layer_of(board: &Board, case: &Case, index: usize, victims: Candidates) -> Layer {
    let mut layer = Layer::default();
    let mut truths = vec![Node::from(case.assume)];
    for inference in &case.inferences {
        if let Inference::Forced { constraint, node } = *inference {
            for rival in board.options(constraint).iter() {
                if !node.candidates().any(|member| member == rival) {
                    deny(&mut layer, &truths, rival.into(), index);
                    layer.link(rival, node, LinkKind::Strong);
                }
            }
            truths.push(node);
        }
    }
    // A case ends by emptying a constraint, or else by excluding what the step removes.
    for option in case.contradiction.map_or(victims, |constraint| board.options(constraint)).iter()
    {
        deny(&mut layer, &truths, option.into(), index);
    }
    if layer.links.len() > MOST_LINKS {
        layer = Layer::default();
    }
    if let Some(constraint) = case.contradiction {
        layer.break_down(board, constraint);
    }
    layer.mark(case.nested().map(|nested| nested.assume), Role::Denied(index));
    truths.into_iter().for_each(|truth| layer.mark_node(truth, Role::Forced(index)));
    layer.mark([case.assume], Role::Assumed(index));
    layer
}

/// Marks `option` as false, with a link from the latest of `truths` that excludes it.
fn deny(layer: &mut Layer, truths: &[Node], option: Node, index: usize) {
    layer.mark_node(option, Role::Denied(index));
    if let Some(&cause) = truths.iter().rfind(|truth| truth.excludes(option)) {
        layer.link(cause, option, LinkKind::Weak);
    }
}

pub(super) fn guess(shared: &mut Layer, board: &Board, guess: &Guess) -> Vec<Layer> {
    shared.shade(guess.fork, Role::Pattern);
    let mut layer = Layer::default();
    match &guess.branch {
        Branch::Refuted { steps, contradiction } => {
            layer.mark(steps.iter().flat_map(Deduction::placements).copied(), Role::Forced(0));
            layer.break_down(board, *contradiction);
        }
        Branch::Unproved => {}
    }
    layer.mark([guess.assume], Role::Assumed(0));
    vec![layer]
}
