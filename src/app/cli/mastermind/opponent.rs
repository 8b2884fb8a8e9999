use super::options::{GameOptions, SecretOptions};
use crate::app::cli::listen::Listen;
use crate::app::cli::{Outcome, note, print};
use crate::app::protocol::{Opponent, PATH};
use crate::app::text::{Lang, say};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    listen: Listen,
    #[command(flatten)]
    secret: SecretOptions,
    #[command(flatten)]
    game: GameOptions,
}

pub fn run(lang: Lang, arguments: &Arguments) -> Outcome {
    let rules = arguments.game.rules(lang)?;
    let opponent = Opponent::new(rules, arguments.secret.secrets(lang, &rules)?);
    let server = arguments.listen.start(lang, opponent.routes())?;
    let url = format!("{}{PATH}", server.origin);
    print(&url)?;
    note(say!(lang, "opponent-ready", url = url));
    server.keep_serving()
}
