//! The nodes of some strong links, with all the links between them.

use fixedbitset::FixedBitSet;
use itertools::Itertools;

use crate::board::{Board, Candidates, Cells, Digit, Node};
use crate::deduction::Link;

/// Which weak links a chain may take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Turns {
    /// Only between places of one digit. The ends of an open chain then share their digit too.
    SameDigit,
    /// Also between two digits of a cell.
    Any,
}

pub(super) struct Graph {
    /// Single candidates first.
    pub nodes: Vec<Node>,
    pub strong: Vec<FixedBitSet>,
    pub weak: Vec<FixedBitSet>,
    /// For each node, the links that end in it and the nodes that they start from, lightest first.
    incoming: Vec<Vec<(usize, Link)>>,
    /// For each node, the places of its digit that see all of it.
    seen_by: Vec<Cells>,
    turns: Turns,
}

impl Graph {
    /// `links` come lightest first, each in one direction.
    pub fn new(board: &Board, links: Vec<Link>, turns: Turns) -> Self {
        let order = |node: &Node| (node.cells.len(), *node);
        let mut keys =
            links.iter().flat_map(|link| [order(&link.from), order(&link.to)]).collect_vec();
        keys.sort_unstable();
        keys.dedup();
        let nodes = keys.iter().map(|&(_, node)| node).collect_vec();
        let seen_by =
            nodes.iter().map(|node| node.cells.common_peers() & board.places(node.digit)).collect();
        let rows = vec![FixedBitSet::with_capacity(nodes.len()); nodes.len()];
        let incoming = vec![Vec::new(); nodes.len()];
        let mut graph = Self { nodes, strong: rows.clone(), weak: rows, incoming, seen_by, turns };
        for link in links {
            let [from, to] =
                [link.from, link.to].map(|n| keys.partition_point(|&key| key < order(&n)));
            if !graph.strong[from].put(to) {
                graph.strong[to].insert(from);
                graph.incoming[to].push((from, link));
                graph.incoming[from].push((to, link.reversed()));
            }
        }
        graph.add_weak_links();
        graph
    }

    fn add_weak_links(&mut self) {
        let Self { nodes, weak, seen_by, .. } = self;
        let mut join = |one: usize, other: usize| {
            weak[one].insert(other);
            weak[other].insert(one);
        };
        for digit in Digit::all() {
            let own = nodes.iter().positions(|node| node.digit == digit).collect_vec();
            for (at, &one) in own.iter().enumerate() {
                let others = own[..at].iter().filter(|&&n| nodes[n].cells.is_subset(seen_by[one]));
                others.for_each(|&other| join(one, other));
            }
        }
        if self.turns == Turns::Any {
            let singles = nodes.iter().map_while(|node| node.cells.single()).enumerate();
            let by_cell = singles.sorted_by_key(|&(_, cell)| cell).collect_vec();
            for mates in by_cell.chunk_by(|a, b| a.1 == b.1) {
                mates.iter().array_combinations().for_each(|[a, b]| join(a.0, b.0));
            }
        }
    }

    pub fn no_nodes(&self) -> FixedBitSet {
        FixedBitSet::with_capacity(self.nodes.len())
    }

    pub fn links_to(&self, to: usize) -> impl Iterator<Item = usize> {
        self.incoming[to].iter().map(|&(from, _)| from)
    }

    pub fn link(&self, from: usize, to: usize) -> Option<Link> {
        self.incoming[to].iter().find(|(node, _)| *node == from).map(|&(_, link)| link)
    }

    /// Whether a chain with these ends is a loop, places a digit, or removes more than `known`.
    pub fn may_conclude(&self, start: usize, end: usize, known: &Candidates) -> bool {
        let (first, last) = (self.nodes[start], self.nodes[end]);
        let open = |node: usize| self.seen_by[node] - known[self.nodes[node].digit];
        let is_exposed =
            |node: Node, to: usize| node.single().is_some() && node.cells.meets(open(to));
        if self.weak[end].contains(start) {
            true
        } else if start == end && first.single().is_some() {
            self.turns == Turns::Any || self.incoming[start][0].1.set().is_none()
        } else if first.digit == last.digit {
            open(start).meets(open(end))
        } else {
            self.turns == Turns::Any && (is_exposed(first, end) || is_exposed(last, start))
        }
    }
}
