//! The guesses that get a column in a table when any code is allowed.

use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock};

use rustc_hash::FxHashMap;

use crate::mastermind::Code;
use crate::mastermind::search::branch::Branch;
use crate::mastermind::search::job::Job;
use crate::mastermind::search::kernels::columns::{Columns, LANES};
use crate::mastermind::search::kernels::family::families;
use crate::mastermind::search::kernels::symmetry::Twins;

/// The guesses for secrets of certain colours, family by family.
pub struct Palette {
    pub codes: Vec<Code>,
    /// Each family's colour counts, which rise, and its columns.
    families: Vec<(u64, Range<usize>)>,
    columns: OnceLock<(Columns, Columns)>,
}

impl Palette {
    fn new(job: &Job, all: &[Vec<Code>], present: u16) -> Self {
        let (pegs, twins) = (job.rules.pegs(), Twins::absent(&job.rules, present));
        let (mut codes, mut families) = (Vec::new(), Vec::new());
        for family in all {
            let (lowest, start) = (family[0], codes.len());
            if twins.allow(lowest.color_set(pegs)) {
                // Only without repeats can a guess have two absent colours, whose order is then no matter.
                let is_lowest =
                    |code: &Code| job.rules.repeats() || twins.lowest(code.colors(pegs)) == *code;
                codes.extend(family.iter().copied().filter(is_lowest));
                families.push((lowest.color_counts(pegs), start..codes.len()));
            }
        }
        Self { codes, families, columns: OnceLock::new() }
    }

    /// The guesses on their side, and one of each family.
    pub fn columns(&self, job: &Job) -> &(Columns, Columns) {
        self.columns.get_or_init(|| {
            let firsts = Vec::from_iter(self.families.iter().map(|it| self.codes[it.1.start]));
            let turned = |codes| Columns::new(job.level, &job.rules, codes);
            (turned(&self.codes), turned(&firsts))
        })
    }

    pub fn column(&self, job: &Job, guess: Code) -> usize {
        let counts = guess.color_counts(job.rules.pegs());
        let (_, columns) = &self.families[self.families.partition_point(|it| it.0 < counts)];
        columns.start + self.codes[columns.clone()].partition_point(|&it| it < guess)
    }

    pub fn family_count(&self) -> usize {
        self.families.len()
    }

    /// The chunks that a family's columns lie in.
    #[inline(always)]
    pub fn chunks(&self, family: usize) -> Range<usize> {
        let (_, columns) = &self.families[family];
        columns.start / LANES..columns.end.div_ceil(LANES)
    }
}

#[derive(Default)]
pub struct Palettes {
    /// Every family, by its colour counts.
    all: OnceLock<Vec<Vec<Code>>>,
    by_colors: Mutex<FxHashMap<u16, Arc<Palette>>>,
}

impl Palettes {
    pub fn of(&self, job: &Job, secrets: impl Iterator<Item = Code>) -> Arc<Palette> {
        let pegs = job.rules.pegs();
        let present = secrets.fold(0, |colors, secret| colors | secret.color_set(pegs));
        let all = self.all.get_or_init(|| {
            let mut all = families(&job.rules, job.rules.codes());
            all.sort_unstable_by_key(|family| family[0].color_counts(pegs));
            all
        });
        let mut palettes = self.by_colors.lock().expect("no thread panics here");
        if palettes.len() > job.thresholds.palette_codes / job.rules.code_count() {
            job.branches.take(Branch::PaletteEviction);
            palettes.clear();
        }
        let new = || Arc::new(Palette::new(job, all, present));
        Arc::clone(palettes.entry(present).or_insert_with(new))
    }
}
