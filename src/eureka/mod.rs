//! Eureka notation, in which forum players write chains.
//!
//! `=` is a strong link and `-` a weak one: `(3)r5c3 = (3)r7c3 - (3)r7c6 = (3)r4c6 => r4c2 <> 3`.

mod write;

pub(crate) use write::line;
