use super::{Call, Problem, Scenario, ScenarioError};
use crate::pandemic::{Board, Error, Event};

/// What a running scenario tells its caller.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Report<'a> {
    /// `allapot_kiir` was called.
    State,
    /// `fertozes` was called, and did this.
    Infection(&'a [Event]),
    /// A treatment found nothing to treat; the scenario goes on.
    Warning(&'a ScenarioError),
}

impl Scenario {
    /// Makes the calls on `board` and returns it; `report` sees it as it is at each moment.
    pub fn run(
        &self,
        mut board: Board,
        mut report: impl FnMut(&Board, Report<'_>),
    ) -> Result<Board, ScenarioError> {
        for (call, span) in &self.calls {
            let located = |error| Problem::Board(error).at(span.clone());
            match call.apply(&mut board) {
                Ok(Some(events)) => report(&board, Report::Infection(&events)),
                Ok(None) if *call == Call::PrintState => report(&board, Report::State),
                Ok(None) => {}
                Err(error @ Error::NothingToTreat(..)) => {
                    report(&board, Report::Warning(&located(error)))
                }
                Err(error) => return Err(located(error)),
            }
        }
        Ok(board)
    }
}

impl Call {
    /// Makes the call; an infection returns its events.
    pub fn apply(&self, board: &mut Board) -> Result<Option<Vec<Event>>, Error> {
        match self {
            Self::Infect(city) => return Ok(Some(board.infect(board.city(city)?))),
            Self::AddCity { city, virus, coordinates } => {
                let city = board.add_city(city, virus)?;
                if let Some(coordinates) = *coordinates {
                    board.set_coordinates(city, coordinates);
                }
            }
            Self::Link(a, b) => board.link(board.city(a)?, board.city(b)?)?,
            Self::Treat { city, virus } => board.treat(board.city(city)?, board.virus(virus)?)?,
            Self::PrintState => {}
            Self::AddPlayer { player, city } => _ = board.add_player(player, board.city(city)?)?,
            Self::Travel { player, city } => {
                board.travel(board.player(player)?, board.city(city)?)?
            }
            Self::SetLevel { city, virus, level } => {
                board.set_level(board.city(city)?, board.virus(virus)?, *level)?;
            }
        }
        Ok(None)
    }
}
