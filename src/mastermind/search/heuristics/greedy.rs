//! A tree in which each guess is the best by a measure.

use rayon::prelude::*;

use super::anagrams::Anagrams;
use super::measure::Measure;
use super::scan::{Best, Scan};
use crate::mastermind::search::job::Job;
use crate::mastermind::search::kernels::parts::split;
use crate::mastermind::{Code, Node, Score};
use crate::progress::Stopped;

/// Smaller sets are not worth handing to another thread.
const SHARED_FROM: usize = 64;
/// So few secrets are mostly told apart by one of them, which is found before a scan is set up.
const FEW: usize = 7;

pub struct Greedy<'a> {
    job: &'a Job,
    /// None takes the lowest code that fits.
    measure: Option<Measure>,
    /// Every code of the game, if any may be guessed.
    all: Option<Anagrams>,
}

impl<'a> Greedy<'a> {
    pub fn new(job: &'a Job, measure: Option<Measure>) -> Self {
        let all = || Anagrams::new(job, &job.rules.codes().collect::<Vec<_>>());
        Self { job, all: (!job.consistent && measure.is_some()).then(all), measure }
    }

    pub fn tree(&self, first: Option<Code>) -> Result<Node, Stopped> {
        let secrets: Vec<Code> = self.job.rules.codes().collect();
        self.job.monitor.progress.begin(secrets.len());
        self.subtree(&secrets, first)
    }

    fn subtree(&self, secrets: &[Code], fixed: Option<Code>) -> Result<Node, Stopped> {
        if let [only] = *secrets {
            return Ok(Node::new(only, Vec::new()));
        }
        self.job.go_on()?;
        let guess = fixed.map_or_else(|| self.guess(secrets), Ok)?;
        let parts = split(self.job, secrets, guess);
        let branch = |(score, part): &(_, Vec<Code>)| Ok((*score, self.subtree(part, None)?));
        if secrets.len() < SHARED_FROM {
            return Ok(Node::new(guess, parts.iter().map(branch).collect::<Result<_, _>>()?));
        }
        let next = parts.par_iter().with_max_len(1).map(branch).collect::<Result<_, _>>()?;
        let shared = parts.iter().map(|(_, part)| part.len()).filter(|&size| size >= SHARED_FROM);
        self.job.monitor.progress.advance(secrets.len() - shared.sum::<usize>())?;
        Ok(Node::new(guess, next))
    }

    /// The candidates go first, so that another code has to be strictly better.
    pub fn guess(&self, secrets: &[Code]) -> Result<Code, Stopped> {
        let measure = match &self.measure {
            Some(measure) if secrets.len() > 2 => measure,
            _ => return Ok(secrets[0]),
        };
        if secrets.len() <= FEW
            && let Some(&guess) = secrets.iter().find(|it| self.separates(secrets, **it))
        {
            return Ok(guess);
        }
        let mut scan = Scan::new(self.job, measure, secrets);
        let mut best = Best { cost: u64::MAX, guess: secrets[0], yields_ties: false };
        if self.all.is_none() || secrets.len() < self.job.rules.code_count() {
            scan.improve(&Anagrams::new(self.job, secrets), &mut best)?;
        }
        if let Some(all) = &self.all {
            best.yields_ties = false;
            scan.improve(all, &mut best)?;
        }
        Ok(best.guess)
    }

    /// No measure likes any guess better than one that leaves each secret alone.
    fn separates(&self, secrets: &[Code], guess: Code) -> bool {
        let mut seen = 0u128;
        secrets.iter().all(|&secret| {
            let Score { exact, misplaced } = self.job.rules.score(guess, secret);
            let answer = 1 << (9 * exact + misplaced);
            let is_new = seen & answer == 0;
            seen |= answer;
            is_new
        })
    }
}
