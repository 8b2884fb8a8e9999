//! What all the guesses of a family have in common on one set, which rules out most families unseen.
//!
//! A secret has the same exact plus misplaced against each of them. So the secrets fall into *classes*,
//! and a class with `n` matches has at most `n + 1` parts.

use fearless_simd::{dispatch, prelude::*, u8x64};
use smallvec::{SmallVec, smallvec};

use super::score_table::Set;
use crate::bits::ones;
use crate::mastermind::search::job::Job;
use crate::mastermind::search::kernels::columns::{Chunk, LANES, first_lanes, with_pegs};

/// For each family of a set's palette, a penalty that none of its guesses is below.
/// The lanes after the last family are full, and no others are.
#[derive(Default)]
pub struct Families(SmallVec<[Chunk; 12]>);

impl Families {
    /// A penalty is how far the reach is below `most`, plus the secrets by which the parts exceed `fitting`.
    #[inline(always)]
    pub fn rate(&mut self, job: &Job, set: Set, most: u8, fitting: u8) {
        if let Some(palette) = &set.table.palette {
            let count = palette.family_count();
            with_pegs!(job.rules.pegs(), PEGS => self.rate_of::<PEGS>(job, set, count, most, fitting));
        }
    }

    fn rate_of<const PEGS: usize>(
        &mut self,
        job: &Job,
        set: Set,
        count: usize,
        most: u8,
        fitting: u8,
    ) {
        let width = count.div_ceil(LANES);
        dispatch!(job.level, simd => for group in 0..width {
            let sizes: [_; PEGS] = class_sizes(simd, set, &set.table.matches[group..], width);
            // Only a secret of the last class can be the guess itself, and a win counts twice.
            let (mut reach, mut excess) = (sizes[PEGS - 1].min(1), u8x64::splat(simd, 0));
            let mut unmatched = u8x64::splat(simd, set.len() as u8);
            for (parts, size) in (2..).zip(sizes) {
                reach += size.min(parts);
                excess += size.saturating_sub(fitting.saturating_mul(parts));
                unmatched -= size;
            }
            let lack = u8x64::splat(simd, most).saturating_sub(reach + unmatched.min(1));
            let penalty = lack.saturating_add(excess + unmatched.saturating_sub(fitting));
            let real = first_lanes(simd, LANES.min(count - group * LANES));
            self.0.push(Chunk((penalty.min(u8::MAX - 1) | !real).to_array()));
        });
    }

    /// Visits each chunk that may have a guess with a penalty below `bar`, the most hopeful first.
    /// A visit returns the bar from then on.
    #[inline(always)]
    pub fn visit<S: Simd>(
        &self,
        simd: S,
        set: Set,
        mut bar: u8,
        mut visit: impl FnMut(usize) -> u8,
    ) {
        let Some(palette) = &set.table.palette else {
            for chunk in 0..set.table.width {
                if bar > 0 {
                    bar = visit(chunk);
                }
            }
            return;
        };
        let first_bar = bar;
        let mut seen: SmallVec<[u64; 4]> = smallvec![0; set.table.width.div_ceil(64)];
        for penalty in self.least(simd)..first_bar {
            for (group, penalties) in self.0.iter().enumerate() {
                for lane in ones(penalties.load(simd).simd_eq(penalty).to_bitmask()) {
                    for chunk in palette.chunks(group * LANES + lane) {
                        if penalty >= bar {
                            return;
                        } else if seen[chunk / 64] >> (chunk % 64) & 1 == 0 {
                            seen[chunk / 64] |= 1 << (chunk % 64);
                            bar = visit(chunk);
                        }
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn least<S: Simd>(&self, simd: S) -> u8 {
        let mut least = u8x64::splat(simd, u8::MAX);
        for penalties in &self.0 {
            least = least.min(penalties.load(simd));
        }
        least.reduce_min()
    }
}

/// For 64 families, how many secrets have one match, two matches, and so on.
#[inline(always)]
fn class_sizes<S: Simd, const PEGS: usize>(
    simd: S,
    set: Set,
    matches: &[Chunk],
    width: usize,
) -> [u8x64<S>; PEGS] {
    let mut sizes = [u8x64::splat(simd, 0); PEGS];
    for &row in set.rows {
        let matches = matches[row as usize * width].load(simd);
        for (class, size) in (1..).zip(&mut sizes) {
            *size -= matches.simd_eq(class).to_vector().cast_unsigned();
        }
    }
    sizes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::search::exact::Exact;
    use crate::mastermind::search::tests::{games, plain_parts};
    use crate::mastermind::{Code, Rules};

    const MOST: u8 = 12;
    const FITTING: u8 = 3;

    fn plain_penalty(rules: &Rules, secrets: &[Code], guess: Code) -> usize {
        let parts = plain_parts(rules, secrets, guess);
        let reach = parts.len() + usize::from(secrets.contains(&guess));
        let excess = parts.values().map(|part| part.len().saturating_sub(FITTING.into()));
        usize::from(MOST).saturating_sub(reach) + excess.sum::<usize>()
    }

    /// How many chunks are passed over, under one bar after another.
    fn passed_over(rules: Rules, secrets: &[Code]) -> usize {
        let job = Job { consistent: false, ..Job::consistent(rules) };
        let table = Exact::new(&job).table(secrets.to_vec()).unwrap();
        let (set, mut families) =
            (Set { table: &table, rows: &table.all_rows() }, Families::default());
        families.rate(&job, set, MOST, FITTING);
        let least =
            |guesses: &[Code]| guesses.iter().map(|&it| plain_penalty(&rules, secrets, it)).min();
        let least = Vec::from_iter(table.guesses().chunks(LANES).map(least));
        let under = |bar: u8| {
            let mut unseen = least.clone();
            dispatch!(job.level, simd => families.visit(simd, set, bar, |chunk| {
                unseen[chunk] = None;
                bar
            }));
            assert!(unseen.iter().flatten().all(|&it| it >= bar.into()), "{rules:?} {secrets:?}");
            unseen.iter().flatten().count()
        };
        (1..40).map(under).sum()
    }

    #[test]
    fn only_guesses_that_reach_the_bar_are_passed_over() {
        for rules in games(&[(3, 9, true), (4, 6, true), (4, 7, false), (5, 4, true)]) {
            let sets = [17, 41, 97].map(|step| Vec::from_iter(rules.codes().step_by(step)));
            assert!(sets.iter().map(|secrets| passed_over(rules, secrets)).sum::<usize>() > 0);
        }
    }
}
