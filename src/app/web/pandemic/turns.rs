//! A player's turns: a page of all of them or the best ones, and the one that is chosen.

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use crate::app::text::pandemic::TurnWriter;
use crate::app::text::{Lang, Worded, decimal, say};
use crate::app::web::api::{Action, Notice};
use crate::app::web::widgets::{main_button, options, switch};
use crate::pandemic::scenario::Call;
use crate::pandemic::{self, Board, CityId, EXAM_ACTIONS, PlayerId, Turn};

const PAGE: usize = 8;

/// Which turns are listed.
#[derive(Default, Serialize, Deserialize)]
pub struct Listing {
    player: usize,
    /// All turns in their order, and not the best ones.
    all: bool,
    page: usize,
    /// A place on the page.
    chosen: Option<usize>,
}

/// A listing, worked out for a board.
pub struct Shown {
    player: PlayerId,
    start: CityId,
    count: usize,
    page: usize,
    /// With the expected outbreaks, if they are ranked.
    turns: Vec<(Turn, Option<f64>)>,
    chosen: Option<usize>,
}

impl Shown {
    pub fn route(&self) -> Option<(CityId, &Turn)> {
        Some((self.start, &self.turns.get(self.chosen?)?.0))
    }
}

impl Listing {
    pub fn of(player: usize) -> Self {
        Self { player, ..Self::default() }
    }

    /// After a move the turns are other ones.
    pub fn rewind(&mut self) {
        (self.page, self.chosen) = (0, None);
    }

    pub fn act(&mut self, action: &Action) -> Result<(), Notice> {
        let chosen = self.chosen;
        match action.name {
            "player" => *self = Self { all: self.all, ..Self::of(action.number("player")?) },
            "all" => *self = Self { all: action.argument()?, ..Self::of(self.player) },
            "page" => (self.page, self.chosen) = (action.argument()?, None),
            "choose" => {
                self.chosen = Some(action.argument()?).filter(|&place| Some(place) != chosen)
            }
            _ => return Err(action.unknown()),
        }
        Ok(())
    }

    /// None on a board without players.
    pub fn shown(&self, lang: Lang, board: &Board) -> Result<Option<Shown>, Notice> {
        let player = board.players().nth(self.player).or_else(|| board.players().next());
        player.map(|player| self.list(board, player)).transpose().map_err(|error| error.words(lang))
    }

    fn list(&self, board: &Board, player: PlayerId) -> Result<Shown, pandemic::Error> {
        let start = board.location(player);
        let count = board.outcomes(start, EXAM_ACTIONS)?.turn_count()? as usize;
        let page = self.page.min((count - 1) / PAGE);
        let turns = match self.all {
            true => board
                .turns(start, EXAM_ACTIONS)?
                .skip(page * PAGE)
                .take(PAGE)
                .map(|turn| (turn, None))
                .collect(),
            false => board
                .best_turns(start, EXAM_ACTIONS, board.cities(), 5)?
                .into_iter()
                .map(|it| (it.turn, Some(it.expected_outbreaks)))
                .collect(),
        };
        Ok(Shown { player, start, count, page, turns, chosen: self.chosen })
    }

    /// The calls that play the chosen turn.
    pub fn calls(&self, lang: Lang, board: &Board) -> Result<Vec<Call>, Notice> {
        let Some(shown) = self.shown(lang, board)? else { return Ok(Vec::new()) };
        let Some((mut here, turn)) = shown.route() else { return Ok(Vec::new()) };
        let call = |&action| match action {
            pandemic::Action::Treat(virus) => Call::Treat {
                city: board.city_name(here).into(),
                virus: board.virus_name(virus).into(),
            },
            pandemic::Action::Travel(city) => {
                here = city;
                Call::Travel {
                    player: board.player_name(shown.player).into(),
                    city: board.city_name(city).into(),
                }
            }
        };
        Ok(turn.actions().iter().map(call).collect())
    }

    pub fn view(&self, lang: Lang, board: &Board, shown: &Shown) -> Markup {
        let writer = TurnWriter::new(lang, board);
        let players = board.players().enumerate().map(|(index, it)| {
            (index, format!("{} ({})", board.player_name(it), board.city_name(board.location(it))))
        });
        let kinds = [
            ("false", say!(lang, "web-best-turns")),
            ("true", say!(lang, "web-all-turns", count = shown.count)),
        ];
        html! {
            form { select #player name="player" data-action="player" aria-label=(say!(lang, "web-player")) { (options(players, &self.player.to_string())) } }
            (switch(&say!(lang, "web-turns"), "all", &kinds, &self.all.to_string()))
            ol.turns {
                @for (place, (turn, danger)) in shown.turns.iter().enumerate() {
                    li {
                        button id={ "choose:" (place) } value={ "choose:" (place) } aria-pressed=(shown.chosen == Some(place)) {
                            @if let Some(danger) = danger { b { (say!(lang, "plan-danger", outbreaks = decimal(lang, *danger, 3))) } }
                            span { (writer.actions(turn)) }
                            @if let Some(effects) = writer.effects(turn) { small { (effects) } }
                        }
                        @if shown.chosen == Some(place) { (main_button("play", &say!(lang, "web-play-turn"))) }
                    }
                }
            }
            @if self.all { (pager(lang, shown.page, shown.count.div_ceil(PAGE))) }
        }
    }
}

fn pager(lang: Lang, page: usize, pages: usize) -> Markup {
    html! {
        div.row.pager {
            button #previous value={ "page:" (page.saturating_sub(1)) } disabled[page == 0] aria-label=(say!(lang, "web-previous")) { "←" }
            span { (page + 1) " / " (pages) }
            button #next value={ "page:" (page + 1) } disabled[page + 1 == pages] aria-label=(say!(lang, "web-next")) { "→" }
        }
    }
}
