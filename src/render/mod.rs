//! Lays a [`Post`] out as terminal text, a forum post, a picture or a page. Knows no technique.

mod grid;
mod ink;
mod text;
mod wrap;

use std::fmt;

use crate::language::Language;
use crate::post::Post;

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

impl Post {
    /// The whole post, ending in a line break.
    pub fn render(&self, layout: &Layout) -> String {
        text::write(self, layout)
    }

    /// The diagram of the step with this number as an SVG file, if there is such a step and it has
    /// a diagram.
    pub fn svg(&self, _step: usize) -> Option<String> {
        None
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
pub struct Collection {
    layout: Layout,
    count: usize,
}

impl Collection {
    /// An empty collection, whose own words are in `language`.
    pub fn new(layout: &Layout, _language: Language) -> Self {
        Self { layout: *layout, count: 0 }
    }

    /// What comes before the first post.
    pub fn head(&self) -> String {
        String::new()
    }

    /// The next post, with whatever parts it from the one before.
    pub fn add(&mut self, post: &Post) -> String {
        self.count += 1;
        let gap = if self.count > 1 { "\n" } else { "" };
        format!("{gap}{}", post.render(&self.layout))
    }

    /// What comes after the last post.
    pub fn foot(self) -> String {
        String::new()
    }
}
