//! The scenarios that a student's class is tried on. What they should print comes from the library.

use super::reading::{Item, Names};
use crate::app::random::Random;
use crate::pandemic::scenario::{Call, Scenario};
use crate::pandemic::{Board, Grouping};

/// The sheet's own names first, in case a class knows no others.
const CITIES: [&str; 7] = ["London", "Budapest", "Peking", "New York", "Madrid", "Tokio", "Kairo"];
const VIRUSES: [&str; 3] = ["CODA-45", "H1N1", "SARS-CoV-2"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Example,
    Outbreak,
    Chain,
}

/// A case as its group, the rule that it is about, each city's virus, the links, and the moves:
/// a digit infects that city, `-` and a digit treats its own virus there, `~` and a digit treats
/// the first city's virus there, and `?` prints the state.
type Sketch = (Group, &'static str, &'static str, &'static str, &'static str);

/// No outbreak case has a chain. In chain cases there is one virus and, but for the last two, no
/// cycle among the cities that break out: only there do all fair readings of the sheet agree.
const SKETCHES: [Sketch; 14] = [
    (Group::Outbreak, "spread", "01", "01", "0000?"),
    (Group::Outbreak, "both-ways", "01", "10", "0000?"),
    (Group::Outbreak, "spread", "010", "01 12", "0000?0?"),
    (Group::Outbreak, "treat", "01", "01", "000-00?-0-0?"),
    (Group::Outbreak, "treat", "01", "01", "00001~1?"),
    (Group::Outbreak, "total", "012", "01 12", "0000-011?1?"),
    (Group::Outbreak, "total", "0121", "01 21 13", "00002222-0-21?1?"),
    (Group::Chain, "chain", "000", "01 12", "0001110?"),
    (Group::Chain, "chain", "000", "10 21", "0001110?"),
    (Group::Chain, "again", "000", "01 12", "0001110?0?"),
    (Group::Chain, "chain", "0000", "01 02 13 23", "0001112220?"),
    (Group::Chain, "chain", "0000000", "01 12 23 34 25 46", "000111222333444551?"),
    (Group::Chain, "cycle", "000", "01 12 20", "0001112220?"),
    (Group::Chain, "cycle", "00000", "01 12 23 30 02 34", "0001112223330?"),
];

pub struct Case {
    pub group: Group,
    pub rule: &'static str,
    pub calls: Vec<Call>,
    /// What each `allapot_kiir` should list.
    pub states: Vec<Vec<Item>>,
    pub names: Names,
    /// On a cycle only an end is demanded, and no total above three.
    pub has_cycle: bool,
}

impl Case {
    fn new(group: Group, rule: &'static str, calls: Vec<Call>) -> Self {
        let (mut board, mut states) = (Board::default(), Vec::new());
        for call in &calls {
            call.apply(&mut board).expect("the cases are valid");
            if *call == Call::PrintState {
                let state = board.state(Grouping::City);
                let levels = state.groups().iter().flat_map(|(city, levels)| {
                    levels.iter().map(move |(virus, &level)| (city, virus, level))
                });
                states.push(
                    levels
                        .map(|(city, virus, level)| Item::new(city, virus, level.into()))
                        .collect(),
                );
            }
        }
        Self {
            group,
            rule,
            calls,
            states,
            names: Names { cities: &CITIES, viruses: &VIRUSES },
            has_cycle: rule == "cycle",
        }
    }

    pub fn main(&self) -> String {
        let calls: String = self.calls.iter().map(|call| format!("    p.{call};\n")).collect();
        format!("int main()\n{{\n    Pandemic p;\n{calls}    return 0;\n}}")
    }
}

/// The sheet's example first; within a group, the smallest first.
pub fn all(seed: u64) -> Vec<Case> {
    let example = Case::new(Group::Example, "example", Scenario::exam().calls().cloned().collect());
    let sketched = SKETCHES.map(|(group, rule, viruses, links, moves)| {
        Case::new(group, rule, calls(viruses, links, moves))
    });
    let mut random = Random::new(Some(seed));
    let drawn = std::iter::repeat_with(|| {
        Case::new(Group::Outbreak, "spread", without_chains(&mut random))
    });
    [example].into_iter().chain(sketched).chain(drawn.take(3)).collect()
}

fn calls(viruses: &str, links: &str, moves: &str) -> Vec<Call> {
    let number = |digit: u8| usize::from(digit - b'0');
    let city = |digit| CITIES[number(digit)].to_owned();
    let virus = |digit| VIRUSES[number(viruses.as_bytes()[number(digit)])].to_owned();
    let cities = (b'0'..).take(viruses.len()).map(|digit| Call::AddCity {
        city: city(digit),
        virus: virus(digit),
        coordinates: None,
    });
    let mut calls: Vec<Call> = cities
        .chain(
            links
                .split(' ')
                .map(|link| Call::Link(city(link.as_bytes()[0]), city(link.as_bytes()[1]))),
        )
        .collect();
    let mut moves = moves.bytes();
    while let Some(sign) = moves.next() {
        calls.extend(match sign {
            b'?' => Some(Call::PrintState),
            b'-' => {
                moves.next().map(|digit| Call::Treat { city: city(digit), virus: virus(digit) })
            }
            b'~' => moves.next().map(|digit| Call::Treat { city: city(digit), virus: virus(b'0') }),
            digit => Some(Call::Infect(city(digit))),
        });
    }
    calls
}

/// Random infections on one board, leaving out those that would start a chain.
fn without_chains(random: &mut Random) -> Vec<Call> {
    let (mut calls, mut board) = (calls("01201", "01 21 23 30 42", ""), Board::default());
    calls.iter().for_each(|call| _ = call.apply(&mut board));
    for _ in 0..20 {
        let (call, mut after) =
            (Call::Infect(CITIES[random.below(3) * random.below(3)].to_owned()), board.clone());
        let events = call.apply(&mut after).ok().flatten().unwrap_or_default();
        if events.iter().all(|event| event.wave == 0 || !event.outbreak) {
            board = after;
            calls.push(call);
        }
    }
    calls.push(Call::PrintState);
    calls
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_chain_cases_have_chains() {
        for case in (0..20).flat_map(all) {
            let mut board = Board::default();
            let events: Vec<_> = case
                .calls
                .iter()
                .filter_map(|call| call.apply(&mut board).unwrap())
                .flatten()
                .collect();
            assert_eq!(
                events.iter().any(|it| it.outbreak && it.wave > 0),
                case.group == Group::Chain,
                "{}",
                case.main()
            );
        }
    }
}
