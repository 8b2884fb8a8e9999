//! Guesses laid out by their families.
//!
//! Within a family, exact plus misplaced is worked out once and bounds the whole family. Only the exact
//! matches are left to count for each guess.

use std::ops::Range;

use crate::mastermind::search::job::Job;
use crate::mastermind::search::kernels::columns::{Columns, LANES, Probe};
use crate::mastermind::search::kernels::family::families;
use crate::mastermind::{Code, Rules};

pub const BLOCK: usize = 32;

pub struct Family {
    pub lowest: Code,
    /// A bit for each colour in it.
    pub colors: u16,
    pub probe: Probe,
    pub blocks: Range<usize>,
}

/// Families by their lowest code; the codes of each in rising order, in blocks of 32.
pub struct Anagrams {
    pub families: Vec<Family>,
    /// A short block is filled up with its last code.
    pub codes: Vec<[Code; BLOCK]>,
    /// For each block, the colours in each place.
    pub places: Vec<[u8; BLOCK]>,
    /// The families' lowest codes, if they are enough to be worth scoring side by side.
    pub lowest: Option<Columns>,
}

impl Anagrams {
    pub fn new(job: &Job, codes: &[Code]) -> Self {
        let rules = &job.rules;
        let mut anagrams =
            Self { families: Vec::new(), codes: Vec::new(), places: Vec::new(), lowest: None };
        for family in families(rules, codes.iter().copied()) {
            anagrams.add(rules, &family);
        }
        if anagrams.families.len() > LANES {
            let lowest: Vec<Code> = anagrams.families.iter().map(|family| family.lowest).collect();
            anagrams.lowest = Some(Columns::new(job.level, rules, &lowest));
        }
        anagrams
    }

    fn add(&mut self, rules: &Rules, family: &[Code]) {
        let (first, lowest) = (self.codes.len(), family[0]);
        for block in family.chunks(BLOCK) {
            let codes: [Code; BLOCK] = std::array::from_fn(|lane| block[lane.min(block.len() - 1)]);
            let place = |place| codes.map(|code| code.color(rules.pegs(), place));
            self.places.extend((0..rules.pegs()).map(place));
            self.codes.push(codes);
        }
        let colors = lowest.color_set(rules.pegs());
        self.families.push(Family {
            lowest,
            colors,
            probe: Probe::guess(rules, lowest),
            blocks: first..self.codes.len(),
        });
    }
}
