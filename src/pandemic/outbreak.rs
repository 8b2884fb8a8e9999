use rustc_hash::FxHashSet;

use super::{Board, CityId, RuleSet, VirusId};

/// What one infection did to one city.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// The city that was reached.
    pub city: CityId,
    /// Whether it broke out, instead of gaining a level.
    pub outbreak: bool,
    /// The virus that it gained or, in an outbreak, the one that it spreads.
    pub virus: VirusId,
    /// The neighbour whose outbreak reached it; none for the city that was infected first.
    pub source: Option<CityId>,
    /// The number of outbreaks between the first city and this one.
    pub wave: u32,
}

impl Board {
    /// Infects a city with its native virus, and runs the whole chain reaction.
    ///
    /// The chain goes breadth first, so the events come wave by wave. A city breaks out at most
    /// once, and then receives nothing more.
    pub fn infect(&mut self, city: CityId) -> Vec<Event> {
        let mut broken = FxHashSet::from_iter([city]);
        let mut events = vec![self.receive(city, self.native_virus(city), None)];
        // The list of events is its own queue, so a long chain needs no stack.
        let mut next = 0;
        while let Some(&cause) = events.get(next) {
            next += 1;
            if cause.outbreak {
                self.spread(cause, &mut broken, &mut events);
            }
        }
        events
    }

    fn spread(&mut self, cause: Event, broken: &mut FxHashSet<CityId>, events: &mut Vec<Event>) {
        for link in 0..self.neighbours(cause.city).len() {
            let neighbour = self.neighbours(cause.city)[link];
            if broken.contains(&neighbour) {
                continue;
            }
            let event = self.receive(neighbour, cause.virus, Some(cause));
            if event.outbreak {
                broken.insert(neighbour);
            }
            events.push(event);
        }
    }

    fn receive(&mut self, city: CityId, arriving: VirusId, cause: Option<Event>) -> Event {
        let outbreak = self.is_full(city, arriving);
        if !outbreak {
            self.raise(city, arriving);
        }
        let spreads_its_own = outbreak && self.rules() == RuleSet::Exam;
        Event {
            city,
            outbreak,
            virus: if spreads_its_own { self.native_virus(city) } else { arriving },
            source: cause.map(|cause| cause.city),
            wave: cause.map_or(0, |cause| cause.wave + 1),
        }
    }
}
