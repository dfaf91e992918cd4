//! Guesses: the fork, the branch that is followed in pencil, and the way back.

use super::forcing::Broken;
use super::single::Run;
use crate::board::{Board, Candidate, Cells, Constraint, Digits};
use crate::deduction::{Branch, Deduction, Guess};
use crate::language::Wording;
use crate::narrate::draft::Draft;
use crate::narrate::effect::Ground;
use crate::narrate::items::equation;
use crate::narrate::style::DetailLevel;
use crate::narrate::telling::Telling;
use crate::narrate::{en, zh};

pub(super) fn introduce(guess: &Guess, board: &Board, draft: &mut Draft) {
    let Guess { fork, assume, .. } = *guess;
    draft.say(&Sentence::Fork { fork, digits: board.digits_in(fork), assume });
    draft.say(match guess.branch {
        Branch::Refuted { .. } => &Sentence::Fails,
        Branch::Unproved => &Sentence::Unproved,
    });
}

pub(super) fn argue(guess: &Guess, telling: &Telling, draft: &mut Draft) -> Option<Ground> {
    let Guess { fork, assume, .. } = *guess;
    let Branch::Refuted { steps, contradiction } = &guess.branch else {
        introduce(guess, telling.board, draft);
        return None;
    };
    draft.say(&Sentence::Fork { fork, digits: telling.board.digits_in(fork), assume });
    let mut board = telling.board.clone();
    board.place(assume);
    let is_folded =
        |step: &Deduction| step.technique.is_single() && telling.style.detail != DetailLevel::Full;
    for run in steps.chunk_by(|last, next| is_folded(last) && is_folded(next)) {
        match run {
            [step] if !is_folded(step) => {
                draft.nest(1, Telling::alone(step, &board, &telling.style).draft());
            }
            _ => draft.line(1, &Run(run.iter().flat_map(|step| step.placements.clone()).collect())),
        }
        run.iter().for_each(|step| step.apply(&mut board));
    }
    draft.line(1, &Sentence::Contradiction(*contradiction));
    draft.say(&Sentence::RollBack(assume));
    Some(Ground::Plain)
}

enum Sentence {
    Fork { fork: Cells, digits: Digits, assume: Candidate },
    Fails,
    Unproved,
    Contradiction(Constraint),
    RollBack(Candidate),
}

impl Wording for Sentence {
    fn english(&self) -> String {
        match *self {
            Self::Fork { fork, digits, assume } => {
                let options = match fork.single() {
                    Some(cell) => format!("{cell} is {}", en::or(digits)),
                    None => format!("{} are {}, in some order", en::and(fork), en::and(digits)),
                };
                format!("{options}. Save the position, and try {} in pencil.", equation(assume))
            }
            Self::Fails => "that leads to a contradiction.".to_owned(),
            Self::Unproved => {
                "it happens to work out, but nothing here proves that it is the only way."
                    .to_owned()
            }
            Self::Contradiction(constraint) => {
                format!("now {}: a contradiction.", Broken(constraint, None).english())
            }
            Self::RollBack(assume) => {
                format!("roll back to before the guess {}.", equation(assume))
            }
        }
    }

    fn chinese(&self) -> String {
        match *self {
            Self::Fork { fork, digits, assume } => {
                let options = match fork.single() {
                    Some(cell) => format!("{cell}只能是{}", zh::or(digits)),
                    None => format!("{}分占{}", zh::and(fork), zh::and(digits)),
                };
                format!("{options}。记下当前盘面，用铅笔试填{}。", equation(assume))
            }
            Self::Fails => "这会导致矛盾。".to_owned(),
            Self::Unproved => "这样恰好能解下去，但并没有证明非如此不可。".to_owned(),
            Self::Contradiction(constraint) => {
                format!("这时{}，矛盾。", Broken(constraint, None).chinese())
            }
            Self::RollBack(assume) => format!("退回到试填{}之前的盘面。", equation(assume)),
        }
    }
}
