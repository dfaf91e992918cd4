//! Chains and colorings: patterns that are drawn as their links.

use itertools::Itertools;

use super::layer::{Layer, LinkKind};
use super::role::Role;
use crate::board::{Board, Candidate, Candidates, Cell, Cells};
use crate::deduction::{Chain, Closure, Cluster, Coloring, RemotePair, Verdict};

pub(super) fn chain(layer: &mut Layer, chain: &Chain) {
    for link in &chain.links {
        layer.mark_node(link.from, Role::Off);
        layer.mark_node(link.to, Role::On);
        layer.link(link.from, link.to, LinkKind::Strong);
        layer.stops.extend([link.from.cells, link.to.cells]);
    }
    for (index, cells) in chain.named_sets().into_iter().enumerate() {
        layer.shade(cells, Role::Set(index));
    }
    for (last, next) in chain.links.iter().tuple_windows() {
        layer.link(last.to, next.from, LinkKind::Weak);
    }
    let Some([start, end]) = chain.ends() else { return };
    match chain.closure {
        Closure::Open => layer.mark(start.candidates().chain(end.candidates()), Role::Either),
        Closure::Loop => layer.link(end, start, LinkKind::Weak),
    }
}

/// One color is each way to fill the cells.
pub(super) fn remote_pair(layer: &mut Layer, pair: &RemotePair) {
    layer.shade(pair.path.iter().copied().collect(), Role::Pattern);
    for (place, &cell) in pair.path.iter().enumerate() {
        for (turn, digit) in pair.digits.iter().enumerate() {
            layer.mark([Candidate::new(cell, digit)], Role::Color((place + turn) % 2));
        }
    }
    let Some(digit) = pair.digits.first() else { return };
    for (from, to) in pair.path.iter().map(|&cell| Candidate::new(cell, digit)).tuple_windows() {
        layer.link(from, to, LinkKind::Conjugate);
    }
}

pub(super) fn coloring(layer: &mut Layer, board: &Board, coloring: &Coloring) {
    for (index, color) in coloring.clusters.iter().flat_map(Cluster::colors).enumerate() {
        layer.mark(color.iter(), Role::Color(index));
    }
    // Two colors in one cell need no line to show that they are opposites.
    let pairs = coloring.clusters.iter().flat_map(|cluster| &cluster.pairs);
    for pair in pairs.filter(|pair| pair.from.cell != pair.to.cell) {
        layer.link(pair.from, pair.to, LinkKind::Conjugate);
    }
    let clashes = match &coloring.verdict {
        Verdict::Trap => &[],
        &Verdict::Emptied { cell, member } => {
            return empty(layer, board, cell, coloring.colors_of(member)[0]);
        }
        Verdict::Wrap { clash } | Verdict::Bridge { clash } => std::slice::from_ref(clash),
        Verdict::Pincer { clashes } => clashes,
    };
    for &[one, other] in clashes {
        layer.link(one, other, LinkKind::Clash);
    }
}

/// Shows how `color` would take every candidate of `cell`.
fn empty(layer: &mut Layer, board: &Board, cell: Cell, color: Candidates) {
    layer.shade(Cells::of(cell), Role::Contradiction);
    for option in board.digits(cell).iter().map(|digit| Candidate::new(cell, digit)) {
        layer.mark([option], Role::Off);
        if let Some(member) = color.iter().find(|member| member.excludes(option)) {
            layer.link(member, option, LinkKind::Weak);
        }
    }
}
