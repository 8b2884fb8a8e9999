use maud::html;

use super::{Mastermind, Mode, PRESETS, Table, breaking, marking, watching};
use crate::app::text::say;
use crate::app::web::api::View;
use crate::app::web::widgets::{button, options, switch};
use crate::mastermind::Scoring;

/// The mode's own view, between the tabs and the settings.
pub fn page(page: &Mastermind, table: &Table) -> View {
    let lang = table.lang;
    let (mode, View { html: game, status }) = match page.mode {
        Mode::Break => ("break", breaking::view(table, page.given_up)),
        Mode::Mark => ("mark", marking::view(table)),
        Mode::Watch => ("watch", watching::view(table)),
    };
    let modes =
        ["break", "mark", "watch"].map(|mode| (mode, say!(lang, &format!("web-mode-{mode}"))));
    let presets = PRESETS.map(|(name, _)| (name, say!(lang, &format!("web-preset-{name}"))));
    let preset = PRESETS.iter().find(|preset| preset.1 == page.size).map_or("", |preset| preset.0);
    let either = |action: &str, chosen: bool| {
        let choices = ["false", "true"]
            .map(|choice| (choice, say!(lang, &format!("web-either-{action}-{choice}"))));
        switch(&say!(lang, &format!("web-either-{action}")), action, &choices, &chosen.to_string())
    };
    let scorings = Scoring::ALL
        .iter()
        .map(|it| (it.name(), say!(lang, &format!("web-scoring-{}", it.name()))));
    let html = html! {
        div.tabs { (switch(&say!(lang, "web-modes"), "mode", &modes, mode)) }
        div.columns {
            div.stack { (game) }
            aside.card.stack {
                h2 { (say!(lang, "web-settings")) }
                (switch(&say!(lang, "summary-game"), "preset", &presets, preset))
                (either("colored", page.colored))
                @if page.mode == Mode::Break { (either("adversarial", page.adversarial)) }
                form {
                    label.field {
                        span { (say!(lang, "web-misplaced-counted")) }
                        select #scoring name="scoring" data-action="scoring" { (options(scorings, &page.scoring)) }
                    }
                }
                div { (button("new", &say!(lang, "web-new-game"))) }
            }
        }
    };
    View { html, status }
}
