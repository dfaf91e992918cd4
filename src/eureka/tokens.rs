//! Splits a line of Eureka notation into tokens, whatever its spacing and typography.

use std::ops::Range;

use itertools::Itertools;

use crate::board::{Cell, Cells, Digit, House, HouseKind};
use crate::input::is_invisible;

const CONJUNCTIONS: [&str; 7] = ["and", "or", "nor", "和", "与", "及", "或"];

/// No writer draws a conclusion of more tokens than this.
const LONGEST_CONCLUSION: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// In the order written.
    Digits(Vec<Digit>),
    Place(Cells),
    /// `=`.
    Equals,
    /// `-`.
    Dash,
    Plus,
    /// `<>`.
    Differs,
    /// `=>`.
    Arrow,
    Open,
    Close,
    /// Joins digits or places, as in `r1c1,r2c2` or `3 and 4`.
    Comma,
    Colon,
    /// `.` or `;`.
    Stop,
    /// In lower case.
    Word(String),
    Stray,
}

/// A token, and which characters of the line it was read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Spanned {
    pub token: Token,
    pub span: Range<usize>,
}

pub(super) fn tokens(line: &str) -> Vec<Spanned> {
    let symbols: Vec<_> = line.chars().map(plain).collect();
    let mut cursor = Cursor { symbols: &symbols, at: 0 };
    let mut tokens = Vec::new();
    while cursor.at < symbols.len() {
        let start = cursor.at;
        let Some(token) = cursor.token() else { continue };
        let next = Spanned { token, span: start..cursor.at };
        if matches!(next.token, Token::Place(_)) && ends_signed_claim(&tokens) && cursor.relates() {
            tokens.push(next);
        } else {
            push_joined(&mut tokens, next);
        }
    }
    tokens
}

/// Whether the last tokens are like `=> -3 r5c8,`, so that `r1c2 = 3` next is a claim of its own.
fn ends_signed_claim(tokens: &[Spanned]) -> bool {
    use Token::{Arrow, Close, Comma, Dash, Digits, Open, Place, Plus};
    let mut recent = tokens.iter().rev().take(LONGEST_CONCLUSION).map(|spanned| &spanned.token);
    let last = recent.clone().filter(|token| !matches!(token, Open | Close | Comma)).next_array();
    matches!(last, Some([Place(_), Digits(_), Dash | Plus | Arrow | Place(_)]))
        && recent.any(|token| *token == Arrow)
}

/// The ASCII that a typographic or full-width character stands for.
fn plain(symbol: char) -> char {
    match symbol {
        '\u{2010}'..='\u{2015}' | '−' | '─' => '-',
        '、' => ',',
        '。' => '.',
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(symbol) - 0xfee0).map_or(symbol, plain),
        '“' | '”' => '"',
        _ if symbol.is_whitespace() || is_invisible(symbol) => ' ',
        _ => symbol.to_ascii_lowercase(),
    }
}

/// Makes one token of a list of places, or of digits.
fn push_joined(tokens: &mut Vec<Spanned>, next: Spanned) {
    let commas = usize::from(tokens.last().is_some_and(|last| last.token == Token::Comma));
    let Some(index) = tokens.len().checked_sub(commas + 1) else { return tokens.push(next) };
    match (&mut tokens[index].token, &next.token) {
        (Token::Place(cells), Token::Place(more)) => *cells |= *more,
        (Token::Digits(digits), Token::Digits(more)) if commas == 1 => digits.extend(more),
        _ => return tokens.push(next),
    }
    tokens[index].span.end = next.span.end;
    tokens.truncate(index + 1);
}

#[derive(Clone, Copy)]
struct Cursor<'a> {
    symbols: &'a [char],
    at: usize,
}

impl<'a> Cursor<'a> {
    /// Reads at least one character. Spaces, emphasis and forum markup give no token.
    fn token(&mut self) -> Option<Token> {
        if let Some(cells) = self.attempt(Self::place) {
            return Some(Token::Place(cells));
        }
        if self.attempt(Self::markup).is_some() {
            return None;
        }
        let first = *self.symbols.get(self.at)?;
        if first.is_ascii_digit() {
            return Some(self.digits().map_or(Token::Stray, Token::Digits));
        }
        if first.is_alphabetic() {
            let same_script = |c: char| c.is_alphabetic() && c.is_ascii() == first.is_ascii();
            let word: String = self.run(same_script).iter().collect();
            return Some(if CONJUNCTIONS.contains(&&*word) {
                Token::Comma
            } else {
                Token::Word(word)
            });
        }
        self.at += 1;
        Some(match first {
            '=' | '-' => {
                self.run(|symbol| symbol == first);
                let link = if first == '=' { Token::Equals } else { Token::Dash };
                self.attempt(|ahead| ahead.after_spaces('>')).map_or(link, |()| Token::Arrow)
            }
            '<' if self.attempt(|ahead| ahead.after_spaces('>')).is_some() => Token::Differs,
            '!' if self.attempt(|ahead| ahead.after_spaces('=')).is_some() => Token::Differs,
            '≠' => Token::Differs,
            '⇒' | '→' | '⟹' | '⟶' | '➔' | '⇨' | '∴' => Token::Arrow,
            '+' => Token::Plus,
            '(' | '[' | '{' => Token::Open,
            ')' | ']' | '}' => Token::Close,
            ',' | '|' | '&' | '/' | '\'' => Token::Comma,
            ':' => Token::Colon,
            '.' | ';' | '!' => Token::Stop,
            ' ' | '*' | '`' | '"' | '#' | '@' | '•' => return None,
            _ => Token::Stray,
        })
    }

    /// Whether `=` or `<>` comes next.
    fn relates(mut self) -> bool {
        self.run(|symbol| symbol == ' ');
        matches!(self.symbols.get(self.at..), Some(['=' | '<' | '≠', ..] | ['!', '=', ..]))
    }

    /// Moves on only if `read` succeeds.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    fn run(&mut self, keep: impl Fn(char) -> bool) -> &'a [char] {
        let rest = &self.symbols[self.at..];
        let length = rest.iter().take_while(|&&symbol| keep(symbol)).count();
        self.at += length;
        &rest[..length]
    }

    fn after_spaces(&mut self, wanted: char) -> Option<()> {
        self.run(|symbol| symbol == ' ');
        (self.symbols.get(self.at) == Some(&wanted)).then(|| self.at += 1)
    }

    fn digits(&mut self) -> Option<Vec<Digit>> {
        let run = self.run(|symbol| symbol.is_ascii_digit());
        run.iter()
            .map(|&symbol| Digit::from_char(symbol))
            .collect::<Option<_>>()
            .filter(|_| !run.is_empty())
    }

    /// The numbers after a letter such as the `c` of `r4c12`, or of `r4c(1,2)`.
    fn numbers_after(&mut self, letter: char) -> Option<Vec<u8>> {
        self.after_spaces(letter)?;
        let digits = match self.attempt(|ahead| ahead.after_spaces('(')) {
            Some(()) => {
                let list = self.run(|symbol| matches!(symbol, '1'..='9' | ',' | ' '));
                self.after_spaces(')')?;
                list.iter().filter_map(|&symbol| Digit::from_char(symbol)).collect()
            }
            None => {
                self.run(|symbol| symbol == ' ');
                self.digits()?
            }
        };
        (!digits.is_empty()).then(|| digits.into_iter().map(Digit::value).collect())
    }

    /// `r45c6`, `b2p147`, or `DE6` with a letter for each row. Some write J for row 9.
    fn place(&mut self) -> Option<Cells> {
        self.symbols.get(self.at).filter(|symbol| symbol.is_ascii_alphabetic())?;
        let crossing = |rows: Vec<u8>, columns: Vec<u8>| {
            let columns = columns.into_iter().unique().collect_vec();
            let pairs = rows.into_iter().unique().cartesian_product(columns);
            pairs.map(|(row, column)| Cell::new(row, column)).collect()
        };
        let by_numbers =
            |ahead: &mut Self| crossing(ahead.numbers_after('r')?, ahead.numbers_after('c')?);
        let by_box = |ahead: &mut Self| {
            let [number] = ahead.numbers_after('b')?[..] else { return None };
            let block = House::new(HouseKind::Box, usize::from(number - 1));
            Some(
                ahead.numbers_after('p')?.iter().map(|&p| block.cell(usize::from(p - 1))).collect(),
            )
        };
        let by_letters = |ahead: &mut Self| {
            let letters = ahead.run(|symbol| matches!(symbol, 'a'..='j'));
            let rows = letters.iter().map(|&letter| (letter as u8 - b'a' + 1).min(9)).collect();
            crossing(rows, ahead.digits()?.into_iter().map(Digit::value).collect())
        };
        self.attempt(by_numbers)
            .or_else(|| self.attempt(by_box))
            .or_else(|| self.attempt(by_letters))
    }

    /// A BBCode tag such as `[b]`, `[/code]` or `[color=red]`.
    fn markup(&mut self) -> Option<()> {
        self.symbols.get(self.at).filter(|&&symbol| symbol == '[')?;
        self.at += 1;
        self.run(|symbol| symbol == '/');
        let name: String = self.run(|symbol| symbol.is_ascii_alphabetic()).iter().collect();
        match &*name {
            "b" | "i" | "u" | "code" => {}
            "color" | "size" => _ = self.run(|symbol| !matches!(symbol, '[' | ']')),
            _ => return None,
        }
        self.after_spaces(']')
    }
}
