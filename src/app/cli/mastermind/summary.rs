//! How a strategy does, for `strategy` and `verify` alike.

use serde_json::{Map, Value};

use crate::app::text::{self, Lang, columns, say};
use crate::mastermind::{Strategy, Summary};

const BAR: usize = 40;

pub fn fields(strategy: &Strategy, summary: &Summary) -> Map<String, Value> {
    let fields: [(&str, Value); 5] = [
        ("secrets", summary.secrets().into()),
        ("total", summary.total().into()),
        ("worst", summary.worst().into()),
        ("first", strategy.rules().format(strategy.root().guess()).into()),
        ("histogram", summary.histogram().into()),
    ];
    fields.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

pub fn table(lang: Lang, strategy: &Strategy, summary: &Summary) -> String {
    let facts = text::strategy::facts(lang, strategy, summary);
    let mut table =
        columns(&facts.into_iter().map(|(label, value)| vec![label, value]).collect::<Vec<_>>())
            + "\n";
    table +=
        &format!("\n{:>7}  {:>8}\n", say!(lang, "summary-guesses"), say!(lang, "summary-secrets"));
    let most = summary.histogram().iter().copied().max().unwrap_or(1);
    for (guesses, &secrets) in (1..).zip(summary.histogram()) {
        let line =
            format!("{guesses:7}  {secrets:8}  {}", "█".repeat((secrets * BAR + most / 2) / most));
        table = table + line.trim_end() + "\n";
    }
    table
}
