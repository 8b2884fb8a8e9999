//! How many outbreaks the next infection causes after a turn, without playing each one out.
//!
//! Who breaks out depends only on how many levels each city has room for, and treating only adds
//! room. So only the cities that can break out before the turn need to be looked at.

use rustc_hash::FxHashMap;

use super::{Board, CityId, MAX_LEVEL, VirusId};

/// The cities that some infections can set off, all counting the same levels.
pub(super) struct Hotspot {
    /// The cities that are infected first.
    starts: Vec<CityId>,
    /// How many levels each city of the board takes before it breaks out.
    room: Vec<u8>,
    /// The cities that break out in some chain when nothing is treated.
    at_risk: Vec<bool>,
    known: FxHashMap<Vec<CityId>, u64>,
}

impl Hotspot {
    pub fn new(board: &Board, virus: VirusId, starts: Vec<CityId>) -> Self {
        let room: Vec<u8> =
            board.cities().map(|city| MAX_LEVEL - board.load(city, virus)).collect();
        let hotspot =
            Self { starts, at_risk: vec![false; room.len()], room, known: FxHashMap::default() };
        let mut at_risk = hotspot.at_risk.clone();
        hotspot.each_chain(board, |chain, _| {
            chain.iter().for_each(|city| at_risk[city.index()] = true)
        });
        Self { at_risk, ..hotspot }
    }

    /// The outbreaks over all starts, after a level is removed from each of `treated`.
    pub fn outbreaks(&mut self, board: &Board, treated: impl Iterator<Item = CityId>) -> u64 {
        let treated: Vec<CityId> = treated.filter(|city| self.at_risk[city.index()]).collect();
        if let Some(&outbreaks) = self.known.get(&treated) {
            return outbreaks;
        }
        let mut outbreaks = 0;
        treated.iter().for_each(|city| self.room[city.index()] += 1);
        self.each_chain(board, |chain, starts| outbreaks += (chain.len() * starts) as u64);
        treated.iter().for_each(|city| self.room[city.index()] -= 1);
        self.known.insert(treated, outbreaks);
        outbreaks
    }

    /// Visits each chain with its number of starts. Full cities that touch all set off the same one.
    fn each_chain(&self, board: &Board, mut visit: impl FnMut(&[CityId], usize)) {
        let (mut waiting, mut hits) = (vec![false; self.room.len()], vec![0; self.room.len()]);
        self.starts.iter().for_each(|city| waiting[city.index()] = self.room[city.index()] == 0);
        for &start in &self.starts {
            if waiting[start.index()] {
                let is_full = |city: CityId, hits| hits == 1 && self.room[city.index()] == 0;
                let cluster = spread(board, start, &mut hits, is_full);
                let starts = cluster
                    .iter()
                    .filter(|city| std::mem::take(&mut waiting[city.index()]))
                    .count();
                let overflows = |city: CityId, hits| hits == u32::from(self.room[city.index()]) + 1;
                visit(&spread(board, start, &mut hits, overflows), starts);
            }
        }
    }
}

/// The cities that join in from `start`, each at the hit that `joins` names. `hits` stays all zero.
fn spread(
    board: &Board,
    start: CityId,
    hits: &mut [u32],
    joins: impl Fn(CityId, u32) -> bool,
) -> Vec<CityId> {
    let (mut joined, mut next) = (vec![start], 0);
    while let Some(&city) = joined.get(next) {
        next += 1;
        for &neighbour in board.neighbours(city).iter().filter(|&&neighbour| neighbour != start) {
            hits[neighbour.index()] += 1;
            if joins(neighbour, hits[neighbour.index()]) {
                joined.push(neighbour);
            }
        }
    }
    joined.iter().flat_map(|&city| board.neighbours(city)).for_each(|city| hits[city.index()] = 0);
    joined
}
