//! The languages that the program speaks, and the terms that all its messages share.

use crate::board::{House, HouseKind};

/// A language for walkthroughs and messages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    /// `row 4`, or `第4行`.
    pub(crate) fn house(self, house: House) -> String {
        let (english, chinese) = match house.kind() {
            HouseKind::Box => ("box", "宫"),
            HouseKind::Row => ("row", "行"),
            HouseKind::Column => ("column", "列"),
        };
        match self {
            Self::English => format!("{english} {}", house.number()),
            Self::Chinese => format!("第{}{chinese}", house.number()),
        }
    }
}
