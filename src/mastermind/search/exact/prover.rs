//! Writes down why a game costs at least a bound, in the steps that `mastermind::proof` checks.
//!
//! The search says how much of a bound each part can bear. What the checker finds by itself, the floors
//! by size and by a part's own reach, needs no step. Every other floor gets one, and so on down.

use std::cmp::Reverse;
use std::fmt::Write;
use std::sync::Mutex;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::cost::Depth;
use super::memo::Key;
use super::partition::Partition;
use super::score_table::{Rows, Set};
use super::survey::{Survey, own_reach};
use super::trial::Trial;
use super::{Exact, Purpose};
use crate::mastermind::search::job::Job;
use crate::mastermind::search::kernels::columns::score_of;
use crate::mastermind::search::kernels::symmetry::{Relabelling, Symmetry};
use crate::mastermind::{Code, Rules};
use crate::progress::Stopped;

/// The bounds on the way, in thousandths below the goal, so that a stopped proof has one to show.
const STAGES: [u64; 5] = [100, 50, 20, 8, 0];

/// The lines of a proof after its first, and the bound that they give.
pub struct Steps {
    pub text: String,
    pub bound: u64,
}

/// Why a bound was not proven.
enum Halt {
    Stopped,
    /// Some strategy is below it.
    False,
}

impl From<Stopped> for Halt {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

#[derive(Default)]
struct Written {
    text: String,
    count: usize,
    /// By normal form: the bound, and the relabelling that leads there from the set of its step.
    proven: FxHashMap<Key, (u32, Relabelling)>,
}

struct Prover<'a> {
    exact: Exact<'a>,
    written: Mutex<Written>,
}

/// A set whose step has been written, with what its guesses have in common.
#[derive(Clone, Copy)]
struct Goal<'a> {
    step: usize,
    set: Set<'a>,
    depth: Depth,
    reach: u32,
    bound: u32,
}

/// Proves as much of `goal` as is true, or as it can before it is stopped.
pub fn prove(job: &Job, first: Option<Code>, depth: Depth, goal: u64) -> Steps {
    let prover = Prover { exact: Exact::new(job), written: Mutex::default() };
    let size = job.rules.code_count() as u32;
    let by_size = prover.exact.size_floor(size, depth, prover.exact.widest_reach()).cost;
    let (mut bound, mut length) = (u64::from(by_size).min(goal), 0);
    for (index, below) in STAGES.into_iter().enumerate() {
        let next = goal - goal * below / 1000;
        job.monitor.progress.part(index, STAGES.len()).begin(1);
        if next > bound {
            let Ok(()) = prover.whole_game(first, depth, next as u32) else { break };
            (bound, length) = (next, prover.written().text.len());
        }
    }
    let mut text = std::mem::take(&mut prover.written().text);
    text.truncate(length);
    Steps { text, bound }
}

impl Prover<'_> {
    fn written(&self) -> std::sync::MutexGuard<'_, Written> {
        self.written.lock().expect("no thread panics while it writes")
    }

    fn whole_game(&self, first: Option<Code>, depth: Depth, bound: u32) -> Result<(), Halt> {
        let table = self.exact.table(self.exact.job.rules.codes().collect())?;
        let set = Set { table: &table, rows: &table.all_rows() };
        let Some(first) = first else { return self.set(set, depth, bound, "all") };
        let step = self.written().add("all 0");
        let column = table.guesses().iter().position(|&it| it == first).expect("it is a code");
        self.guesses(Goal { step, set, depth, reach: self.exact.widest_reach(), bound }, &[column])
    }

    /// `name` is how its line begins.
    fn set(&self, set: Set, depth: Depth, bound: u32, name: &str) -> Result<(), Halt> {
        let (job, codes) = (self.exact.job, Vec::from_iter(set.codes()));
        job.go_on()?;
        if !self.is_new(&codes, depth, bound, name) {
            return Ok(());
        }
        self.exact.on_fitting_table(set, Purpose::Search, |set| {
            let (reach, unsettled) = self.exact.below(set, bound);
            let mut columns = Vec::from_iter(unsettled.into_iter().map(|(_, column)| column));
            // A palette leaves out guesses that only a relabelling accounts for.
            let is_worth_it = !job.consistent
                || (codes.len() >= job.thresholds.symmetry_from && columns.len() > 3);
            let symmetries = if is_worth_it {
                Symmetry::of(job.level, &job.rules, &codes).relabellings()
            } else {
                Vec::new()
            };
            columns.retain(|&column| {
                let guess = set.table.guesses()[column];
                symmetries.iter().all(|it| it.image(job.rules.pegs(), guess) >= guess)
            });
            let listed: String = symmetries.iter().map(|it| spelled(&job.rules, it)).collect();
            let step = self.written().add(&format!("{name} {bound}{listed}"));
            Ok(self.guesses(Goal { step, set, depth, reach, bound }, &columns))
        })?
    }

    /// False if the set, or a relabelling of it, has a step with as high a bound. Then this one is its copy.
    fn is_new(&self, codes: &[Code], depth: Depth, bound: u32, name: &str) -> bool {
        let (rules, codes) = (&self.exact.job.rules, codes.iter().copied());
        let (key, to_normal) = Key::new(self.exact.job, codes, depth);
        let mut written = self.written();
        let Some(&(proven, other)) = written.proven.get(&key).filter(|it| it.0 >= bound) else {
            written.proven.insert(key, (bound, to_normal));
            return true;
        };
        if other != to_normal {
            written
                .add(&format!("{name} {proven} ={}", spelled(rules, &to_normal.then_undo(&other))));
        }
        false
    }

    fn guesses(&self, goal: Goal, columns: &[usize]) -> Result<(), Halt> {
        let tools = || {
            let trial = Trial::new(&self.exact, goal.set, goal.depth, goal.reach);
            (trial, Partition::new(goal.set))
        };
        let one = |(trial, partition): &mut (Trial, Partition), &column: &usize| {
            partition.split(self.exact.job, goal.set, column);
            self.guess(goal, column, partition, trial)
        };
        if goal.set.len() >= self.exact.job.thresholds.shared_from {
            return columns.par_iter().with_max_len(1).try_for_each_init(tools, one);
        }
        let mut tools = tools();
        columns.iter().try_for_each(|column| one(&mut tools, column))
    }

    /// Writes the steps for the parts that have to bear more than the checker sees.
    fn guess(
        &self,
        goal: Goal,
        column: usize,
        partition: &Partition,
        trial: &mut Trial,
    ) -> Result<(), Halt> {
        let (Goal { set, reach, bound, .. }, depth) = (goal, goal.depth.next());
        let by_size = |(slot, size)| (slot, size, self.exact.size_floor(size, depth, reach).cost);
        let (mut parts, mut rows) = (Vec::from_iter(partition.parts().map(by_size)), Rows::new());
        if parts.iter().any(|&(_, size, _)| size as usize == set.len()) {
            return Ok(());
        }
        parts.sort_by_key(|&(_, size, _)| Reverse(size));
        let mut cost = set.len() as u32 + parts.iter().map(|&(.., floor)| floor).sum::<u32>();
        for (slot, _, floor) in parts.iter_mut().filter(|&&mut (_, size, _)| size > 2) {
            if cost < bound {
                let own = self.by_own_reach(
                    partition.part(self.exact.job, set, *slot, &mut rows),
                    depth,
                    reach,
                )?;
                cost += own.saturating_sub(*floor);
                *floor = own.max(*floor);
            }
        }
        if cost >= bound {
            return Ok(());
        } else if trial.cost(column, || bound)?.is_some() {
            return Err(Halt::False);
        }
        // The smallest parts are the cheapest to prove, so they bear all that they can.
        let (rules, mut lacking) = (&self.exact.job.rules, bound - cost);
        for &(slot, _, floor) in parts.iter().rev() {
            let share = trial.floor_of(slot).saturating_sub(floor).min(lacking);
            if share > 0 {
                let (guess, score) = (set.table.guesses()[column], score_of(rules, slot as u8));
                let name = format!("{} {} {score}", goal.step, hexadecimal(rules, guess));
                self.set(
                    partition.part(self.exact.job, set, slot, &mut rows),
                    depth,
                    floor + share,
                    &name,
                )?;
                lacking -= share;
            }
        }
        assert_eq!(lacking, 0, "a trial that is given up has reached its limit");
        Ok(())
    }

    fn by_own_reach(&self, part: Set, depth: Depth, most: u32) -> Result<u32, Stopped> {
        let (job, size) = (self.exact.job, part.len() as u32);
        if part.len() > job.thresholds.surveyed_up_to {
            return Ok(0);
        }
        self.exact.on_fitting_table(part, Purpose::Look, |part| {
            let Some(cells) = part.cells() else { return Ok(0) };
            let reach = match own_reach(part, cells) {
                own if job.consistent || own >= size.min(most) => own,
                _ => Survey::reach(job, part, cells, size.min(most)),
            };
            Ok(self.exact.size_floor(size, depth, reach).cost)
        })
    }
}

impl Written {
    /// Returns the number of the step.
    fn add(&mut self, line: &str) -> usize {
        writeln!(self.text, "{line}").expect("a string takes all");
        self.count += 1;
        self.count - 1
    }
}

pub fn hexadecimal(rules: &Rules, code: Code) -> String {
    format!("{:01$x}", code.0, rules.pegs())
}

/// With a space before it.
fn spelled(rules: &Rules, by: &Relabelling) -> String {
    let places: String = by.places[..rules.pegs()].iter().map(usize::to_string).collect();
    let colors: String = by.colors[..rules.colors()].iter().map(|it| format!("{it:x}")).collect();
    format!(" {places}:{colors}")
}
