//! The fast rater. It gives the same ratings as the plain one, and takes the same steps from the
//! unique rectangle up; it only skips work that provably finds nothing.

mod aligned;
mod basic;
mod chain;
mod cpu;
mod forcing;
mod lanes;
mod options;
mod position;
mod set;
mod simple;
mod slot;
mod web;

use std::cell::Cell;

use cpu::accelerated;
use forcing::ForcingChains;
use position::Position;
use simple::SimpleChains;
use web::{State, Web};

use super::scale::{Forcing, Subset};
use super::step::{Record, Step};
use super::{Depth, Ratings, bug, loops};
use crate::board::{Board, Candidates, Digits, Grid, Houses};

pub(super) fn rate(start: &Board, solution: &Grid, depth: Depth) -> Ratings {
    let (mut rater, mut record) = (Rater::new(start, solution), Record::EMPTY);
    loop {
        rater.exhaust_basics(&mut record);
        if rater.board().is_solved() {
            return record.solved();
        }
        let Some(step) = rater.take_advanced_step(depth) else { return record.stopped(depth) };
        record.note(&step);
    }
}

pub(super) struct Rater {
    position: Position,
    /// Nearly every position that needs a chain has few enough candidates for a 256-bit vector.
    narrow: Option<Box<Chains<4>>>,
    wide: Option<Box<Chains<12>>>,
}

impl Rater {
    pub fn new(start: &Board, solution: &Grid) -> Self {
        Self { position: Position::new(start, solution), narrow: None, wide: None }
    }

    pub fn board(&self) -> &Board {
        &self.position.board
    }

    /// Applies the techniques up to the XYZ-wing until none makes progress.
    pub fn exhaust_basics(&mut self, record: &mut Record) {
        basic::exhaust(&mut self.position, record);
    }

    /// Takes the next step of a position whose basics are exhausted.
    pub fn take_advanced_step(&mut self, depth: Depth) -> Option<Step> {
        let step = loops::find(self.board())
            .or_else(|| basic::quad(&mut self.position))
            .or_else(|| bug::find(self.board()))
            .or_else(|| aligned::pair(&self.position))
            .or_else(|| self.chain_step(depth))?;
        self.position.apply(&step.conclusion);
        Some(step)
    }

    fn chain_step(&mut self, depth: Depth) -> Option<Step> {
        if self.board().candidates().len() <= Web::<4>::CAPACITY {
            self.narrow
                .get_or_insert_with(|| SPARE.take().unwrap_or_else(Chains::new))
                .step(&self.position, depth)
        } else {
            self.wide.get_or_insert_with(Chains::new).step(&self.position, depth)
        }
    }
}

thread_local! {
    /// Memory left by the last puzzle. Fresh memory costs more than rating a typical puzzle does.
    static SPARE: Cell<Option<Box<Chains<4>>>> = const { Cell::new(None) };
}

impl Drop for Rater {
    fn drop(&mut self) {
        if let Some(mut chains) = self.narrow.take() {
            (chains.web.len, chains.fruitless) = (0, Fruitless::NOWHERE);
            SPARE.set(Some(chains));
        }
    }
}

/// The candidates when each technique last found nothing. It need only look where they differ.
struct Fruitless {
    x_chain: Candidates,
    triplet: Candidates,
    nishio: Candidates,
}

impl Fruitless {
    const NOWHERE: Self =
        Self { x_chain: Candidates::ALL, triplet: Candidates::ALL, nishio: Candidates::ALL };
}

/// The techniques from simple chains up, with what they keep from step to step.
struct Chains<const W: usize> {
    web: Web<W>,
    simple: SimpleChains<W>,
    forcing: ForcingChains<W>,
    fruitless: Fruitless,
}

impl<const W: usize> Chains<W> {
    fn new() -> Box<Self> {
        Box::new(Self {
            web: Web::empty(),
            simple: SimpleChains::default(),
            forcing: ForcingChains::default(),
            fruitless: Fruitless::NOWHERE,
        })
    }

    fn step(&mut self, position: &Position, depth: Depth) -> Option<Step> {
        let state = self.update(position);
        let (web, board) = (&self.web, &position.board);
        let now = *board.candidates();
        let changed_digits =
            |before: Candidates| Digits::ALL.filter(|digit| before[digit] != now[digit]);

        let mut x_digits = changed_digits(self.fruitless.x_chain);
        let step = self.simple.best(web, &state, &mut x_digits);
        for digit in Digits::ALL - x_digits {
            self.fruitless.x_chain[digit] = now[digit];
        }
        if step.is_some() {
            return step;
        }
        if let Some(step) = aligned::triplet(board, (self.fruitless.triplet - now).cells()) {
            return Some(step);
        }
        self.fruitless.triplet = now;
        if let Some(step) =
            self.forcing.best_nishio(web, &state, changed_digits(self.fruitless.nishio))
        {
            return Some(step);
        }
        self.fruitless.nishio = now;
        self.web.roomy = Houses::ALL
            .filter(|house| Subset::Hidden.fits(2, (board.empty_cells() & house.cells()).len()));
        let mut searches = Forcing::within(depth).filter(|&search| search != Forcing::Nishio);
        searches.find_map(|search| self.forcing.best(&self.web, &state, search))
    }

    /// The position in the web's numbering. The web is rebuilt when much of it is dead.
    fn update(&mut self, Position { board, options, .. }: &Position) -> State<W> {
        let count = board.candidates().len();
        if self.web.len == 0 || 4 * count < 3 * self.web.len {
            self.web.rebuild(board, options);
        }
        let alive = accelerated(
            #[inline(always)]
            || self.web.alive(board),
        );
        State { options: options.clone(), alive }
    }
}
