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
use super::set::{Id, Set};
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
    offers: Vec<Offer>,
    cycles: Vec<Chain<W>>,
    /// The best rating and length on offer.
    ceiling: Option<(Rating, usize)>,
    /// The candidates that fail in each layer of the last graph surveyed.
    failures: Vec<Set<W>>,
}

impl<const W: usize> SimpleChains<W> {
    /// The best step. `x_digits` holds the digits that may have an X chain, and is narrowed.
    pub fn best(&mut self, web: &Web<W>, state: &State<W>, x_digits: &mut Digits) -> Option<Step> {
        self.reset();
        for links in Links::ALL {
            if self.ceiling.is_none_or(|ceiling| (links.cycle_rating(4), 4) < ceiling) {
                self.build(web, state, links, *x_digits);
                self.survey(web, links, Goal::Best);
            }
            if links == Links::X && self.offers.is_empty() {
                *x_digits = Digits::NONE;
            }
        }
        let &Offer { rating, start, shape, .. } = self.offers.iter().min()?;
        let victims = match shape {
            Shape::Cycle(number) => self.cycles[number].victims,
            Shape::FromOn => Set::of(start),
            Shape::FromOff => {
                return Some(Step { rating, conclusion: Conclusion::Place(web.candidate[start]) });
            }
        };
        Step::eliminating(rating, victims.into_iter().map(|id| web.candidate[id]).collect())
    }

    /// The candidates that some chain or cycle eliminates.
    pub fn victims(&mut self, web: &Web<W>, state: &State<W>) -> Set<W> {
        self.build(web, state, Links::Mixed, Digits::ALL);
        accelerated(
            #[inline(always)]
            || self.graphs[Links::Mixed as usize].all_failures(web),
        )
    }

    /// Lists the chains and cycles that eliminate something that no better one does, best first.
    pub fn all(&mut self, web: &Web<W>, state: &State<W>, chains: &mut Vec<Chain<W>>) {
        let mut left = self.victims(web, state);
        if left.is_empty() {
            return;
        }
        self.reset();
        let digits = Digits::ALL.filter(|digit| web.of_digit[digit.index()].meets(left));
        self.build(web, state, Links::X, digits);
        self.build(web, state, Links::Y, digits);
        for links in Links::ALL {
            self.survey(web, links, Goal::Each(left));
        }
        self.offers.sort_unstable();
        accelerated(
            #[inline(always)]
            || {
                for &Offer { length, links, start, shape, .. } in &self.offers {
                    let start = match shape {
                        Shape::Cycle(number) => {
                            let cycle = self.cycles[number];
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

    fn reset(&mut self) {
        self.offers.clear();
        self.cycles.clear();
        self.ceiling = None;
    }

    fn build(&mut self, web: &Web<W>, state: &State<W>, links: Links, digits: Digits) {
        accelerated(
            #[inline(always)]
            || self.graphs[links as usize].build(web, state, links, digits),
        );
    }

    /// Offers every chain and cycle of one kind that could meet the goal.
    fn survey(&mut self, web: &Web<W>, links: Links, goal: Goal<W>) {
        accelerated(
            #[inline(always)]
            || {
                self.offer_chains(web, links, goal);
                self.offer_cycles(web, links, goal);
            },
        );
    }

    #[inline(always)]
    fn offer(&mut self, offer: Offer) {
        let worth = (offer.rating, offer.length);
        self.ceiling = Some(self.ceiling.map_or(worth, |ceiling| ceiling.min(worth)));
        self.offers.push(offer);
    }

    /// Whether a cycle that shows in this layer could be the best step.
    #[inline(always)]
    fn is_in_reach(&self, links: Links, depth: usize) -> bool {
        let length = 2 * depth + 2;
        self.ceiling.is_none_or(|ceiling| (links.cycle_rating(length), length) <= ceiling)
    }

    #[inline(always)]
    fn offer_chains(&mut self, web: &Web<W>, links: Links, goal: Goal<W>) {
        self.failures.clear();
        let (mut failed, mut proven) = (Set::NONE, Set::<W>::NONE);
        for depth in 0.. {
            let graph = &self.graphs[links as usize];
            let (length, failures) = (2 * depth + 4, graph.failures(web, depth));
            self.failures.push(failures);
            let is_done = match goal {
                Goal::Best => !self.is_in_reach(links, depth + 1),
                Goal::Each(victims) => links == Links::Mixed && failed == victims,
            };
            if is_done {
                break;
            }
            if links != Links::Y && !failures.is_empty() {
                let before = proven;
                for (link, &struck) in graph.links.iter().zip(graph.layer(depth)) {
                    if (struck & web.rivals[link.off]).meets(graph.linked)
                        && !proven.contains(link.off)
                        && struck.meets(graph.partners(link.off))
                    {
                        proven.insert(link.off);
                    }
                }
                let rating = links.chain_rating(length);
                for (starts, shape) in
                    [(failures - failed, Shape::FromOn), (proven - before, Shape::FromOff)]
                {
                    for start in starts {
                        self.offer(Offer { rating, length, links, start, shape });
                    }
                }
            }
            failed = failures;
            if !self.graphs[links as usize].deepen(depth) {
                break;
            }
        }
    }

    #[inline(always)]
    fn offer_cycles(&mut self, web: &Web<W>, links: Links, goal: Goal<W>) {
        let last = self.failures.len() - 1;
        let failed = self.failures[last];
        if failed.is_empty() {
            return;
        }
        let graph = &self.graphs[links as usize];
        let mut starts = Set::<W>::NONE;
        for (number, link) in graph.links.iter().enumerate() {
            let layer = graph.layer(last);
            if !layer[number].contains(link.off) {
                continue;
            }
            let mut victims = layer[number] & layer[number ^ 1] & failed;
            if links == Links::Mixed {
                // A cycle loses to any shorter chain.
                let depth = (1..last).find(|&depth| graph.layer(depth)[number].contains(link.off));
                if let Some(shorter) = depth.unwrap_or(last).checked_sub(2) {
                    victims -= self.failures[shorter];
                }
            }
            if !victims.is_empty() {
                starts.insert(link.on);
            }
        }
        for start in starts {
            let deepest = match goal {
                Goal::Best => (1..Web::<W>::CAPACITY)
                    .take_while(|&depth| self.is_in_reach(links, depth))
                    .count(),
                Goal::Each(_) if links == Links::Mixed => last + 1,
                Goal::Each(_) => usize::MAX,
            };
            let known = self.cycles.len();
            let graph = &self.graphs[links as usize];
            self.cycle_search.run(web, graph, start, deepest, |cycle| self.cycles.push(cycle));
            for number in known..self.cycles.len() {
                let (length, shape) = (self.cycles[number].cost.length, Shape::Cycle(number));
                self.offer(Offer {
                    rating: links.cycle_rating(length),
                    length,
                    links,
                    start,
                    shape,
                });
            }
        }
    }
}
