//! A set of secrets, split by the answers to one guess.

use fearless_simd::dispatch;
use smallvec::{SmallVec, smallvec};

use super::columns::{Chunk, Columns, Probe, WIN, bytes, score_of, slot_count};
use crate::mastermind::search::job::Job;
use crate::mastermind::{Code, Score};

/// Most parts are single secrets, which should not each be allocated.
pub type Part = SmallVec<[Code; 4]>;

/// So few secrets are scored sooner than they are turned into columns.
const ONE_BY_ONE: usize = 8;

/// The parts that `guess` leaves to be solved, by rising score; each keeps the order of `secrets`.
pub fn split(job: &Job, secrets: &[Code], guess: Code) -> Vec<(Score, Part)> {
    if secrets.len() <= ONE_BY_ONE {
        return split_few(job, secrets, guess);
    }
    let (columns, probe) =
        (Columns::new(job.level, &job.rules, secrets), Probe::guess(&job.rules, guess));
    let mut row = vec![Chunk::ZERO; columns.width()];
    dispatch!(job.level, simd => columns.score_row(simd, &probe, &mut row));
    let mut parts = vec![Part::new(); slot_count(job.rules.pegs())];
    for (&secret, slot) in secrets.iter().zip(bytes(&row, secrets.len())) {
        parts[usize::from(slot)].push(secret);
    }
    let open = (0..).zip(parts).filter(|(slot, part)| *slot != WIN && !part.is_empty());
    let mut parts: Vec<_> = open.map(|(slot, part)| (score_of(&job.rules, slot), part)).collect();
    parts.sort_unstable_by_key(|&(score, _)| score);
    parts
}

fn split_few(job: &Job, secrets: &[Code], guess: Code) -> Vec<(Score, Part)> {
    let mut parts: Vec<(Score, Part)> = Vec::with_capacity(secrets.len());
    for &secret in secrets.iter().filter(|&&secret| secret != guess) {
        let score = job.rules.score(guess, secret);
        match parts.binary_search_by_key(&score, |(score, _)| *score) {
            Ok(known) => parts[known].1.push(secret),
            Err(place) => parts.insert(place, (score, smallvec![secret])),
        }
    }
    parts
}
