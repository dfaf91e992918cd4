//! Alternating inference chains. A strong link says that one of its two nodes is true, and a weak
//! link that they are not both true. Along a chain that starts and ends with strong links, a false
//! start makes the end true, so whatever excludes both ends is false.
//!
//! ```text
//! A = B - C = D     not A, so B, so not C, so D
//! ```
//!
//! One search serves every kind of chain; the kinds differ in the links that they may use.

mod graph;
mod links;
mod name;
pub(super) mod short;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use fixedbitset::FixedBitSet;
use itertools::Itertools;

use self::graph::{Graph, Turns};
use super::{Flow, GO_ON, Search};
use crate::board::{Candidates, Digit};
use crate::deduction::{Chain, Closure, Conclusion, Family, Link, Pattern};
use crate::technique::Technique;

pub(super) fn find(search: &mut Search) -> Flow {
    let board = search.board;
    let in_cells = || links::in_cells(board);
    let in_houses = || Digit::all().flat_map(|digit| links::conjugate(board, digit));
    let grouped = || Digit::all().flat_map(|digit| links::grouped(board, digit));
    let in_sets = || links::in_sets(board, search.almost_locked_sets());
    let (links, turns): (Vec<Link>, _) = match search.technique {
        Technique::XChain => (in_houses().collect(), Turns::SameDigit),
        Technique::XyChain => (in_cells().collect(), Turns::SameDigit),
        Technique::Aic => (in_cells().chain(in_houses()).collect(), Turns::Any),
        Technique::GroupedAic => {
            (in_cells().chain(in_houses()).chain(grouped()).collect(), Turns::Any)
        }
        Technique::AlsAic => {
            (in_cells().chain(in_houses()).chain(grouped()).chain(in_sets()).collect(), Turns::Any)
        }
        _ => (in_cells().chain(in_sets()).collect(), Turns::SameDigit),
    };
    let lengths = match search.technique {
        Technique::AlsXz => 2..=2,
        Technique::AlsXyWing => 3..=3,
        _ => 2..=usize::MAX,
    };
    shortest_first(search, &Graph::new(board, links, turns), lengths)
}

/// What follows, link by link, from one node being false.
struct Spread {
    start: usize,
    /// The nodes first shown true by one link, by two, and so on.
    layers: Vec<FixedBitSet>,
    known_true: FixedBitSet,
    known_false: FixedBitSet,
}

/// Spreads from all nodes in step, so that each conclusion is first met by its shortest chain.
fn shortest_first(search: &mut Search, graph: &Graph, lengths: RangeInclusive<usize>) -> Flow {
    let spread = |start| Spread {
        start,
        layers: vec![graph.strong[start].clone()],
        known_true: graph.no_nodes(),
        known_false: graph.no_nodes(),
    };
    let mut spreads = (0..graph.nodes.len()).map(spread).collect_vec();
    let mut seen = Seen::default();
    let mut falsified = graph.no_nodes();
    for length in 2..=*lengths.end() {
        spreads.retain_mut(|spread| spread.advance(graph, &mut falsified));
        if spreads.is_empty() {
            break;
        }
        let mut chains = Vec::new();
        for spread in &mut spreads {
            if length < *lengths.start() {
                spread.known_true.clear();
                spread.known_false.clear();
                continue;
            }
            let ends = spread.layers[length - 1].ones().filter(|&end| end >= spread.start);
            let useful = ends.filter(|&end| graph.may_conclude(spread.start, end, &seen.victims));
            chains.extend(useful.filter_map(|end| spread.chain_to(graph, end)));
        }
        chains.sort_by_key(Chain::size);
        for chain in chains {
            if seen.admits(search, &chain) {
                search.offer(Pattern::Chain(chain))?;
            }
        }
    }
    GO_ON
}

impl Spread {
    /// Follows one more weak and strong link. Returns whether that shows anything new.
    fn advance(&mut self, graph: &Graph, falsified: &mut FixedBitSet) -> bool {
        falsified.clear();
        let last = &self.layers[self.layers.len() - 1];
        last.ones().for_each(|node| falsified.union_with(&graph.weak[node]));
        falsified.difference_with(&self.known_false);
        falsified.remove(self.start);
        self.known_false.union_with(falsified);

        let mut next = graph.no_nodes();
        falsified.ones().for_each(|node| next.union_with(&graph.strong[node]));
        next.difference_with(&self.known_true);
        self.known_true.union_with(&next);
        let has_grown = !next.is_clear();
        self.layers.push(next);
        has_grown
    }

    /// Walks back from a node of the last layer, by the lightest links.
    fn chain_to(&self, graph: &Graph, end: usize) -> Option<Chain> {
        let mut links = Vec::with_capacity(self.layers.len());
        let mut to = end;
        for layer in self.layers.iter().rev().skip(1) {
            let (from, earlier) =
                graph.links_to(to).filter(|&from| from != self.start).find_map(|from| {
                    Some((from, layer.intersection(&graph.weak[from]).find(|&node| node != to)?))
                })?;
            links.push(graph.link(from, to)?);
            to = earlier;
        }
        links.push(graph.link(self.start, to)?);
        links.reverse();
        let is_loop = graph.weak[end].contains(self.start);
        Some(Chain { links, closure: if is_loop { Closure::Loop } else { Closure::Open } })
    }
}

/// The conclusions that shorter chains have reached.
#[derive(Default)]
struct Seen {
    victims: Candidates,
    wholes: HashSet<Candidates>,
}

impl Seen {
    /// A chain is worth offering for a new victim, or as a loop or placement that does more at once.
    fn admits(&mut self, search: &Search, chain: &Chain) -> bool {
        let (doomed, is_whole) = match chain.conclusion(search.board) {
            Conclusion::Place(_) => (chain.links[0].from.rivals(), true),
            Conclusion::Remove(doomed) => (doomed, chain.closure == Closure::Loop),
        };
        let doomed = doomed & *search.board.candidates();
        if search.is_specific() && name::doubles_back(chain) {
            return false;
        }
        let is_new = !(doomed - self.victims).is_empty();
        let does_more = is_whole && self.wholes.insert(doomed) && doomed.len() > 1;
        self.victims |= doomed;
        (is_new || does_more) && (!search.is_specific() || name::of(chain) == search.technique)
    }
}
