//! The small convolutional net that tells what a cell holds. `../training` makes its weights.
//!
//! The crates that run nets, `rten` and `tract`, need a newer Rust than this crate promises.

use std::sync::LazyLock;

use crate::board::Digit;
use crate::picture::plane::{Plane, best};

/// The side of the net's input.
pub(super) const SIDE: usize = 32;
const CLASSES: usize = 12;
/// Kernel, stride, padding and outputs of each convolution, as in train.py.
const SHAPES: [[usize; 4]; 5] =
    [[4, 2, 1, 16], [3, 2, 1, 32], [3, 2, 1, 48], [4, 1, 0, 96], [1, 1, 0, CLASSES]];

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| load(include_bytes!("weights.bin")));

/// What a cell may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::picture) enum Content {
    Empty,
    Digit(Digit),
    Marks,
    /// Handwriting, a digit on its side, or two digits.
    Other,
}

/// How likely each [`Content`] is.
#[derive(Clone, Copy, Debug)]
pub(in crate::picture) struct Likelihoods([f32; CLASSES]);

impl Content {
    fn class(self) -> usize {
        match self {
            Self::Empty => 0,
            Self::Digit(digit) => digit.value().into(),
            Self::Marks => 10,
            Self::Other => 11,
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Empty]
            .into_iter()
            .chain(Digit::all().map(Self::Digit))
            .chain([Self::Marks, Self::Other])
    }

    pub fn digit(self) -> Option<Digit> {
        if let Self::Digit(digit) = self { Some(digit) } else { None }
    }
}

impl Likelihoods {
    /// For a picture of [`SIDE`] pixels a side, in which paper is 0 and ink is 1.
    pub(super) fn of(cell: Plane) -> Self {
        let (mut values, mut side) = (cell.values, SIDE);
        for (index, layer) in LAYERS.iter().enumerate() {
            if index > 0 {
                values.iter_mut().for_each(|value| *value = value.max(0.0));
            }
            (values, side) = layer.apply(&values, side);
        }
        let most = values[best(&values)];
        Self::in_proportion(std::array::from_fn(|class| (values[class] - most).exp()))
    }

    pub fn certainly(content: Content) -> Self {
        Self(std::array::from_fn(|class| f32::from(class == content.class())))
    }

    /// These odds, for the contents that have any.
    #[cfg(test)]
    pub fn with_odds(odds: &[(Content, f32)]) -> Self {
        let mut all = [0.0; CLASSES];
        odds.iter().for_each(|&(content, odds)| all[content.class()] = odds);
        Self::in_proportion(all)
    }

    pub fn get(&self, content: Content) -> f32 {
        self.0[content.class()]
    }

    pub fn best(&self) -> Content {
        Content::all().nth(best(&self.0)).unwrap_or(Content::Other)
    }

    /// The likeliest digit, however unlikely.
    pub fn best_digit(&self) -> (Digit, f32) {
        let digit = Digit::from_index(best(&self.0[1..=9]));
        (digit, self.get(Content::Digit(digit)))
    }

    /// Whether it is so likely a digit that it needs no second look.
    pub fn is_plain(&self) -> bool {
        self.best_digit().1 > 0.99
    }

    /// What two looks at the same thing say together.
    pub fn and(&self, other: &Self) -> Self {
        Self::in_proportion(std::array::from_fn(|class| {
            (self.0[class] * other.0[class]).sqrt() + 1e-12
        }))
    }

    /// With `content` taken to be so many times as common as it was in training.
    pub fn weighted(mut self, content: Content, factor: f32) -> Self {
        self.0[content.class()] *= factor;
        Self::in_proportion(self.0)
    }

    fn in_proportion(odds: [f32; CLASSES]) -> Self {
        let sum: f32 = odds.iter().sum();
        Self(odds.map(|odds| odds / sum))
    }
}

struct Layer {
    shape: [usize; 4],
    inputs: usize,
    /// A row of outputs for each place in the kernel and each input; then the biases.
    weights: Vec<f32>,
}

/// Each layer is stored as a scale, and then each weight as a 16-bit multiple of it.
fn load(mut bytes: &[u8]) -> Vec<Layer> {
    let mut inputs = 1;
    let layers = SHAPES.map(|shape @ [kernel, _, _, outputs]| {
        let stored;
        (stored, bytes) = bytes.split_at(4 + 2 * (kernel * kernel * inputs + 1) * outputs);
        let scale = f32::from_le_bytes([stored[0], stored[1], stored[2], stored[3]]);
        let weight = |pair: &[u8]| f32::from(i16::from_le_bytes([pair[0], pair[1]])) * scale;
        let weights = stored[4..].chunks(2).map(weight).collect();
        Layer { shape, inputs: std::mem::replace(&mut inputs, outputs), weights }
    });
    assert!(bytes.is_empty(), "the weights are those of another net");
    layers.into()
}

impl Layer {
    /// Takes and gives a square of pixels with their channels side by side, and its side.
    fn apply(&self, values: &[f32], side: usize) -> (Vec<f32>, usize) {
        let [kernel, stride, padding, outputs] = self.shape;
        let new_side = (side + 2 * padding - kernel) / stride + 1;
        let mut result = self.weights[self.weights.len() - outputs..].repeat(new_side * new_side);
        for (pixel, sums) in result.chunks_mut(outputs).enumerate() {
            for place in 0..kernel * kernel {
                let x = (pixel % new_side * stride + place % kernel).wrapping_sub(padding);
                let y = (pixel / new_side * stride + place / kernel).wrapping_sub(padding);
                if x >= side || y >= side {
                    continue;
                }
                let channels = &values[(y * side + x) * self.inputs..][..self.inputs];
                let rows = self.weights[place * self.inputs * outputs..].chunks(outputs);
                for (&value, row) in channels.iter().zip(rows).filter(|it| *it.0 != 0.0) {
                    for (sum, weight) in sums.iter_mut().zip(row) {
                        *sum += value * weight;
                    }
                }
            }
        }
        (result, new_side)
    }
}
