//! Runs the `console` examples of the manual.
//!
//! `$` starts a command, the word before `⏎` is typed, and `...` stands for any text.

use std::fs::read_to_string;
use std::path::Path;

use crate::support::{files, run_with};

fn matches(expected: &str, actual: &str) -> bool {
    let Some((start, rest)) = expected.split_once("...") else { return expected == actual };
    let Some(actual) = actual.strip_prefix(start) else { return false };
    (0..=actual.len()).any(|skipped| actual.get(skipped..).is_some_and(|tail| matches(rest, tail)))
}

fn check(example: &str) {
    let (command, shown) = example.split_once('\n').unwrap();
    let (mut typed, mut expected) = (String::new(), String::new());
    for line in shown.lines() {
        match line.strip_suffix('⏎').map(|line| line.rsplit_once(' ').unwrap()) {
            Some((prompt, word)) => {
                (typed, expected) = (typed + word + "\n", expected + prompt + " ")
            }
            None => expected = expected + line + "\n",
        }
    }
    let ran = run_with(command, typed);
    let actual = ran.out + &ran.err;
    assert!(
        matches(expected.trim_end(), actual.trim_end()),
        "fejtoro {command} printed:\n{actual}"
    );
}

#[test]
fn the_examples_print_what_they_show() {
    let readmes =
        ["README.md", "README.hu.md"].map(|name| Path::new(env!("CARGO_MANIFEST_DIR")).join(name));
    let pages =
        files("docs").into_iter().filter(|file| file.extension().is_some_and(|it| it == "md"));
    let text: String = pages.chain(readmes).map(|page| read_to_string(page).unwrap()).collect();
    let blocks = text.split("```console\n").skip(1).map(|block| block.split_once("```").unwrap().0);
    let examples: Vec<_> = blocks.flat_map(|block| block.split("$ fejtoro ").skip(1)).collect();
    assert!(examples.len() >= 8);
    examples.into_iter().for_each(check);
}
