//! The heuristics' vector kernel: which of many guesses splits a set of secrets best.

use std::cmp::Reverse;

use fearless_simd::{dispatch, prelude::*, u8x32};

use super::anagrams::{Anagrams, BLOCK, Family};
use super::measure::Measure;
use super::screen::{CLASSES, Lanes, Screen, Secret, each_exact, hopeful_families};
use crate::bits::ones;
use crate::mastermind::search::branch::Branch;
use crate::mastermind::search::job::Job;
use crate::mastermind::search::kernels::columns::{Columns, LANES, Probe};
use crate::mastermind::search::kernels::symmetry::Twins;
use crate::mastermind::{Code, MAX_PEGS};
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

pub struct Scan<'a> {
    job: &'a Job,
    measure: &'a Measure,
    twins: Twins,
    count: usize,
    columns: Columns,
    secrets: Vec<Secret>,
    /// The same again, if they are so few that families can be screened.
    probes: Vec<Probe>,
    /// For each 64 secrets, a bit mask of each class.
    members: Vec<[u64; CLASSES]>,
    /// Room for one batch of secrets.
    exacts: Vec<Lanes>,
}

impl<'a> Scan<'a> {
    pub fn new(job: &'a Job, measure: &'a Measure, secrets: &[Code]) -> Self {
        let widened = |code: &Code| {
            let mut places = [0; MAX_PEGS];
            let colors = code.colors(job.rules.pegs()).map(|color| u32::from_ne_bytes([color; 4]));
            places.iter_mut().zip(colors).for_each(|(place, color)| *place = color);
            places
        };
        let has_screen = matches!(measure, Measure::Largest | Measure::Surplus)
            && secrets.len() <= job.thresholds.batch;
        let screened = if has_screen { secrets } else { &[] };
        Self {
            probes: screened.iter().map(|&secret| Probe::secret(&job.rules, secret)).collect(),
            job,
            measure,
            twins: Twins::of(job.level, &job.rules, secrets),
            count: secrets.len(),
            columns: Columns::new(job.level, &job.rules, secrets),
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
        let perfect = self.measure.perfect(self.count as u32);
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
            let places = &guesses.places[block * pegs..][..pegs];
            if !self.passes_screen(simd, places, sizes, floor, best.bar(codes[0])) {
                continue;
            }
            let classes = &self.in_order(sizes)[..=pegs];
            let Some(costs) = self.costs(simd, places, classes, best.bar(codes[0])) else {
                continue;
            };
            for (cost, &guess) in costs.into_iter().zip(codes) {
                if cost < best.bar(guess) {
                    *best = Best { cost, guess, yields_ties: true };
                }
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

    /// The least that a family can cost, as a class with `n` matches has at most `n + 1` parts.
    #[inline(always)]
    fn floor(&self, sizes: &[u32]) -> u64 {
        let mut floor = 0;
        for (matches, &size) in sizes.iter().enumerate() {
            floor = self.measure.join(floor, self.measure.floor(size, matches as u32 + 1));
        }
        floor
    }

    #[inline(always)]
    fn passes_screen<S: Simd>(
        &self,
        simd: S,
        places: &[Lanes],
        sizes: &[u32],
        floor: u64,
        bar: u64,
    ) -> bool {
        let screen = Screen { secrets: &self.secrets, members: &self.members, sizes };
        match (self.measure, u8::try_from(bar), u8::try_from(bar - floor)) {
            (Measure::Largest, Ok(bar), _) => screen.may_stay_below(simd, places, bar),
            (Measure::Surplus, _, Ok(room)) if places.len() < 8 => {
                screen.may_lack_fewer(simd, places, room)
            }
            _ => true,
        }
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
            rest =
                self.measure.join(rest, self.measure.floor(class.size, class.matches as u32 + 1));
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
                    self.add_parts(&mut costs, [class.size; BLOCK])
                }
                _ => {
                    for sizes in &self.part_sizes(simd, places, class)[..=class.matches] {
                        self.add_parts(&mut costs, *sizes);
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

    #[inline(always)]
    fn add_parts(&self, costs: &mut [u64; BLOCK], sizes: [u32; BLOCK]) {
        for (cost, size) in costs.iter_mut().zip(sizes) {
            *cost = self.measure.join(*cost, self.measure.part(size));
        }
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
