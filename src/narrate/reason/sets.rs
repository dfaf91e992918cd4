//! Sue de Coq, Death Blossom and aligned exclusion.

use crate::board::{Board, Cell, Cells, Digit, Digits, Node};
use crate::deduction::{Blossom, Combination, Exclusion, Petal, SueDeCoq};
use crate::language::Wording;
use crate::narrate::draft::Draft;
use crate::narrate::effect::Ground;
use crate::narrate::items::{each, equation, marked, set};
use crate::narrate::{en, zh};

pub(super) fn argue_sue_de_coq(sets: &SueDeCoq, board: &Board, draft: &mut Draft) -> Ground {
    let [in_line, in_box] = [sets.line_cells, sets.box_cells].map(|cells| board.digits_in(cells));
    let in_core = board.digits_in(sets.core) - in_line - in_box;
    draft.say(&Crossing { sets, board, in_line, in_box, in_core });
    Ground::Plain
}

struct Crossing<'a> {
    sets: &'a SueDeCoq,
    board: &'a Board,
    in_line: Digits,
    in_box: Digits,
    /// The digits that only the core has, which are used up in both houses.
    in_core: Digits,
}

impl Crossing<'_> {
    fn parts(&self) -> [Vec<String>; 3] {
        let SueDeCoq { core, line_cells, box_cells, .. } = *self.sets;
        [core, line_cells, box_cells].map(|cells| each(cells, |cell| marked(cell, self.board)))
    }

    fn size(&self) -> usize {
        self.parts().iter().map(Vec::len).sum()
    }
}

impl Wording for Crossing<'_> {
    fn english(&self) -> String {
        let SueDeCoq { line, block, .. } = *self.sets;
        let [core, line_cells, box_cells] = self.parts().map(en::and);
        let limit = |place: String, digits: Digits| {
            format!(
                "{place} allows {} once{}",
                en::and(digits),
                en::agree(digits.len(), "", " each")
            )
        };
        let mut limits =
            vec![limit(line.to_string(), self.in_line), limit(block.to_string(), self.in_box)];
        if !self.in_core.is_empty() {
            limits.push(limit("their crossing".to_owned(), self.in_core));
        }
        format!(
            "{core} lie where {line} crosses {block}. Add {line_cells} from {line}, and \
             {box_cells} from {block}. In these {size} cells, {}. That is only just enough to fill \
             them, so they use up {} in {line}, and {} in {block}.",
            en::clauses(limits),
            en::and(self.in_line | self.in_core),
            en::and(self.in_box | self.in_core),
            size = en::count(self.size()),
        )
    }

    fn chinese(&self) -> String {
        let SueDeCoq { line, block, .. } = *self.sets;
        let [core, line_cells, box_cells] = self.parts().map(zh::list);
        let limit = |digits: Digits, place: String| {
            let each = if digits.len() > 1 { "各" } else { "" };
            format!("{}只能在{place}{each}用一次", zh::list(digits))
        };
        let mut limits =
            vec![limit(self.in_line, line.to_string()), limit(self.in_box, block.to_string())];
        if !self.in_core.is_empty() {
            limits.push(limit(self.in_core, "交叉处".to_owned()));
        }
        format!(
            "{core}位于{line}与{block}的交叉处，再取{line}的{line_cells}和{block}的{box_cells}。\
             这{size}格中，{}，恰好够填{size}格，所以它们占用了{line}的{}和{block}的{}。",
            limits.join("，"),
            zh::list(self.in_line | self.in_core),
            zh::list(self.in_box | self.in_core),
            size = zh::count(self.size()),
        )
    }
}

pub(super) fn argue_blossom(blossom: &Blossom, board: &Board, draft: &mut Draft) -> Ground {
    let Blossom { stem, digit, .. } = *blossom;
    let holders = |cells: Cells| Node { digit, cells: cells & board.places(digit) };
    draft.say(&Bloom::Stem { stem, options: board.digits(stem) });
    for &Petal { digit: option, cells } in &blossom.petals {
        let digits = board.digits_in(cells);
        draft.line(0, &Bloom::Petal { option, cells, digits, holder: holders(cells) });
    }
    let holders = holders(blossom.petal_cells());
    draft.line(0, &Bloom::End(holders));
    Ground::Seeing(holders.cells.len())
}

enum Bloom {
    Stem { stem: Cell, options: Digits },
    Petal { option: Digit, cells: Cells, digits: Digits, holder: Node },
    End(Node),
}

impl Wording for Bloom {
    fn english(&self) -> String {
        match *self {
            Self::Stem { stem, options } => format!("the stem {stem} is {}.", en::or(options)),
            Self::Petal { option, cells, digits, holder } if cells.len() == 1 => {
                format!(
                    "if it is {option}, {} {} is {}.",
                    en::and(cells),
                    set(digits),
                    holder.digit
                )
            }
            Self::Petal { option, cells, digits, holder } => format!(
                "if it is {option}, {}, with {} between them, lose their {option} and must hold {}, so {}.",
                en::and(cells),
                set(digits),
                en::and(digits.without(option)),
                en::is(holder),
            ),
            Self::End(holders) => format!("so {}.", en::is(holders)),
        }
    }

    fn chinese(&self) -> String {
        match *self {
            Self::Stem { stem, options } => format!("花心{stem}只能是{}。", zh::or(options)),
            Self::Petal { option, cells, digits, holder } if cells.len() == 1 => {
                format!("若是{option}，则{} {}是{}。", zh::list(cells), set(digits), holder.digit)
            }
            Self::Petal { option, cells, digits, holder } => format!(
                "若是{option}，则{}（合起来是{}）失去{option}，只能填{}，于是{}。",
                zh::list(cells),
                set(digits),
                zh::list(digits.without(option)),
                zh::is(holder),
            ),
            Self::End(Node { cells, digit }) => format!("所以{}中必有{digit}。", zh::list(cells)),
        }
    }
}

pub(super) fn argue_exclusion(exclusion: &Exclusion, board: &Board, draft: &mut Draft) -> Ground {
    let partners = each(exclusion.partners, |cell| marked(cell, board));
    draft.say(&Trial::Start { target: exclusion.target.into(), partners });
    for Combination { choices, empties } in &exclusion.combinations {
        let choices = each(choices.iter().copied(), equation);
        draft.line(0, &Trial::Way { choices, emptied: marked(*empties, board) });
    }
    draft.line(0, &Trial::End);
    Ground::Plain
}

enum Trial {
    Start { target: Node, partners: Vec<String> },
    Way { choices: Vec<String>, emptied: String },
    End,
}

impl Wording for Trial {
    fn english(&self) -> String {
        match self {
            Self::Start { target, partners } => format!(
                "suppose that {}, and try to fill {}.",
                en::is(*target),
                en::and(partners.clone())
            ),
            Self::Way { choices, emptied } => {
                format!("with {}, nothing is left for {emptied}.", en::and(choices.clone()))
            }
            Self::End => "no other way avoids repeating a digit in a house.".to_owned(),
        }
    }

    fn chinese(&self) -> String {
        match self {
            Self::Start { target, partners } => {
                format!("假设{}，再试填{}。", zh::is(*target), zh::and(partners.clone()))
            }
            Self::Way { choices, emptied } => {
                format!("若{}，则{emptied}无数可填。", choices.join("且"))
            }
            Self::End => "此外再没有不造成数字重复的填法。".to_owned(),
        }
    }
}
