//! Simple chains and cycles.
//!
//! All starts are followed together, one strong link at a time, which gives the length of every
//! forcing chain without its path. Cycles depend on their paths, so they are searched for one start
//! at a time, but only where the layers show that one may matter.

mod graph;
mod path;

use graph::Graph;
use path::CycleSearch;

use super::chain::Chain;
use super::cpu::accelerated;
use super::set::{Id, Set, Table};
use super::web::{Node, State, Web};
use crate::board::Digits;
use crate::rating::scale::{Links, Rating};
use crate::rating::step::{Conclusion, Step};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    /// The number among the cycles found.
    Cycle(usize),
    FromOn,
    FromOff,
}

/// A chain or cycle. The order of the fields is the order of preference.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Offer {
    rating: Rating,
    length: usize,
    links: Links,
    start: Id,
    shape: Shape,
}

#[derive(Clone, Copy)]
enum Goal<const W: usize> {
    Best,
    /// The best for each of these, which are all the candidates that can be eliminated.
    Each(Set<W>),
}

#[derive(Default)]
pub(super) struct SimpleChains<const W: usize> {
    graphs: [Graph<W>; 3],
    cycle_search: CycleSearch<W>,
    offers: Offers<W>,
}

#[derive(Default)]
struct Offers<const W: usize> {
    all: Vec<Offer>,
    best: Option<Offer>,
    cycles: Vec<Chain<W>>,
}

impl<const W: usize> Offers<W> {
    fn clear(&mut self) {
        self.all.clear();
        self.cycles.clear();
        self.best = None;
    }

    #[inline(always)]
    fn push(&mut self, offer: Offer) {
        self.best = Some(self.best.map_or(offer, |best| best.min(offer)));
        self.all.push(offer);
    }

    /// Whether a cycle would be the best so far.
    #[inline(always)]
    fn would_lead(&self, links: Links, length: usize, start: Id) -> bool {
        self.best.is_none_or(|best| self.next_cycle(links, length, start) < best)
    }

    #[inline(always)]
    fn next_cycle(&self, links: Links, length: usize, start: Id) -> Offer {
        let shape = Shape::Cycle(self.cycles.len());
        Offer { rating: links.cycle_rating(length), length, links, start, shape }
    }
}

impl<const W: usize> SimpleChains<W> {
    /// The best step. `x_digits` holds the digits that may have an X chain, and is narrowed.
    pub fn best(&mut self, web: &Web<W>, state: &State<W>, x_digits: &mut Digits) -> Option<Step> {
        self.offers.clear();
        for links in Links::ALL {
            if self.offers.would_lead(links, 4, Id::FIRST) {
                self.build(web, state, links, *x_digits);
                self.survey(web, links, Goal::Best);
            }
            if links == Links::X && self.offers.best.is_none() {
                *x_digits = Digits::NONE;
            }
        }
        let Offer { rating, start, shape, .. } = self.offers.best?;
        let victims = match shape {
            Shape::Cycle(number) => self.offers.cycles[number].victims,
            Shape::FromOn => Set::of(start),
            Shape::FromOff => {
                return Some(Step { rating, conclusion: Conclusion::Place(web.candidate[start]) });
            }
        };
        Step::eliminating(rating, victims.into_iter().map(|id| web.candidate[id]).collect())
    }

    /// All that each ON node strikes by chains of any length.
    pub fn consequences(&mut self, web: &Web<W>, state: &State<W>, struck: &mut Table<Set<W>, W>) {
        self.saturate(web, state);
        accelerated(
            #[inline(always)]
            || {
                for id in state.alive {
                    struck[id] = self.graphs[Links::Mixed as usize].struck_by(web, id);
                }
            },
        );
    }

    /// Lists the chains and cycles that eliminate something that no better one does, best first.
    pub fn all(&mut self, web: &Web<W>, state: &State<W>, chains: &mut Vec<Chain<W>>) {
        self.saturate(web, state);
        let mut left = accelerated(
            #[inline(always)]
            || self.graphs[Links::Mixed as usize].take_failures(web),
        );
        if left.is_empty() {
            return;
        }
        self.offers.clear();
        let digits = Digits::ALL.filter(|digit| web.of_digit[digit.index()].meets(left));
        self.build(web, state, Links::X, digits);
        self.build(web, state, Links::Y, digits);
        for links in Links::ALL {
            self.survey(web, links, Goal::Each(left));
        }
        self.offers.all.sort_unstable();
        accelerated(
            #[inline(always)]
            || {
                for &Offer { length, links, start, shape, .. } in &self.offers.all {
                    let start = match shape {
                        Shape::Cycle(number) => {
                            let cycle = self.offers.cycles[number];
                            chains.extend(cycle.victims.meets(left).then_some(cycle));
                            left -= cycle.victims;
                            continue;
                        }
                        Shape::FromOn => Node::On(start),
                        Shape::FromOff => Node::Off(start),
                    };
                    if web.victims(start.negation()).meets(left) {
                        let graph = &self.graphs[links as usize];
                        chains.extend(path::forcing_chain(web, graph, start, length / 2 - 2));
                        left -= web.victims(start.negation());
                    }
                }
            },
        );
    }

    fn saturate(&mut self, web: &Web<W>, state: &State<W>) {
        self.build(web, state, Links::Mixed, Digits::ALL);
        accelerated(
            #[inline(always)]
            || self.graphs[Links::Mixed as usize].saturate(),
        );
    }

    fn build(&mut self, web: &Web<W>, state: &State<W>, links: Links, digits: Digits) {
        accelerated(
            #[inline(always)]
            || self.graphs[links as usize].build(web, state, links, digits),
        );
    }

    /// Offers every chain and cycle of one kind that could meet the goal.
    fn survey(&mut self, web: &Web<W>, links: Links, goal: Goal<W>) {
        let Self { graphs, cycle_search, offers } = self;
        let graph = &mut graphs[links as usize];
        let mut survey = Survey { web, graph, cycle_search, offers, links, goal };
        accelerated(
            #[inline(always)]
            || survey.run(),
        );
    }
}

struct Survey<'a, const W: usize> {
    web: &'a Web<W>,
    graph: &'a mut Graph<W>,
    cycle_search: &'a mut CycleSearch<W>,
    offers: &'a mut Offers<W>,
    links: Links,
    goal: Goal<W>,
}

impl<const W: usize> Survey<'_, W> {
    /// Layer `n` shows the forcing chains of `2n + 4` nodes and the cycles of `2n + 2`.
    #[inline(always)]
    fn run(&mut self) {
        let (mut failed, mut proven) = (Set::NONE, Set::NONE);
        let mut depth = 0;
        loop {
            let failures = self.graph.failures(self.web, depth);
            if !failures.is_empty() && self.links != Links::Y {
                let newly_proven = self.graph.proven(self.web, depth) - proven;
                self.offer_chains(depth, failures - failed, Shape::FromOn);
                self.offer_chains(depth, newly_proven, Shape::FromOff);
                proven |= newly_proven;
            }
            let is_done = match self.goal {
                Goal::Best => !self.offers.would_lead(self.links, 2 * depth + 4, Id::FIRST),
                Goal::Each(victims) => self.links == Links::Mixed && failed == victims,
            };
            failed = failures;
            if is_done || !self.graph.deepen(depth) {
                break;
            }
            depth += 1;
        }
        if !failed.is_empty() {
            for start in self.graph.cycle_starts(self.web, depth, failed) {
                self.offer_cycles(depth, start);
            }
        }
    }

    #[inline(always)]
    fn offer_chains(&mut self, depth: usize, starts: Set<W>, shape: Shape) {
        let (links, length) = (self.links, 2 * depth + 4);
        let rating = links.chain_rating(length);
        for start in starts {
            self.offers.push(Offer { rating, length, links, start, shape });
        }
    }

    #[inline(always)]
    fn offer_cycles(&mut self, depth: usize, start: Id) {
        let Self { links, goal, ref mut offers, .. } = *self;
        let longest = match goal {
            Goal::Best if offers.best.is_some() => {
                let lengths = (4..).step_by(2);
                lengths.take_while(|&length| offers.would_lead(links, length, start)).last()
            }
            // A mixed cycle loses to any shorter chain. The other kinds have a lower base.
            Goal::Each(_) if links == Links::Mixed => Some(2 * depth + 4),
            Goal::Best | Goal::Each(_) => Some(usize::MAX),
        };
        self.cycle_search.run(self.web, self.graph, start, longest.unwrap_or(0), |cycle| {
            offers.push(offers.next_cycle(links, cycle.cost.length, start));
            offers.cycles.push(cycle);
            if let Goal::Best = goal { 0 } else { usize::MAX }
        });
    }
}
