//! What every search does to many codes at once.
//!
//! `columns` is the vector scorer. On it stand `parts`, which splits secrets by one guess, `spread`,
//! which rates many guesses by their parts, and `sieve`, which finds the codes that fit some clues.
//! A `tally` counts the parts of many guesses at once. `symmetry` and `family` need no scores: they tell
//! which guesses are as good as a lower one, and which have something in common.

pub mod columns;
pub mod family;
pub mod parts;
pub mod sieve;
pub mod spread;
pub mod symmetry;
pub mod tally;
