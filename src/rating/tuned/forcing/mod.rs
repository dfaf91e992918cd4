//! Nishio, multiple, dynamic and nested chains.

mod patterns;
mod ranking;
mod run;

use arrayvec::ArrayVec;
use patterns::{Patterns, Ranked};
use ranking::{Discovery, Goal, Ranking};
use run::{Grid, Origin, Run};

use super::chain::Chain;
use super::cpu::accelerated;
use super::options::{Options, is_pair};
use super::set::{Id, Set};
use super::simple::SimpleChains;
use super::slot::{Seat, View};
use super::web::{Node, State, Web};
use crate::board::Digits;
use crate::rating::scale::{Aid, Argument, Forcing};
use crate::rating::step::{Conclusion, Step};

/// The memory for a search, kept from step to step.
#[derive(Default)]
pub(super) struct ForcingChains<const W: usize> {
    on_runs: Vec<Run<W>>,
    off_run: Run<W>,
    ranking: Ranking<W>,
    aids: Aids<W>,
}

#[derive(Default)]
struct Aids<const W: usize> {
    patterns: Vec<Ranked<W>>,
    chains: Vec<Chain<W>>,
    simple: Option<Box<SimpleChains<W>>>,
    inner: Option<Box<ForcingChains<W>>>,
}

impl<const W: usize> ForcingChains<W> {
    pub fn best(&mut self, web: &Web<W>, state: &State<W>, search: Forcing) -> Option<Step> {
        self.ranking.reset(web, Goal::Best);
        self.search(web, state, search);
        self.best_step(web, search)
    }

    /// Nishio is a dynamic search of one digit at a time, with nothing to say about cells.
    pub fn best_nishio(&mut self, web: &Web<W>, state: &State<W>, digits: Digits) -> Option<Step> {
        self.ranking.reset(web, Goal::Best);
        for digit in digits {
            let mut options = state.options.clone();
            options.clear(View::Cell);
            let alone = State { options, alive: state.alive & web.of_digit[digit.index()] };
            self.search(web, &alone, Forcing::Nishio);
        }
        self.best_step(web, Forcing::Nishio)
    }

    fn best_step(&self, web: &Web<W>, search: Forcing) -> Option<Step> {
        let (length, conclusion) = self.ranking.best()?;
        let conclusion = match conclusion {
            Node::On(id) => Conclusion::Place(web.candidate[id]),
            Node::Off(id) => Conclusion::Eliminate([web.candidate[id]].into_iter().collect()),
        };
        Some(Step { rating: search.base().with_length(length), conclusion })
    }

    /// Offers every step of a search to the ranking.
    fn search(&mut self, web: &Web<W>, state: &State<W>, search: Forcing) {
        if self.on_runs.len() < web.len {
            self.on_runs.resize_with(web.len, Run::default);
        }
        accelerated(
            #[inline(always)]
            || {
                let grid = if search == Forcing::Multiple { Grid::Static } else { Grid::Dynamic };
                let context = Context {
                    origin: Origin::new(web, state, grid),
                    patterns: Patterns::new(&state.options),
                    search,
                };
                let mut working = State { options: Options::NONE, alive: Set::NONE };
                for start in state.alive {
                    let on_run = &mut self.on_runs[start.index()];
                    self.aids.follow(&context, &mut working, on_run, Node::On(start));
                    if search == Forcing::Multiple {
                        continue;
                    }
                    self.aids.follow(&context, &mut working, &mut self.off_run, Node::Off(start));
                    self.ranking.offer_contradiction(web, on_run, Node::On(start));
                    self.ranking.offer_contradiction(web, &self.off_run, Node::Off(start));
                    if state.options[web.seats[start][0].slot].count_ones() > 2 {
                        let discovery = Discovery { argument: Argument::Double, start, variant: 0 };
                        self.ranking.offer_agreements(
                            web,
                            discovery,
                            &[on_run, &self.off_run],
                            None,
                        );
                    }
                }
                if search != Forcing::Nishio {
                    for start in state.alive {
                        self.offer_splits(web, state, search, start);
                    }
                }
            },
        );
    }

    /// Offers the chains from the cell and the regions whose first candidate is `start`.
    #[inline(always)]
    fn offer_splits(&mut self, web: &Web<W>, state: &State<W>, search: Forcing, start: Id) {
        let seats = &web.seats[start];
        if search == Forcing::Multiple && is_pair(state.options[seats[0].slot]) {
            return;
        }
        for (variant, &Seat { slot, bit }) in seats.iter().enumerate() {
            let mask = state.options[slot];
            if mask & (bit - 1) == 0 {
                let argument = if variant == 0 { Argument::Cell } else { Argument::Region };
                let mut cases = ArrayVec::<_, 9>::new();
                for id in web.ids(slot, mask) {
                    cases.push(&self.on_runs[id.index()]);
                }
                self.ranking.offer_agreements(
                    web,
                    Discovery { argument, start, variant },
                    &cases,
                    Some(slot),
                );
            }
        }
    }
}

/// What the runs of one search share.
struct Context<'a, const W: usize> {
    origin: Origin<'a, W>,
    patterns: Patterns,
    search: Forcing,
}

impl<const W: usize> Aids<W> {
    /// Follows an assumption as far as it goes.
    fn follow(
        &mut self,
        context: &Context<W>,
        working: &mut State<W>,
        run: &mut Run<W>,
        assumption: Node,
    ) {
        let origin = &context.origin;
        accelerated(
            #[inline(always)]
            || {
                run.start(origin, &mut working.options, assumption);
                while run.has_pending() && !run.has_failed() {
                    run.propagate(origin, &mut working.options);
                    working.alive = origin.state.alive - run.on - run.off;
                    for aid in context.search.aids() {
                        if !run.has_pending() && !run.has_failed() {
                            self.consult(context, working, run, aid);
                        }
                    }
                }
            },
        );
    }

    /// Queues all the finds of an aid.
    #[inline(always)]
    fn consult(&mut self, context: &Context<W>, working: &State<W>, run: &mut Run<W>, aid: Aid) {
        let (web, struck) = (context.origin.web, run.off);
        self.chains.clear();
        match aid {
            Aid::Patterns => {
                context.patterns.find(web, working, &mut self.patterns);
                self.chains.extend(self.patterns.drain(..).map(|(_, find)| find));
            }
            Aid::SimpleChains => {
                self.simple.get_or_insert_default().all(web, working, &mut self.chains)
            }
            Aid::Chains(search) => {
                let inner = self.inner.get_or_insert_default();
                inner.ranking.reset(web, Goal::Each(struck));
                inner.search(web, working, search);
                inner.ranking.list(&mut self.chains);
            }
        }
        for chain in &self.chains {
            run.adopt(&context.origin, struck, chain);
        }
    }
}
