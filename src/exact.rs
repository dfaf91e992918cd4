//! Counts and finds solutions by search.
