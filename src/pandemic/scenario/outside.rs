//! What the rest of a C++ file can do to the board behind the back of `main`.

use rustc_hash::FxHashSet;

use super::token::{Kind, Token, depth_after, tokens};
use super::{Method, Problem, ScenarioError};

/// Words after which the following calls may not run, or run again.
pub(super) const JUMPS: [&str; 6] = ["return", "goto", "throw", "exit", "_Exit", "abort"];

/// The name of a preprocessor line, such as `define`, and the text after it.
pub(super) fn directive<'a>(token: &Token<'a>) -> Option<(&'a str, &'a str)> {
    let line = token.text.strip_prefix('#').filter(|_| token.kind == Kind::Directive)?.trim_start();
    Some(line.split_at(line.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(line.len())))
}

/// The macros that may hide a call, a loop or a jump, directly or through an earlier macro.
pub(super) fn risky_macros<'a>(file: &[Token<'a>], board: Option<&str>) -> FxHashSet<&'a str> {
    let mut risky = FxHashSet::default();
    for (_, definition) in file.iter().filter_map(directive).filter(|&(name, _)| name == "define") {
        let words = tokens(definition);
        let is_risky = |word: &Token| {
            Some(word.text) == board
                || Method::named(word.text).is_some()
                || JUMPS.contains(&word.text)
                || matches!(word.text, "for" | "while" | "if")
                || risky.contains(word.text)
        };
        if words.iter().any(is_risky) {
            risky.insert(words[0].text);
        }
    }
    risky
}

/// A board that `main` does not declare is global, so other functions can change it unseen.
pub(super) fn check_global<'a>(
    outside_main: impl Iterator<Item = &'a Token<'a>>,
    board: &str,
) -> Result<(), ScenarioError> {
    // The first mention outside every bracket declares it; before that the name means another.
    let mut depth = 0usize;
    let mut after_declaration = outside_main.skip_while(|token| {
        depth = depth_after(depth, token);
        depth > 0 || token.text != board
    });
    after_declaration.next();
    match after_declaration.find(|token| token.text == board) {
        Some(token) => Err(Problem::IndirectUse.at(token.span())),
        None => Ok(()),
    }
}

/// A function that `main` calls, and that plays on a board of its own, would print states too.
pub(super) fn check_helpers<'a>(
    outside_main: impl Iterator<Item = &'a Token<'a>>,
    main: &[Token],
) -> Result<(), ScenarioError> {
    let outside: Vec<&Token> = outside_main.collect();
    let (mut depth, mut function, mut players) = (0usize, "", FxHashSet::default());
    for next in outside.windows(4) {
        depth = depth_after(depth, next[0]);
        if depth == 0 && next[1].text == "(" {
            function = next[0].text;
        }
        let founds_city =
            Method::named(next[1].text) == Some(Method::AddCity) && next[3].kind == Kind::Text;
        if next[0].kind == Kind::Member && founds_city {
            players.insert(function);
        }
    }
    match main.windows(2).find(|call| call[1].text == "(" && players.contains(call[0].text)) {
        Some(call) => Err(Problem::SecondBoard.at(call[0].span())),
        None => Ok(()),
    }
}
