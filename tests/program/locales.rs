use std::collections::{BTreeMap, BTreeSet};
use std::fs::read_to_string;

use crate::support::files;

fn word(text: &str) -> String {
    text.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '-' || c == '_').collect()
}

/// Each key with the variables of its sentence.
fn sentences(lang: &str) -> BTreeMap<String, BTreeSet<String>> {
    let (mut sentences, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), String::new());
    for file in files(format!("locales/{lang}")) {
        for line in read_to_string(file).unwrap().lines() {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                key = word(line);
            }
            sentences.entry(key.clone()).or_default().extend(line.split('$').skip(1).map(word));
        }
    }
    sentences
}

#[test]
fn both_languages_have_the_same_sentences_and_variables() {
    let (english, hungarian) = (sentences("en"), sentences("hu"));
    assert!(english.keys().eq(hungarian.keys()));
    for (key, variables) in &hungarian {
        // Hungarian has no plural after a number, so it may do without a count.
        assert!(
            english[key].difference(variables).all(|it| it == "count")
                && variables.is_subset(&english[key]),
            "{key}"
        );
    }
}

#[test]
fn the_program_and_the_locales_know_the_same_keys() {
    let sources =
        files("src/app").into_iter().filter(|file| file.extension().is_some_and(|it| it == "rs"));
    let source: String = sources.map(|file| read_to_string(file).unwrap()).collect();
    let sentences = sentences("en");
    for call in source.split("say!(").skip(1) {
        let key = call.split_once(',').unwrap().1.trim_start().strip_prefix('"').map(word);
        assert!(
            key.as_ref().is_none_or(|key| key == "key" || sentences.contains_key(key)),
            "{key:?} is missing"
        );
    }
    for key in sentences.keys().filter(|key| !key.is_empty()) {
        let built = |(dash, _)| source.contains(&format!("\"{}{{", &key[..=dash]));
        assert!(
            source.contains(&format!("\"{key}\"")) || key.match_indices('-').any(built),
            "{key} is unused"
        );
    }
}
