//! The Sudoku Explainer rating.
