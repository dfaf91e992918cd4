//! Chains, argued link by link.

use itertools::Itertools;

use super::chain_names;
use crate::board::{Board, Candidate, Candidates, Cells, Digits, Node};
use crate::deduction::{Chain, Closure, Link, Strength};
use crate::language::Wording;
use crate::narrate::draft::Draft;
use crate::narrate::effect::Ground;
use crate::narrate::items::{each, home, marked, set, together};
use crate::narrate::removal::Removal;
use crate::narrate::telling::Telling;
use crate::narrate::{en, zh};
use crate::post::letter;

/// A chain with more links than this gets a line for each.
const LONGEST_PARAGRAPH: usize = 3;

pub(super) fn argue(chain: &Chain, telling: &Telling, draft: &mut Draft) -> Ground {
    let Some(ends) = chain.ends() else { return Ground::Plain };
    let sets = Sets::of(chain, telling);
    let is_named = chain.closure == Closure::Open && chain_names::argue(chain, telling, draft);
    let is_listed = !is_named && walk(chain, &sets, draft);
    let mut end =
        |wording: &End| if is_listed { draft.line(0, wording) } else { draft.say(wording) };
    let [start, finish] = ends;
    match chain.closure {
        Closure::Loop => {
            end(&End::Either(ends));
            draft.say(&End::Loop);
            list_cuts(chain, &sets, &telling.shown, draft);
            draft.start_line(0);
            Ground::Told
        }
        Closure::Open if start == finish && start.single().is_some() => {
            end(&End::Absurd(start));
            Ground::Plain
        }
        Closure::Open if start.digit == finish.digit => {
            end(&End::Either(ends));
            Ground::Seeing((start.cells | finish.cells).len())
        }
        Closure::Open => {
            end(&End::Either(ends));
            if start.cells != finish.cells {
                for (index, victim) in telling.shown.iter().enumerate() {
                    draft.say(&End::Crossed { victim, ends, is_first: index == 0 });
                }
            }
            Ground::Plain
        }
    }
}

/// Follows the links in turn, and tells whether each got a line of its own.
fn walk(chain: &Chain, sets: &Sets, draft: &mut Draft) -> bool {
    let board = sets.board;
    if sets.cells.is_empty() && chain.links.iter().all(|link| link.strength == Strength::Cell) {
        draft.say(&Dominoes { links: &chain.links, board });
        return false;
    }
    if !sets.cells.is_empty() {
        draft.say(sets);
    }
    let is_listed = chain.links.len() > LONGEST_PARAGRAPH;
    for (index, &link) in chain.links.iter().enumerate() {
        let stride = Stride { link, is_first: index == 0, set: sets.name(link), board };
        if is_listed { draft.line(0, &stride) } else { draft.say(&stride) }
    }
    is_listed
}

/// Gives a line to each weak link and each set of a loop that removes something.
fn list_cuts(chain: &Chain, sets: &Sets, shown: &Candidates, draft: &mut Draft) {
    let mut untold = *shown;
    let mut take = |doomed: Candidates| {
        let victims = doomed & untold;
        untold -= victims;
        (!victims.is_empty()).then(|| Removal::of(&victims))
    };
    for (last, next) in chain.links.iter().circular_tuple_windows() {
        if let Some(victims) = take(last.to.rivals() & next.from.rivals()) {
            draft.line(1, &Cut::Weak { sides: [last.to, next.from], victims });
        }
    }
    for &link in &chain.links {
        let (Some(name), Some(cells)) = (sets.name(link), link.set()) else { continue };
        let lacking = Digits::of(link.from.digit).with(link.to.digit);
        let held = sets.board.digits_in(cells) - lacking;
        let rivals = |digit| Node { digit, cells: cells & sets.board.places(digit) }.rivals();
        let doomed =
            held.iter().map(|digit| rivals(digit) & Candidates::of(Cells::ALL, Digits::of(digit)));
        if let Some(victims) = take(doomed.collect()) {
            draft.line(1, &Cut::Set { name, lacking, held, victims });
        }
    }
}

/// The almost locked sets of two or more cells in a chain, which are named A, B and so on.
struct Sets<'a> {
    cells: Vec<Cells>,
    board: &'a Board,
}

impl<'a> Sets<'a> {
    fn of(chain: &Chain, telling: &Telling<'a>) -> Self {
        Self { cells: chain.named_sets(), board: telling.board }
    }

    fn name(&self, link: Link) -> Option<char> {
        self.cells.iter().position(|&cells| link.set() == Some(cells)).map(letter)
    }

    fn described(
        &self,
        describe: impl Fn(char, Vec<String>, String, String) -> String,
    ) -> Vec<String> {
        each(self.cells.iter().enumerate(), |(index, &cells)| {
            let house = home(cells).iter().join("");
            describe(letter(index), together(cells), house, set(self.board.digits_in(cells)))
        })
    }
}

impl Wording for Sets<'_> {
    fn english(&self) -> String {
        let sets = self.described(|name, cells, house, digits| {
            format!("set {name} is {} in {house}, with {digits}", en::and(cells))
        });
        let subject = en::agree(sets.len(), "it", "each");
        format!(
            "{}. {subject} has one more digit than cells, so it lacks only one.",
            sets.join("; ")
        )
    }

    fn chinese(&self) -> String {
        let sets = self.described(|name, cells, house, digits| {
            format!("待定数组{name}是{house}的{}，候选数为{digits}", zh::list(cells))
        });
        let subject = if sets.len() > 1 { "每组" } else { "它" };
        format!("{}。{subject}的候选数比格数多一个，所以只会缺其中一个。", sets.join("；"))
    }
}

/// A strong link, and the weak link that leads to it.
struct Stride<'a> {
    link: Link,
    is_first: bool,
    set: Option<char>,
    board: &'a Board,
}

impl Stride<'_> {
    /// The cell of a link that lies in one, with its candidates.
    fn cell(&self) -> String {
        self.link.from.cells.iter().map(|cell| marked(cell, self.board)).join("")
    }
}

impl Wording for Stride<'_> {
    fn english(&self) -> String {
        let Link { from, to, strength } = self.link;
        let (lost, won, places) = (from.digit, to.digit, en::one_of(to.cells));
        match (self.set, strength, self.is_first) {
            (Some(name), _, true) => {
                format!("if {name} has no {lost}, it holds {won}, in {places}.")
            }
            (Some(name), _, false) => format!(
                "that takes {lost} from {}, so {name} has no {lost} and holds {won}, in {places}.",
                en::and(from.cells)
            ),
            (None, Strength::House { house }, true) => {
                format!("if {}, {house} puts its {won} in {places}.", en::is_not(from))
            }
            (None, Strength::House { house }, false) => {
                format!("then {}, so {house} puts its {won} in {places}.", en::is_not(from))
            }
            (None, Strength::Cell | Strength::Als { .. }, true) => {
                format!("if {} is not {lost}, it is {won}.", self.cell())
            }
            (None, Strength::Cell | Strength::Als { .. }, false) => {
                format!("then {} is not {lost}, so it is {won}.", self.cell())
            }
        }
    }

    fn chinese(&self) -> String {
        let Link { from, to, strength } = self.link;
        let (lost, won, places) = (from.digit, to.digit, zh::one_of(to.cells));
        match (self.set, strength, self.is_first) {
            (Some(name), _, true) => format!("若{name}中没有{lost}，就必有{won}，填在{places}。"),
            (Some(name), _, false) => {
                format!("于是{}，{name}中没有{lost}，就必有{won}，填在{places}。", zh::is_not(from))
            }
            (None, Strength::House { house }, true) => {
                format!("若{}，则{house}的{won}在{places}。", zh::is_not(from))
            }
            (None, Strength::House { house }, false) => {
                format!("于是{}，{house}的{won}只能在{places}。", zh::is_not(from))
            }
            (None, Strength::Cell | Strength::Als { .. }, true) => {
                format!("若{}不是{lost}，它就是{won}。", self.cell())
            }
            (None, Strength::Cell | Strength::Als { .. }, false) => {
                format!("于是{}不是{lost}，只能是{won}。", self.cell())
            }
        }
    }
}

/// A chain of cells with two candidates, each of which decides the next.
struct Dominoes<'a> {
    links: &'a [Link],
    board: &'a Board,
}

impl Dominoes<'_> {
    fn strides(&self) -> impl Iterator<Item = Stride<'_>> {
        let board = self.board;
        self.links.iter().map(move |&link| Stride { link, is_first: true, set: None, board })
    }
}

impl Wording for Dominoes<'_> {
    fn english(&self) -> String {
        let first = self.strides().take(1).map(|stride| stride.english()).join("");
        let rest = each(self.strides().skip(1), |next| {
            format!("{} is {}", next.cell(), next.link.to.digit)
        });
        match rest.len() {
            0 => first,
            1 => format!("{first} Then {}.", en::and(rest)),
            _ => format!("{first} Then, one after the other, {}.", en::clauses(rest)),
        }
    }

    fn chinese(&self) -> String {
        let first = self.strides().take(1).map(|stride| stride.chinese()).join("");
        let rest =
            each(self.strides().skip(1), |next| format!("{}是{}", next.cell(), next.link.to.digit));
        if rest.is_empty() { first } else { format!("{first}依次推出{}。", rest.join("，")) }
    }
}

/// What the walk along a chain has shown.
enum End {
    Either([Node; 2]),
    /// Denying the candidate has led to it.
    Absurd(Node),
    /// The victim shares its cell with one end, and its digit with the other.
    Crossed {
        victim: Candidate,
        ends: [Node; 2],
        is_first: bool,
    },
    Loop,
}

/// The ends, with the one in the victim's cell first.
fn nearest_first(victim: Candidate, [start, finish]: [Node; 2]) -> [Node; 2] {
    if start.digit == victim.digit { [finish, start] } else { [start, finish] }
}

fn english_either([first, second]: [Node; 2]) -> String {
    let cells = first.cells | second.cells;
    if first.digit != second.digit && cells.len() == 1 {
        format!("{} is {}", en::and(cells), en::or(Digits::of(first.digit).with(second.digit)))
    } else if first.digit != second.digit {
        format!("{}, or {}", en::is(first), en::is(second))
    } else {
        en::is(Node { cells, ..first })
    }
}

fn chinese_either([first, second]: [Node; 2]) -> String {
    let cells = first.cells | second.cells;
    if first.digit != second.digit && cells.len() == 1 {
        format!("{}只能是{}", zh::list(cells), zh::or(Digits::of(first.digit).with(second.digit)))
    } else if first.digit != second.digit {
        format!("“{}”与“{}”至少有一个成立", zh::is(first), zh::is(second))
    } else {
        format!("{}中必有{}", zh::list(cells), first.digit)
    }
}

impl Wording for End {
    fn english(&self) -> String {
        match *self {
            Self::Either(ends) => format!("so {}.", english_either(ends)),
            Self::Absurd(start) => {
                format!("that contradicts the start, that {}.", en::is_not(start))
            }
            Self::Crossed { victim, ends, is_first } => {
                let [own, seen] = nearest_first(victim, ends);
                format!(
                    "{} {} is not {digit}: it is {}, or it sees the {digit} in {}.",
                    if is_first { "either way" } else { "likewise" },
                    victim.cell,
                    own.digit,
                    en::one_of(seen.cells),
                    digit = victim.digit,
                )
            }
            Self::Loop => {
                "the two ends also exclude each other, so the chain is a loop, and the same \
                           argument can start at any link:"
                    .to_owned()
            }
        }
    }

    fn chinese(&self) -> String {
        match *self {
            Self::Either(ends) => format!("所以{}。", chinese_either(ends)),
            Self::Absurd(start) => format!("这与起初“{}”的假设矛盾。", zh::is_not(start)),
            Self::Crossed { victim, ends, is_first } => {
                let [own, seen] = nearest_first(victim, ends);
                format!(
                    "{}{}或者自己是{}，或者能看到{}的{digit}，总之不是{digit}。",
                    if is_first { "" } else { "同理，" },
                    victim.cell,
                    own.digit,
                    zh::or(seen.cells),
                    digit = victim.digit,
                )
            }
            Self::Loop => {
                "而首尾两端又不能同时成立，链就接成了环，同样的推理可以从任何一环开始：".to_owned()
            }
        }
    }
}

/// A part of a loop, and what it rules out.
enum Cut {
    Weak { sides: [Node; 2], victims: Removal },
    Set { name: char, lacking: Digits, held: Digits, victims: Removal },
}

impl Wording for Cut {
    fn english(&self) -> String {
        let (fact, victims) = match self {
            Self::Weak { sides, victims } => (english_either(*sides), victims),
            Self::Set { name, lacking, held, victims } => (
                format!("set {name} loses {}, so it holds {}", en::or(*lacking), en::and(*held)),
                victims,
            ),
        };
        format!("{fact}: remove {}.", victims.english())
    }

    fn chinese(&self) -> String {
        let (fact, victims) = match self {
            Self::Weak { sides, victims } => (chinese_either(*sides), victims),
            Self::Set { name, lacking, held, victims } => (
                format!("{name}必定缺少{}，所以必有{}", zh::or(*lacking), zh::list(*held)),
                victims,
            ),
        };
        format!("{fact}，可删去{}。", victims.chinese())
    }
}
