use std::fmt;
use std::io::{self, Write};

use super::{Board, EXAM_ACTIONS, Error, Grouping, Turn};

/// The class that the exam asks for, with the sheet's method names, over a [`Board`].
///
/// The sheet's calls ignore results, so these methods return none. A call that the board refuses
/// changes nothing, prints why on standard error, and is kept in [`errors`](Self::errors).
#[derive(Clone, Debug, Default)]
pub struct Pandemic {
    board: Board,
    errors: Vec<Error>,
}

impl Pandemic {
    /// An empty board under the exam's rules.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a city with its native virus.
    pub fn uj_varos(&mut self, city: &str, virus: &str) {
        self.attempt(|board| board.add_city(city, virus));
    }

    /// Links two cities.
    pub fn uj_kapcsolat(&mut self, a: &str, b: &str) {
        self.attempt(|board| board.link(board.city(a)?, board.city(b)?));
    }

    /// Infects a city, chain reaction included.
    pub fn fertozes(&mut self, city: &str) {
        self.attempt(|board| Ok(board.infect(board.city(city)?)));
    }

    /// Removes one level of a virus from a city.
    pub fn fertozes_kezelese(&mut self, city: &str, virus: &str) {
        self.attempt(|board| board.treat(board.city(city)?, board.virus(virus)?));
    }

    /// Prints the state by city, then a blank line.
    pub fn allapot_kiir(&self) {
        print_line(io::stdout(), self.board.state(Grouping::City));
    }

    /// Puts a new player in a city.
    pub fn uj_jatekos(&mut self, name: &str, city: &str) {
        self.attempt(|board| board.add_player(name, board.city(city)?));
    }

    /// Moves a player to a neighbouring city.
    pub fn utazas(&mut self, name: &str, city: &str) {
        self.attempt(|board| board.travel(board.player(name)?, board.city(city)?));
    }

    /// Every sequence of four actions that a player can take.
    pub fn lepesek(&self, name: &str) -> Result<impl Iterator<Item = Turn> + '_, Error> {
        self.board.turns(self.board.location(self.board.player(name)?), EXAM_ACTIONS)
    }

    /// The board underneath.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Why calls were refused, in order.
    pub fn errors(&self) -> &[Error] {
        &self.errors
    }

    fn attempt<T>(&mut self, call: impl FnOnce(&mut Board) -> Result<T, Error>) {
        if let Err(error) = call(&mut self.board) {
            print_line(io::stderr(), &error);
            self.errors.push(error);
        }
    }
}

/// Unlike `println!`, this does not panic when the reader has gone away.
fn print_line(mut stream: impl Write, text: impl fmt::Display) {
    let _ = writeln!(stream, "{text}");
}
