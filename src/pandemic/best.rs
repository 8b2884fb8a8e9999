//! Ranks a player's turns by the outbreaks that they leave possible.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::hotspot::Hotspot;
use super::{Board, CityId, Error, MAX_PLANNED_CITIES, RuleSet, Turn, VirusId};

/// A turn, with the danger that it leaves.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Plan {
    /// The first of the turns that lead to this outcome.
    pub turn: Turn,
    /// The outbreaks, chains included, that the next infection causes on average.
    pub expected_outbreaks: f64,
}

impl Board {
    /// The `top` best outcomes of a turn, if one of `next` is infected after it, drawn evenly.
    ///
    /// The fewest expected outbreaks come first, then the fewest levels left, then the order of
    /// [`turns`](Self::turns).
    pub fn best_turns(
        &self,
        start: CityId,
        actions: usize,
        next: impl IntoIterator<Item = CityId>,
        top: usize,
    ) -> Result<Vec<Plan>, Error> {
        if self.cities().len() > MAX_PLANNED_CITIES {
            return Err(Error::TooManyCitiesToPlan);
        }
        let next: BTreeSet<CityId> = next.into_iter().collect();
        let (outcomes, mut danger) = (self.outcomes(start, actions)?, Danger::new(self, &next));
        // Many outcomes differ only in where the player stands.
        let mut known = vec![None; outcomes.treatments()];
        let mut ranked: Vec<_> = (0..outcomes.count())
            .map(|outcome| {
                let (number, treated) = outcomes.treated(outcome);
                (
                    *known[number].get_or_insert_with(|| danger.after(treated)),
                    Reverse(treated.len()),
                    outcome,
                )
            })
            .collect();
        ranked.sort_unstable();
        let draws = next.len().max(1) as f64;
        let plan = |(outbreaks, _, outcome)| Plan {
            turn: outcomes.turn(outcome),
            expected_outbreaks: outbreaks as f64 / draws,
        };
        Ok(ranked.into_iter().take(top).map(plan).collect())
    }
}

/// The outbreaks that infecting each of some cities would cause, added up.
struct Danger<'a> {
    board: &'a Board,
    /// By the virus whose levels count; the exam counts all together.
    hotspots: BTreeMap<Option<VirusId>, Hotspot>,
    untreated: u64,
}

impl<'a> Danger<'a> {
    fn new(board: &'a Board, next: &BTreeSet<CityId>) -> Self {
        let mut starts = BTreeMap::<_, Vec<CityId>>::new();
        for &city in next.iter().filter(|&&city| board.is_full(city, board.native_virus(city))) {
            starts.entry(counted(board, board.native_virus(city))).or_default().push(city);
        }
        let hotspot = |(key, starts): (_, Vec<CityId>)| {
            (key, Hotspot::new(board, board.native_virus(starts[0]), starts))
        };
        let mut hotspots: BTreeMap<_, _> = starts.into_iter().map(hotspot).collect();
        let untreated =
            hotspots.values_mut().map(|it| it.outbreaks(board, std::iter::empty())).sum();
        Self { board, hotspots, untreated }
    }

    fn after(&mut self, treated: &[(CityId, VirusId)]) -> u64 {
        let (board, mut outbreaks) = (self.board, self.untreated);
        for key in treated.iter().map(|&(_, virus)| counted(board, virus)).collect::<BTreeSet<_>>()
        {
            let Some(hotspot) = self.hotspots.get_mut(&key) else { continue };
            let cities = treated
                .iter()
                .filter(|&&(_, virus)| counted(board, virus) == key)
                .map(|&(city, _)| city);
            outbreaks -=
                hotspot.outbreaks(board, std::iter::empty()) - hotspot.outbreaks(board, cities);
        }
        outbreaks
    }
}

fn counted(board: &Board, virus: VirusId) -> Option<VirusId> {
    (board.rules() == RuleSet::Board).then_some(virus)
}
