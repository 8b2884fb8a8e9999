//! Many clues against all the codes of a game, 64 codes at a time.
//!
//! A few clues rule out nearly every 64 codes, and the others are not asked about those.

use std::collections::BTreeSet;

use fearless_simd::{Level, dispatch, prelude::*};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::columns::{Chunk, Columns, LANES, Probe, score_of, slot_count};
use crate::bits::ones;
use crate::mastermind::{Clue, Code, Rules, Scoring};
use crate::progress::{Progress, Stopped};

/// So many codes are turned into columns at once, which then stay in the cache.
const BLOCK: usize = 16 * LANES;

/// A clue as the vector scorer asks and answers it.
struct Question {
    /// Its place among the clues.
    clue: usize,
    probe: Probe,
    /// An answer that the scoring never gives has the slot of none.
    slot: u8,
}

struct Sieve {
    /// Their order decides only the time, and those that rule out the most move to the front.
    questions: Vec<Question>,
    /// Whether a code passes although it breaks one clue.
    pardons: bool,
    /// The clues that a code was pardoned for.
    pardoned: BTreeSet<usize>,
    #[cfg(test)]
    asked: usize,
}

impl Sieve {
    fn new(rules: &Rules, clues: &[Clue]) -> Self {
        let slots = 0..slot_count(rules.pegs()) as u8;
        let scores: Vec<_> = slots.map(|slot| score_of(rules, slot)).collect();
        let (mut questions, mut copies) = (Vec::new(), FxHashMap::<Clue, usize>::default());
        for (index, &clue) in clues.iter().enumerate() {
            let copy = copies.entry(clue).and_modify(|count| *count += 1).or_insert(1);
            // A second copy keeps the first from being pardoned, and a third tells nothing.
            if *copy <= 2 {
                let slot = scores.iter().position(|&it| it == clue.score);
                let slot = slot.map_or(u8::MAX, |slot| slot as u8);
                questions.push(Question {
                    clue: index,
                    probe: Probe::guess(rules, clue.guess),
                    slot,
                });
            }
        }
        Self {
            questions,
            pardons: false,
            pardoned: BTreeSet::new(),
            #[cfg(test)]
            asked: 0,
        }
    }

    /// Those of `codes` that pass; `columns` are the same codes.
    fn sift(&mut self, codes: &[Code], columns: &Columns) -> Vec<Code> {
        let mut passed = Vec::new();
        dispatch!(Level::new(), simd => {
            for (lanes, chunks) in codes.chunks(LANES).zip(columns.groups()) {
                let passing = self.passing(simd, columns, chunks, lanes.len());
                passed.extend(ones(passing).map(|lane| lanes[lane]));
            }
        });
        passed
    }

    /// A bit for each of the `count` codes in `chunks` that passes.
    #[inline(always)]
    fn passing<S: Simd>(
        &mut self,
        simd: S,
        columns: &Columns,
        chunks: &[Chunk],
        count: usize,
    ) -> u64 {
        let first_slots = columns.first_slots(simd);
        let mut passing = u64::MAX >> (LANES - count);
        let mut pardonable = if self.pardons { passing } else { 0 };
        let mut pardons = SmallVec::<[(usize, u64); LANES]>::new();
        for (place, question) in self.questions.iter().enumerate() {
            #[cfg(test)]
            {
                self.asked += 1;
            }
            let slots = columns.score(simd, first_slots, chunks, &question.probe);
            let breaking = !slots.simd_eq(question.slot).to_bitmask();
            passing &= !breaking | pardonable;
            if passing == 0 {
                self.questions.swap(place, place / 2);
                return 0;
            }
            if breaking & pardonable != 0 {
                pardons.push((question.clue, breaking & pardonable));
                pardonable &= !breaking;
            }
        }
        let lasting = pardons.iter().filter(|(_, lanes)| lanes & passing != 0);
        self.pardoned.extend(lasting.map(|(clue, _)| clue));
        passing
    }
}

/// Visits every code of the game, lowest first, a block at a time.
fn each_block(
    rules: &Rules,
    progress: &Progress,
    mut visit: impl FnMut(&[Code], &Columns),
) -> Result<(), Stopped> {
    progress.begin(rules.code_count());
    rules.in_blocks(BLOCK, |codes| {
        visit(codes, &Columns::new(Level::new(), rules, codes));
        progress.advance(codes.len())
    })
}

/// The codes that fit every clue, lowest first.
pub fn fitting(rules: &Rules, clues: &[Clue], progress: &Progress) -> Result<Vec<Code>, Stopped> {
    let (mut sieve, mut left) = (Sieve::new(rules, clues), Vec::new());
    each_block(rules, progress, |codes, columns| left.extend(sieve.sift(codes, columns)))?;
    Ok(left)
}

/// The clues that alone rule out some code, and those of the `others` under which a code fits all.
pub fn mends(
    rules: &Rules,
    clues: &[Clue],
    others: &[Scoring],
    progress: &Progress,
) -> Result<(Vec<usize>, Vec<Scoring>), Stopped> {
    let mut own = Sieve { pardons: true, ..Sieve::new(rules, clues) };
    let sieve = |&scoring: &Scoring| (scoring, Sieve::new(&rules.with_scoring(scoring), clues));
    let mut unmet: Vec<_> = others.iter().map(sieve).collect();
    each_block(rules, progress, |codes, columns| {
        own.sift(codes, columns);
        unmet.retain_mut(|(_, sieve)| sieve.sift(codes, columns).is_empty());
    })?;
    let is_met = |scoring: &Scoring| unmet.iter().all(|(it, _)| it != scoring);
    Ok((own.pardoned.into_iter().collect(), others.iter().copied().filter(is_met).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sieve_agrees_with_the_plain_scorer() {
        let game = Rules::builder().pegs(4).colors(6).build().unwrap();
        let all: Vec<Code> = game.codes().collect();
        let mut picks = (1..).map(|index: usize| all[index * index * 7919 % all.len()]);
        for round in 0..160 {
            let rules = game.with_scoring(Scoring::NAMED[round % 4]);
            let secrets = [picks.next().unwrap(), picks.next().unwrap()];
            let clue = |(index, guess): (usize, Code)| {
                let marker = rules.with_scoring(Scoring::NAMED[(round + round / 64) % 4]);
                Clue { guess, score: marker.score(guess, secrets[usize::from(index == 2)]) }
            };
            let mut clues: Vec<Clue> =
                picks.by_ref().take(round / 4 % 7).enumerate().map(clue).collect();
            let last = clues.last().copied();
            clues.extend(std::iter::repeat_n(last, round % 3).flatten());
            let broken = |rules: Rules, code| -> Vec<usize> {
                (0..clues.len()).filter(|&it| !rules.fits(clues[it], code)).collect()
            };
            let fit =
                |rules| Vec::from_iter(game.codes().filter(|&it| broken(rules, it).is_empty()));
            assert_eq!(fitting(&rules, &clues, &Progress::default()), Ok(fit(rules)));
            let alone =
                (0..clues.len()).filter(|&it| game.codes().any(|code| broken(rules, code) == [it]));
            let met = Scoring::NAMED.iter().filter(|&&it| !fit(game.with_scoring(it)).is_empty());
            assert_eq!(
                mends(&rules, &clues, Scoring::NAMED, &Progress::default()),
                Ok((alone.collect(), met.copied().collect()))
            );
        }
    }

    #[test]
    fn clues_that_tell_nothing_more_cost_next_to_nothing() {
        let rules = Rules::builder().pegs(6).colors(8).build().unwrap();
        let (all, secret) = (Vec::from_iter(rules.codes()), rules.parse("315672").unwrap());
        let clue = |&guess: &Code| Clue { guess, score: rules.score(guess, secret) };
        let many = Vec::from_iter(all.iter().step_by(131).map(clue));
        let copies = vec![many[0]; many.len()];
        for (clues, pardons) in [(&many, false), (&many, true), (&copies, false)] {
            let mut sieve = Sieve { pardons, ..Sieve::new(&rules, clues) };
            assert!(sieve.sift(&all, &Columns::new(Level::new(), &rules, &all)).contains(&secret));
            assert!(sieve.asked < 10 * all.len() / LANES + clues.len(), "{}", sieve.asked);
        }
    }
}
