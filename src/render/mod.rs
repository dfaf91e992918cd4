//! Lays a [`Post`] out as terminal text, a forum post, a picture or a page. Knows no technique.

mod diagram;
mod forum;
mod grid;
mod page;
mod svg;
#[cfg(test)]
mod tests;
mod text;
mod words;
mod wrap;

use std::fmt;

use owo_colors::Style;

use crate::language::Language;
use crate::post::{Block, Entry, Post, Scene, Span};
use forum::Markup;

/// A way to write a [`Post`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Text for a terminal or a file.
    #[default]
    Text,
    /// A post for a site that takes Markdown.
    Markdown,
    /// A post for a forum that takes BBCode.
    BbCode,
    /// One page with a picture of every step, which loads nothing from the network.
    Html,
}

/// Whether text is colored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Color {
    /// No escape codes. Diagrams use forum markers.
    #[default]
    Plain,
    /// ANSI escape codes.
    Ansi,
}

/// Which steps get a pencil-mark grid in text and forum posts. A page draws every step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Diagrams {
    /// No step.
    #[default]
    None,
    /// Every step but the singles, which suits a walkthrough.
    Advanced,
    /// Singles too, which suits a hint or a lesson.
    All,
}

/// How a [`Post`] is written. The default is plain text of 80 columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// The format.
    pub format: Format,
    /// The columns at which [`Format::Text`] wraps. Grids are never wrapped.
    pub width: usize,
    /// Whether [`Format::Text`] is colored.
    pub color: Color,
    /// Which steps are drawn.
    pub diagrams: Diagrams,
}

impl Default for Layout {
    fn default() -> Self {
        Self { format: Format::Text, width: 80, color: Color::Plain, diagrams: Diagrams::None }
    }
}

impl Color {
    fn paint(self, text: &str, style: Style) -> String {
        match self {
            Self::Ansi if !text.is_empty() => style.style(text).to_string(),
            Self::Ansi | Self::Plain => text.to_owned(),
        }
    }
}

impl Diagrams {
    fn scene_of(self, entry: &Entry) -> Option<&Scene> {
        entry.scene.as_deref().filter(|scene| match self {
            Self::None => false,
            Self::Advanced => !scene.is_singles(),
            Self::All => true,
        })
    }
}

impl Post {
    /// The whole post, ending in a line break.
    ///
    /// ```
    /// use sudoku_explain::{Format, Layout, Options, Puzzle, Style, walkthrough};
    ///
    /// let text = ".......742...6138.....8.2.6.59...1..8..5..7.9.....3.....79............2..6.82.5..";
    /// let puzzle: Puzzle = text.parse()?;
    /// let post = walkthrough(&puzzle, &Options::default()).post(&Style::default());
    /// let mut layout = Layout::default();
    /// layout.format = Format::BbCode;
    /// assert!(post.render(&layout).contains(&format!("[code]\n{text}\n[/code]")));
    /// assert!(post.svg(1).is_some_and(|picture| picture.starts_with("<svg")));
    /// # Ok::<(), sudoku_explain::InputError>(())
    /// ```
    pub fn render(&self, layout: &Layout) -> String {
        match layout.format {
            Format::Text => text::write(self, layout),
            Format::Markdown => forum::write(self, Markup::Markdown, layout.diagrams),
            Format::BbCode => forum::write(self, Markup::BbCode, layout.diagrams),
            Format::Html => page::write(self),
        }
    }

    /// The diagram of the step with this number as an SVG file, if there is such a step and it has
    /// a diagram.
    pub fn svg(&self, step: usize) -> Option<String> {
        let entry = self.entries().find(|entry| entry.number == step)?;
        let technique = entry.lead.iter().find(|span| matches!(span, Span::Term(_)));
        let name = technique.map(text_of).unwrap_or_default();
        Some(svg::file(entry.scene.as_deref()?, &name, self))
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.blocks.iter().filter_map(|block| match block {
            Block::Entry(entry) => Some(entry),
            Block::Heading(_) | Block::Paragraph(_) | Block::Position(_) | Block::Code(_) => None,
        })
    }
}

/// The post in the default [`Layout`].
impl fmt::Display for Post {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(&Layout::default()))
    }
}

/// Writes many posts as one document, a piece at a time: the [`head`](Self::head), what
/// [`add`](Self::add) returns for each post, and the [`foot`](Self::foot).
///
/// It keeps no post. For a page it keeps one line of the index for each.
#[derive(Clone, Debug)]
pub struct Document {
    layout: Layout,
    language: Language,
    count: usize,
    index: Vec<String>,
}

impl Document {
    /// An empty collection, whose own words are in `language`.
    pub fn new(layout: &Layout, language: Language) -> Self {
        Self { layout: *layout, language, count: 0, index: Vec::new() }
    }

    /// What comes before the first post.
    pub fn head(&self) -> String {
        match self.layout.format {
            Format::Text | Format::Markdown | Format::BbCode => String::new(),
            Format::Html => page::head(words::COLLECTION.said_in(self.language), self.language),
        }
    }

    /// The next post, with whatever parts it from the one before.
    pub fn add(&mut self, post: &Post) -> String {
        self.count += 1;
        let divider = match self.layout.format {
            Format::Html => {
                let (article, line) = page::member(post, self.count);
                self.index.push(line);
                return article;
            }
            Format::Text | Format::Markdown | Format::BbCode if self.count == 1 => "",
            Format::Text | Format::BbCode => "\n\n",
            Format::Markdown => "\n---\n\n",
        };
        divider.to_owned() + &post.render(&self.layout)
    }

    /// What comes after the last post.
    pub fn foot(self) -> String {
        match self.layout.format {
            Format::Text | Format::Markdown | Format::BbCode => String::new(),
            Format::Html => page::foot(&self.index, self.language),
        }
    }
}

/// A span's words, which cannot start a line or an escape code of their own.
fn text_of(span: &Span) -> String {
    match span {
        Span::Text(text)
        | Span::Term(text)
        | Span::Cells { text, .. }
        | Span::Step { text, .. } => text.replace(char::is_control, " "),
        Span::Digit(digit) => digit.to_string(),
    }
}

fn plain(spans: &[Span]) -> String {
    spans.iter().map(text_of).collect()
}
