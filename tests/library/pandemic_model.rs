//! The board against a plain recursive model that shares no code with it.

use std::collections::BTreeSet;

use fejtoro::pandemic::{Action, Board, CityId, RuleSet, Turn};
use proptest::collection::vec;
use proptest::prelude::*;

const VIRUSES: usize = 3;

#[derive(Clone, Debug)]
pub struct Model {
    rules: RuleSet,
    native: Vec<usize>,
    links: Vec<(usize, usize)>,
    pub levels: Vec<[u8; VIRUSES]>,
}

impl Model {
    fn neighbours(&self, city: usize) -> BTreeSet<usize> {
        let ends = self.links.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
        ends.filter(|&(from, _)| from == city).map(|(_, to)| to).collect()
    }

    fn is_full(&self, city: usize, virus: usize) -> bool {
        3 == if self.rules == RuleSet::Exam {
            self.levels[city].iter().sum()
        } else {
            self.levels[city][virus]
        }
    }

    /// The cities that break out.
    pub fn infect(&mut self, city: usize) -> BTreeSet<usize> {
        let mut broken = BTreeSet::new();
        self.spread(city, self.native[city], &mut broken);
        broken
    }

    fn spread(&mut self, city: usize, virus: usize, broken: &mut BTreeSet<usize>) {
        if !self.is_full(city, virus) {
            self.levels[city][virus] += 1;
        } else if broken.insert(city) {
            let virus = if self.rules == RuleSet::Exam { self.native[city] } else { virus };
            self.neighbours(city).into_iter().for_each(|next| self.spread(next, virus, broken));
        }
    }

    /// Every turn: its actions in words, its last city, and the model after it.
    pub fn turns(&self, city: usize, actions: usize) -> Vec<(String, usize, Model)> {
        let mut next: Vec<_> = self
            .neighbours(city)
            .into_iter()
            .map(|to| (format!("c{to} "), to, self.clone()))
            .collect();
        for virus in (0..VIRUSES).filter(|&virus| self.levels[city][virus] > 0) {
            next.push((format!("v{virus} "), city, self.clone()));
            next.last_mut().unwrap().2.levels[city][virus] -= 1;
        }
        if actions == 0 || next.is_empty() {
            return vec![(String::new(), city, self.clone())];
        }
        let go_on = |(first, city, model): (String, usize, Model)| {
            model
                .turns(city, actions - 1)
                .into_iter()
                .map(move |(rest, city, end)| (format!("{first}{rest}"), city, end))
        };
        next.into_iter().flat_map(go_on).collect()
    }

    pub fn board(&self) -> (Board, Vec<CityId>) {
        let mut board = Board::new(self.rules);
        let named = self
            .native
            .iter()
            .enumerate()
            .map(|(city, virus)| (format!("c{city}"), format!("v{virus}")));
        let cities: Vec<_> =
            named.map(|(city, virus)| board.add_city(&city, &virus).unwrap()).collect();
        self.links.iter().for_each(|&(a, b)| board.link(cities[a], cities[b]).unwrap());
        for (&city, levels) in cities.iter().zip(&self.levels) {
            board
                .viruses()
                .zip(levels)
                .for_each(|(virus, &n)| board.set_level(city, virus, n).unwrap());
        }
        (board, cities)
    }
}

pub fn models() -> impl Strategy<Value = Model> {
    (VIRUSES..8usize, any::<bool>()).prop_flat_map(|(cities, exam)| {
        let cubes = vec((0..cities, prop_oneof![3 => Just(0), 1 => 0..VIRUSES]), 0..5 * cities);
        (vec((0..cities, 0..cities), 0..12), vec(0..VIRUSES, cities), cubes).prop_map(
            move |(mut links, mut native, cubes)| {
                links.retain(|(a, b)| a != b);
                native[..VIRUSES].copy_from_slice(&[0, 1, 2]);
                let rules = if exam { RuleSet::Exam } else { RuleSet::Board };
                let mut model = Model { rules, native, links, levels: vec![[0; VIRUSES]; cities] };
                for (city, virus) in cubes {
                    model.levels[city][virus] += u8::from(!model.is_full(city, virus));
                }
                model
            },
        )
    })
}

fn levels(board: &Board) -> Vec<[u8; VIRUSES]> {
    let viruses: Vec<_> = board.viruses().collect();
    board
        .cities()
        .map(|city| std::array::from_fn(|virus| board.level(city, viruses[virus])))
        .collect()
}

/// A turn in the model's terms: its actions, its last city and the levels after it.
pub fn described(board: &Board, turn: &Turn) -> (String, usize, Vec<[u8; VIRUSES]>) {
    let word = |&action| match action {
        Action::Treat(virus) => format!("{} ", board.virus_name(virus)),
        Action::Travel(city) => format!("{} ", board.city_name(city)),
        _ => unreachable!(),
    };
    let mut after = board.clone();
    for (city, virus, level) in turn.remaining(board) {
        after.set_level(city, virus, level).unwrap();
    }
    let city = board.cities().position(|city| city == turn.city()).unwrap();
    (turn.actions().iter().map(word).collect(), city, levels(&after))
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn outbreaks_agree(start in models()) {
        for city in 0..start.levels.len() {
            let ((mut board, cities), mut model) = (start.board(), start.clone());
            let events = board.infect(cities[city]);
            let mut broken: Vec<_> = events.iter().filter(|it| it.outbreak).map(|it| it.city).collect();
            broken.sort();
            prop_assert_eq!(broken, model.infect(city).into_iter().map(|city| cities[city]).collect::<Vec<_>>());
            prop_assert!(events.is_sorted_by_key(|event| event.wave));
            for (ours, plain) in levels(&board).into_iter().zip(&model.levels) {
                // Under the exam's rules the order decides which virus takes a city's last free place.
                let contested = model.rules == RuleSet::Exam && plain.iter().sum::<u8>() == 3;
                prop_assert!(ours == *plain || (contested && ours.iter().sum::<u8>() == 3));
            }
        }
    }

    #[test]
    fn turns_and_outcomes_agree(model in models(), actions in 0..5usize) {
        let (board, cities) = model.board();
        let mut plain: Vec<_> = model.turns(0, actions).into_iter().map(|(words, city, end)| (words, city, end.levels)).collect();
        let listed: Vec<_> = board.turns(cities[0], actions).unwrap().map(|turn| described(&board, &turn)).collect();
        let mut seen = BTreeSet::new();
        let firsts: Vec<_> = listed.iter().filter(|(_, city, levels)| seen.insert((city, levels))).cloned().collect();
        let outcomes = board.outcomes(cities[0], actions).unwrap();
        prop_assert_eq!(outcomes.turns().map(|turn| described(&board, &turn)).collect::<Vec<_>>(), firsts);
        prop_assert_eq!(outcomes.turn_count(), Ok(plain.len() as u128));
        let mut listed = listed.clone();
        listed.sort();
        plain.sort();
        prop_assert_eq!(listed, plain);
    }
}
