//! A set of a graph's nodes. Its size is fixed at compile time: with a heap-allocated bitset, the
//! chain search spends a third of its time allocating.

use std::ops::{BitAnd, BitOrAssign, Sub};

#[derive(Clone, Copy)]
pub(super) struct NodeSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> NodeSet<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    pub fn contains(&self, node: usize) -> bool {
        self.0[node / 64] & 1 << (node % 64) != 0
    }

    pub fn insert(&mut self, node: usize) {
        self.0[node / 64] |= 1 << (node % 64);
    }

    pub fn without(mut self, node: usize) -> Self {
        self.0[node / 64] &= !(1 << (node % 64));
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; WORDS]
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        let (mut index, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(index * 64 + bit)
        })
    }

    /// The union of the members' rows.
    pub fn through(self, rows: &[Self]) -> Self {
        let mut union = Self::NONE;
        self.iter().for_each(|node| union |= rows[node]);
        union
    }
}

impl<const WORDS: usize> BitOrAssign for NodeSet<WORDS> {
    fn bitor_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own |= other);
    }
}

impl<const WORDS: usize> BitAnd for NodeSet<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl<const WORDS: usize> Sub for NodeSet<WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & !other.0[index]))
    }
}
