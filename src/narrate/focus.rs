//! Where a pattern lies: what a hint points at before it gives the step away.

use itertools::Itertools;

use crate::board::{Board, Cells, Digit, House, Houses};
use crate::deduction::{Deduction, Forcing, Link, Pattern, Shape, SingleKind};
use crate::technique::Technique;

/// Where to start looking for a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    House(House),
    Digit(Digit),
}

/// The pattern's cells. Of a forcing proof or a grave, which may fill the board, those where the
/// argument starts.
pub(super) fn cells(deduction: &Deduction, board: &Board) -> Cells {
    match &deduction.pattern {
        Pattern::Single(single) => Cells::of(single.cell),
        Pattern::Locked(locked) => locked.cells,
        Pattern::Subset(subset) => subset.cells,
        Pattern::Fish(fish) => fish.body | fish.fins,
        Pattern::Wing(wing) => wing.cells(),
        Pattern::BentSet(bent) => bent.cells,
        Pattern::SueDeCoq(sets) => sets.core | sets.line_cells | sets.box_cells,
        Pattern::Blossom(blossom) => blossom.petal_cells().with(blossom.stem),
        Pattern::Exclusion(exclusion) => exclusion.partners.with(exclusion.target.cell),
        Pattern::RemotePair(pair) => pair.path.iter().copied().collect(),
        Pattern::Chain(chain) => {
            let cells = |link: &Link| link.set().unwrap_or(link.from.cells | link.to.cells);
            chain.links.iter().map(cells).collect()
        }
        Pattern::Coloring(coloring) => {
            let colors = coloring.clusters.iter().flat_map(|cluster| cluster.colors());
            colors.map(|color| color.cells()).collect()
        }
        Pattern::Deadly(deadly) => match deadly.shape {
            Shape::Loop { .. } => deadly.cells(board),
            Shape::Grave => deadly.extra_cells(),
        },
        Pattern::Forcing(proof) => proof.cases().iter().map(|case| case.assume.cell).collect(),
        Pattern::Guess(guess) => Cells::of(guess.assume.cell),
    }
}

/// The digit of a fish, chain, coloring or proof that concerns no other.
pub(super) fn sole_digit(deduction: &Deduction) -> Option<Digit> {
    match &deduction.pattern {
        Pattern::Fish(fish) => Some(fish.digit),
        Pattern::Chain(chain) => {
            let digits = chain.links.iter().flat_map(|link| [link.from.digit, link.to.digit]);
            digits.dedup().exactly_one().ok()
        }
        Pattern::Coloring(coloring) => {
            let pairs = coloring.clusters.iter().flat_map(|cluster| &cluster.pairs);
            pairs.flat_map(|pair| [pair.from.digit, pair.to.digit]).dedup().exactly_one().ok()
        }
        Pattern::Forcing(Forcing::Refutation { case }) => {
            (deduction.technique == Technique::Nishio).then_some(case.assume.digit)
        }
        Pattern::Single(_)
        | Pattern::Locked(_)
        | Pattern::Subset(_)
        | Pattern::Wing(_)
        | Pattern::BentSet(_)
        | Pattern::SueDeCoq(_)
        | Pattern::Blossom(_)
        | Pattern::Exclusion(_)
        | Pattern::RemotePair(_)
        | Pattern::Deadly(_)
        | Pattern::Forcing(_)
        | Pattern::Guess(_) => None,
    }
}

/// The pattern's own house or digit, or else the house that has most of its cells.
pub(super) fn place(deduction: &Deduction, board: &Board) -> Place {
    let own_house = match &deduction.pattern {
        Pattern::Single(single) => match single.kind {
            SingleKind::FullHouse { house } | SingleKind::Hidden { house } => Some(house),
            SingleKind::Naked => None,
        },
        Pattern::Locked(locked) => Some(locked.base),
        Pattern::Subset(subset) => Some(subset.house),
        Pattern::Wing(wing) => Some(wing.pivot.block()),
        Pattern::SueDeCoq(sets) => Some(sets.block),
        Pattern::Blossom(blossom) => Some(blossom.stem.block()),
        Pattern::Fish(_)
        | Pattern::BentSet(_)
        | Pattern::Exclusion(_)
        | Pattern::RemotePair(_)
        | Pattern::Chain(_)
        | Pattern::Coloring(_)
        | Pattern::Deadly(_)
        | Pattern::Forcing(_)
        | Pattern::Guess(_) => None,
    };
    let fullest_house = || {
        let cells = cells(deduction, board);
        let fullest = Houses::ALL.iter().min_by_key(|house| (cells - house.cells()).len());
        fullest.unwrap_or(House::from_index(0))
    };
    match sole_digit(deduction) {
        Some(digit) => Place::Digit(digit),
        None => Place::House(own_house.unwrap_or_else(fullest_house)),
    }
}
