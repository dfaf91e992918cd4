//! The words of walkthroughs, hints, proofs and step lists, in English and Chinese.
//!
//! Whatever is to be said is first gathered as facts, in a type that implements `Wording`. Each
//! language makes whole sentences of those facts, in the light [`markup`] that becomes a post's
//! spans. Nothing here searches: the work is linear in the size of the pattern.

mod choices;
mod draft;
mod effect;
mod en;
pub(crate) mod eureka;
mod focus;
mod grade;
mod heading;
mod hint;
mod items;
mod markup;
mod proof;
mod reason;
mod removal;
mod step;
mod story;
mod style;
mod telling;
#[cfg(test)]
mod tests;
mod walkthrough;
mod zh;

pub(crate) use focus::Place;
pub(crate) use step::entry;
pub(crate) use story::captions;
pub use style::{DetailLevel, Style};
