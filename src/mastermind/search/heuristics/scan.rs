//! The heuristics' vector kernel: which of many guesses splits a set of secrets best.

use std::cmp::Reverse;

use fearless_simd::{dispatch, prelude::*, u8x32};

use super::anagrams::{Anagrams, BLOCK, Family};
use super::bitmaps::Bitmaps;
use super::measure::Measure;
use super::screen::{CLASSES, Lanes, Screen, Secret, each_exact, hopeful_families};
use crate::bits::ones;
use crate::mastermind::search::branch::Branch;
use crate::mastermind::search::job::Job;
use crate::mastermind::search::kernels::columns::{Columns, LANES, Probe};
use crate::mastermind::search::kernels::symmetry::Twins;
use crate::mastermind::{Code, MAX_PEGS, Rules, Scoring};
use crate::progress::Stopped;

/// The best guess so far.
#[derive(Clone, Copy)]
pub struct Best {
    pub cost: u64,
    pub guess: Code,
    /// Whether a lower code with the same cost would replace it.
    pub yields_ties: bool,
}

impl Best {
    /// The cost that a guess from `lowest` up has to stay below.
    #[inline(always)]
    fn bar(&self, lowest: Code) -> u64 {
        self.cost.saturating_add((self.yields_ties && lowest < self.guess).into())
    }
}

/// The secrets that have the same exact plus misplaced against one family.
#[derive(Clone, Copy)]
struct Class {
    matches: usize,
    size: u32,
    /// The least that the classes after this one can cost.
    rest: u64,
}

/// A class with `n` matches has a part for each number of exact ones, from none to `n`. But where symbols
/// are paired, the only one that is not exact has no other place to be in.
fn most_parts(rules: &Rules) -> [u8; CLASSES] {
    let is_short = |matches| matches == rules.pegs() && rules.scoring() == Scoring::Classic;
    std::array::from_fn(|matches| matches as u8 + u8::from(!is_short(matches)))
}

pub struct Scan<'a> {
    job: &'a Job,
    measure: &'a Measure,
    twins: Twins,
    count: usize,
    /// Of each class.
    most_parts: [u8; CLASSES],
    columns: Columns,
    secrets: Vec<Secret>,
    /// The same again, if they are so few that families can be screened.
    probes: Vec<Probe>,
    /// For each 64 secrets, a bit mask of each class.
    members: Vec<[u64; CLASSES]>,
    /// The same once more, if they are many and the largest part counts.
    bitmaps: Option<Bitmaps>,
    /// Room for one batch of secrets.
    exacts: Vec<Lanes>,
}

impl<'a> Scan<'a> {
    pub fn new(job: &'a Job, measure: &'a Measure, secrets: &[Code], columns: Columns) -> Self {
        let widened = |code: &Code| {
            let mut places = [0; MAX_PEGS];
            let colors = code.colors(job.rules.pegs()).map(|color| u32::from_ne_bytes([color; 4]));
            places.iter_mut().zip(colors).for_each(|(place, color)| *place = color);
            places
        };
        let has_screen = matches!(measure, Measure::Largest | Measure::Surplus)
            && secrets.len() <= job.thresholds.batch;
        let screened = if has_screen { secrets } else { &[] };
        let has_bitmaps =
            matches!(measure, Measure::Largest) && secrets.len() >= job.thresholds.bitmaps_from;
        Self {
            bitmaps: has_bitmaps
                .then(|| dispatch!(job.level, simd => Bitmaps::new(simd, &job.rules, &columns))),
            probes: screened.iter().map(|&secret| Probe::secret(&job.rules, secret)).collect(),
            job,
            measure,
            twins: Twins::of(job.level, &job.rules, secrets),
            count: secrets.len(),
            most_parts: most_parts(&job.rules),
            columns,
            secrets: secrets.iter().map(widened).collect(),
            members: vec![[0; CLASSES]; secrets.len().div_ceil(LANES)],
            exacts: vec![[0; BLOCK]; secrets.len().min(job.thresholds.batch)],
        }
    }

    /// Replaces `best` by the best of `guesses`, if that is better.
    pub fn improve(&mut self, guesses: &Anagrams, best: &mut Best) -> Result<(), Stopped> {
        dispatch!(self.job.level, simd => self.families(simd, guesses, best))
    }

    #[inline(always)]
    fn families<S: Simd>(
        &mut self,
        simd: S,
        guesses: &Anagrams,
        best: &mut Best,
    ) -> Result<(), Stopped> {
        let answers =
            self.most_parts[..=self.job.rules.pegs()].iter().map(|&it| u32::from(it)).sum();
        let perfect = self
            .measure
            .perfect(self.count as u32)
            .max(self.measure.floor(self.count as u32, answers));
        for (group, families) in guesses.families.chunks(LANES).enumerate() {
            let bar = best.bar(families[0].lowest);
            if perfect >= bar {
                break;
            }
            self.job.go_on()?;
            let hopeful =
                self.hopeful(simd, guesses, group, bar) & u64::MAX >> (LANES - families.len());
            for family in ones(hopeful).map(|lane| &families[lane]) {
                if self.count > 4096 {
                    self.job.go_on()?;
                }
                if perfect < best.bar(family.lowest) && self.twins.allow(family.colors) {
                    self.family(simd, guesses, family, best);
                }
            }
        }
        Ok(())
    }

    /// A bit for each family of a group that may cost less than `bar`.
    #[inline(always)]
    fn hopeful<S: Simd>(&self, simd: S, guesses: &Anagrams, group: usize, bar: u64) -> u64 {
        let lowest = guesses.lowest.as_ref().filter(|_| !self.probes.is_empty());
        let (Some(columns), Ok(bar)) = (lowest, u8::try_from(bar)) else { return u64::MAX };
        let families = columns.groups().nth(group).expect("it has every family");
        hopeful_families(simd, (columns, families), &self.probes, self.measure, bar)
    }

    #[inline(always)]
    fn family<S: Simd>(&mut self, simd: S, guesses: &Anagrams, family: &Family, best: &mut Best) {
        let pegs = self.job.rules.pegs();
        let sizes = &self.classify(simd, family)[..=pegs];
        let floor = self.floor(sizes);
        for block in family.blocks.clone() {
            let codes = &guesses.codes[block];
            if floor >= best.bar(codes[0]) {
                break;
            }
            if let Some(bitmaps) = &mut self.bitmaps {
                if block == family.blocks.start {
                    bitmaps.turn_to(&self.members);
                }
                let mut distinct = codes.chunk_by(Code::eq).map(|same| same[0]);
                if distinct.all(|guess| bitmaps.rule_out(guess, sizes, best.bar(guess))) {
                    self.job.branches.take(Branch::RuledOutByBitmaps);
                    continue;
                }
            }
            let places = &guesses.places[block * pegs..][..pegs];
            if let Some((cost, lane)) = self.least(simd, places, sizes, floor, best.bar(codes[0]))
                && cost < best.bar(codes[lane])
            {
                *best = Best { cost, guess: codes[lane], yields_ties: true };
            }
        }
    }

    /// Returns the size of each class.
    #[inline(always)]
    fn classify<S: Simd>(&mut self, simd: S, family: &Family) -> [u32; CLASSES] {
        let (mut sizes, mut left) = ([0; CLASSES], self.count);
        for (chunks, members) in self.columns.groups().zip(&mut self.members) {
            let matches = self.columns.matches(simd, chunks, &family.probe);
            let real = u64::MAX >> LANES.saturating_sub(left);
            for class in 0..=self.job.rules.pegs().min(MAX_PEGS) {
                members[class] = matches.simd_eq(class as u8).to_bitmask() & real;
                sizes[class] += members[class].count_ones();
            }
            left = left.saturating_sub(LANES);
        }
        sizes
    }

    /// The least that a family can cost.
    #[inline(always)]
    fn floor(&self, sizes: &[u32]) -> u64 {
        let mut floor = 0;
        for (matches, &size) in sizes.iter().enumerate() {
            floor =
                self.measure.join(floor, self.measure.floor(size, self.most_parts[matches].into()));
        }
        floor
    }

    /// The least cost in a block, and the first lane that has it. It may be none if it reaches `bar`.
    #[inline(always)]
    fn least<S: Simd>(
        &mut self,
        simd: S,
        places: &[Lanes],
        sizes: &[u32],
        floor: u64,
        bar: u64,
    ) -> Option<(u64, usize)> {
        let screen = Screen {
            secrets: &self.secrets,
            members: &self.members,
            sizes,
            most_parts: &self.most_parts,
        };
        let (base, bytes) = match (self.measure, u8::try_from(bar)) {
            (Measure::Largest, Ok(bar)) => (0, screen.largest_parts(simd, places, bar)?),
            (Measure::Surplus, _) if places.len() < 8 => (
                floor,
                screen.lacking_parts(simd, places, (bar - floor).min(u8::MAX.into()) as u8)?,
            ),
            _ => {
                let classes = &self.in_order(sizes)[..sizes.len()];
                return self.costs(simd, places, classes, bar)?.into_iter().zip(0..).min();
            }
        };
        let least = bytes.reduce_min();
        Some((base + u64::from(least), bytes.simd_eq(least).to_bitmask().trailing_zeros() as usize))
    }

    /// The largest class goes first, as it tells the most, and a block is dropped early.
    #[inline(always)]
    fn in_order(&self, sizes: &[u32]) -> [Class; CLASSES] {
        let class =
            |matches| Class { matches, size: sizes.get(matches).map_or(0, |it| *it), rest: 0 };
        let mut classes: [Class; CLASSES] = std::array::from_fn(class);
        classes[..sizes.len()].sort_unstable_by_key(|class| Reverse(class.size));
        let mut rest = 0;
        for class in classes[..sizes.len()].iter_mut().rev() {
            class.rest = rest;
            rest = self
                .measure
                .join(rest, self.measure.floor(class.size, self.most_parts[class.matches].into()));
        }
        classes
    }

    /// The cost of each guess of a block; none once it is clear that all reach `bar`.
    #[inline(always)]
    fn costs<S: Simd>(
        &mut self,
        simd: S,
        places: &[Lanes],
        classes: &[Class],
        bar: u64,
    ) -> Option<[u64; BLOCK]> {
        let (mut costs, mut least) = ([0; BLOCK], 0);
        for class in classes.iter().filter(|class| class.size > 0) {
            match self.measure {
                Measure::Largest if u64::from(class.size) <= least => continue,
                _ if class.size == 1 || class.matches == 0 => {
                    self.measure.add_parts(&mut costs, &[class.size; BLOCK])
                }
                _ => {
                    for sizes in &self.part_sizes(simd, places, class)[..=class.matches] {
                        self.measure.add_parts(&mut costs, sizes);
                    }
                }
            }
            // Signed, because that is the comparison which AVX2 has.
            least = costs.iter().fold(i64::MAX, |least, &cost| least.min(cost as i64)) as u64;
            if self.measure.join(least, class.rest) >= bar {
                return None;
            }
        }
        Some(costs)
    }

    /// For each number of exact matches, how many secrets of a class each guess gives it.
    #[inline(always)]
    fn part_sizes<S: Simd>(
        &mut self,
        simd: S,
        places: &[Lanes],
        class: &Class,
    ) -> [[u32; BLOCK]; CLASSES] {
        let (mut sizes, mut batch) = ([[0; BLOCK]; CLASSES], 0);
        for (members, secrets) in self.members.iter().zip(self.secrets.chunks(LANES)) {
            if batch + members[class.matches].count_ones() as usize > self.exacts.len() {
                self.job.branches.take(Branch::FullBatch);
                count_into(simd, &self.exacts[..batch], &mut sizes[..=class.matches]);
                batch = 0;
            }
            each_exact(
                simd,
                places,
                secrets,
                members[class.matches],
                #[inline(always)]
                |exact| {
                    self.exacts[batch] = exact.to_array();
                    batch += 1;
                },
            );
        }
        count_into(simd, &self.exacts[..batch], &mut sizes[..=class.matches]);
        sizes
    }
}

#[inline(always)]
fn count_into<S: Simd>(simd: S, exacts: &[Lanes], sizes: &mut [[u32; BLOCK]]) {
    for (wanted, sizes) in (0u8..).zip(sizes) {
        let mut counts = u8x32::splat(simd, 0);
        for exact in exacts {
            counts -=
                u8x32::load_array_ref(simd, exact).simd_eq(wanted).to_vector().cast_unsigned();
        }
        sizes.iter_mut().zip(counts.to_array()).for_each(|(size, count)| *size += u32::from(count));
    }
}
