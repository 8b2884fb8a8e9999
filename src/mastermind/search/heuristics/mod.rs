//! Strategies that look one guess ahead.
//!
//! `greedy` builds the tree, and for each set has a `scan` find the guess whose parts are best by a
//! `measure`. The scan takes the guesses in families of `anagrams`, and a `screen` drops most of them
//! before their parts are counted; in a large set, `bitmaps` do. A small set first has the best `among`
//! its own secrets found.

mod among;
mod anagrams;
mod bitmaps;
mod greedy;
mod measure;
mod scan;
mod screen;

pub use greedy::Greedy;
pub use measure::Measure;
