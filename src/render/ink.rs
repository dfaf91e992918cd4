//! Styled terminal text.

use owo_colors::Style;

use super::Color;

impl Color {
    pub(super) fn paint(self, text: &str, style: Style) -> String {
        match self {
            Self::Ansi if !text.is_empty() => style.style(text).to_string(),
            Self::Ansi | Self::Plain => text.to_owned(),
        }
    }
}
