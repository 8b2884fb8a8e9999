//! The costs of 32 guesses in bytes, given up as soon as none of them can be the best.

use fearless_simd::{prelude::*, u8x32, u8x64, u32x8};

use super::anagrams::BLOCK;
use super::measure::Measure;
use crate::bits::ones;
use crate::mastermind::MAX_PEGS;
use crate::mastermind::search::kernels::columns::{Chunk, Columns, LANES, Probe, with_pegs};

pub const CLASSES: usize = MAX_PEGS + 1;

/// A byte for each guess of a block.
pub type Lanes = [u8; BLOCK];
/// Each colour four times over, as processors can broadcast 32 bits straight from memory.
pub type Secret = [u32; MAX_PEGS];

/// A set in classes, by exact plus misplaced against one family of guesses.
pub struct Screen<'a> {
    pub secrets: &'a [Secret],
    /// For each 64 secrets, a bit mask of each class.
    pub members: &'a [[u64; CLASSES]],
    pub sizes: &'a [u32],
    pub most_parts: &'a [u8; CLASSES],
}

impl Screen<'_> {
    /// The size of each guess's largest part, where that is below `bar`.
    #[inline(always)]
    pub fn largest_parts<S: Simd>(&self, simd: S, places: &[Lanes], bar: u8) -> Option<u8x32<S>> {
        let mut largest = u8x32::splat(simd, 1);
        // Only a class as large as the bar can end it, and mostly by a part with few exact matches.
        for is_decisive in [true, false] {
            for fewest in (0..self.sizes.len()).step_by(3) {
                for (matches, &size) in self.sizes.iter().enumerate().skip(fewest) {
                    if size > 1 && (size >= bar.into()) == is_decisive {
                        largest = self.largest_of_three(
                            simd,
                            places,
                            matches,
                            fewest as u8,
                            largest,
                            bar,
                        )?;
                    }
                }
            }
        }
        Some(largest)
    }

    /// The greatest of `largest` and of three parts of a class, from that with `fewest` exact matches on.
    #[inline(always)]
    fn largest_of_three<S: Simd>(
        &self,
        simd: S,
        places: &[Lanes],
        matches: usize,
        fewest: u8,
        mut largest: u8x32<S>,
        bar: u8,
    ) -> Option<u8x32<S>> {
        let mut sizes = [u8x32::splat(simd, 0); 3];
        for (members, secrets) in self.members.iter().zip(self.secrets.chunks(LANES)) {
            let mut counts = [u8x32::splat(simd, 0); 3];
            each_exact(
                simd,
                places,
                secrets,
                members[matches],
                #[inline(always)]
                |exact| {
                    for (wanted, count) in (fewest..).zip(&mut counts) {
                        *count -= exact.simd_eq(wanted).to_vector().cast_unsigned();
                    }
                },
            );
            for (size, count) in sizes.iter_mut().zip(counts) {
                *size = size.saturating_add(count);
                largest = largest.max(*size);
            }
            if !largest.simd_lt(bar).any_true() {
                return None;
            }
        }
        Some(largest)
    }

    /// How many of the parts that the classes allow each guess lacks, if one lacks fewer than `room`.
    /// A byte has a bit for each number of exact matches up to seven.
    #[inline(always)]
    pub fn lacking_parts<S: Simd>(&self, simd: S, places: &[Lanes], room: u8) -> Option<u8x32<S>> {
        let bit = u8x32::from_fn(simd, |lane| 1 << (lane % 8));
        let mut lacking = u8x32::splat(simd, 0);
        // Classes with many matches are small, and lack the most.
        for (matches, &size) in self.sizes.iter().enumerate().skip(1).rev().filter(|it| *it.1 > 1) {
            let mut seen = u8x32::splat(simd, 0);
            for (members, secrets) in self.members.iter().zip(self.secrets.chunks(LANES)) {
                each_exact(
                    simd,
                    places,
                    secrets,
                    members[matches],
                    #[inline(always)]
                    |exact| {
                        seen |= bit.swizzle_dyn_within_blocks(exact);
                    },
                );
            }
            lacking += u8x32::splat(simd, size.min(self.most_parts[matches].into()) as u8)
                - seen.count_ones();
            if !lacking.simd_lt(room).any_true() {
                return None;
            }
        }
        Some(lacking)
    }
}

/// Of 64 families, a bit for each whose classes allow a cost below `bar`. A byte must hold the
/// number of `secrets`.
#[inline(always)]
pub fn hopeful_families<S: Simd>(
    simd: S,
    (columns, families): (&Columns, &[Chunk]),
    secrets: &[Probe],
    measure: &Measure,
    bar: u8,
) -> u64 {
    // Classes with more matches are left out, which only lowers the floor.
    let mut sizes = [u8x64::splat(simd, 0); 6];
    for secret in secrets {
        let matches = columns.matches(simd, families, secret);
        for (class, size) in (0u8..).zip(&mut sizes) {
            *size -= matches.simd_eq(class).to_vector().cast_unsigned();
        }
    }
    // The secrets that do not fit if no part may have more than `most`, and how many may be left.
    let (most, spare) = if let Measure::Largest = measure { (bar - 1, 0) } else { (1, bar - 1) };
    let mut surplus = u8x64::splat(simd, 0);
    for (parts, size) in (1u8..).zip(sizes) {
        surplus += size.saturating_sub(most.saturating_mul(parts));
    }
    surplus.simd_le(spare).to_bitmask()
}

/// Visits the exact matches of a block of guesses against each of the `members` of `secrets`.
#[inline(always)]
pub fn each_exact<S: Simd>(
    simd: S,
    places: &[Lanes],
    secrets: &[Secret],
    members: u64,
    mut visit: impl FnMut(u8x32<S>),
) {
    with_pegs!(places.len(), PEGS => for member in ones(members) {
        let mut exact = u8x32::splat(simd, 0);
        for place in 0..PEGS {
            let color = u32x8::splat(simd, secrets[member][place]).to_bytes();
            exact -= u8x32::load_array(simd, places[place]).simd_eq(color).to_vector().cast_unsigned();
        }
        visit(exact);
    })
}
