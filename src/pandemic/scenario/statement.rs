//! Finds the body of `main` and cuts it into statements.

use std::ops::Range;

use super::token::{Kind, Token, bracket_length};
use super::{Problem, ScenarioError};

/// The tokens between the braces of `main`, if there is one.
pub(super) fn main_body(tokens: &[Token]) -> Result<Option<Range<usize>>, ScenarioError> {
    let is_main = |pair: &[Token]| pair[0].text == "main" && pair[1].text == "(";
    let heads = tokens.windows(2).enumerate().filter(|(_, pair)| is_main(pair));
    let mut bodies = heads.filter_map(|(name, _)| opening_brace(tokens, name));
    let Some(brace) = bodies.next() else { return Ok(None) };
    if let Some(second) = bodies.next() {
        return Err(Problem::SecondBoard.at(tokens[second].span()));
    }
    let length = closed(&tokens[brace..])?;
    Ok(Some(brace + 1..brace + length - 1))
}

fn opening_brace(tokens: &[Token], name: usize) -> Option<usize> {
    // Even `(int argc, const char* const argv[], char** env)` is shorter than this.
    let head = &tokens[name + 1..tokens.len().min(name + 40)];
    let after = bracket_length(head)?;
    let decorates = |token: &Token| matches!(token.text, "->" | "int" | "try" | "noexcept");
    let brace = after + head[after..].iter().position(|token| !decorates(token))?;
    (head[brace].text == "{").then_some(name + 1 + brace)
}

/// The length of a bracket; if it is never closed, an open quote inside is the likelier cause.
fn closed(tokens: &[Token]) -> Result<usize, ScenarioError> {
    let length = bracket_length(tokens);
    let inside = &tokens[..length.unwrap_or(tokens.len())];
    match (inside.iter().find(|token| token.kind == Kind::Unclosed), length) {
        (None, Some(length)) => Ok(length),
        (open, _) => Err(Problem::Unclosed.at(open.unwrap_or(&innermost_open(tokens)).span())),
    }
}

/// The first round bracket that is still open at a `;`, or else the outermost one.
fn innermost_open<'a>(tokens: &[Token<'a>]) -> Token<'a> {
    let count = |statement: &[Token], text| statement.iter().filter(|it| it.text == text).count();
    let statements = tokens.split(|token| token.text == ";");
    let mut unbalanced =
        statements.filter(|it| count(it, "(") > count(it, ")") && count(it, "for") == 0);
    let opening = unbalanced.next().and_then(|it| it.iter().find(|token| token.text == "("));
    *opening.filter(|_| tokens[0].text == "{").unwrap_or(&tokens[0])
}

/// A statement without its `;`. A loop or branch is one statement with all that it governs.
pub(super) struct Statement<'t, 'a> {
    pub tokens: &'t [Token<'a>],
    /// Whether it is a loop or a branch.
    pub governed: bool,
}

/// Plain blocks always run once, so their braces are dropped. With `by_line`, lines end statements.
pub(super) fn statements<'t, 'a>(
    mut rest: &'t [Token<'a>],
    by_line: bool,
) -> Result<Vec<Statement<'t, 'a>>, ScenarioError> {
    let mut statements = Vec::new();
    while let Some(first) = rest.first() {
        if matches!(first.text, ";" | "{" | "}" | "try") {
            rest = &rest[1..];
            continue;
        }
        let heads = heads_length(rest)?;
        let (tokens, after) = rest.split_at(heads + body_length(&rest[heads..], by_line)?);
        statements.push(Statement { tokens, governed: heads > 0 });
        rest = after;
    }
    Ok(statements)
}

/// The length of any number of heads such as `for (…) if (…)`.
fn heads_length(tokens: &[Token]) -> Result<usize, ScenarioError> {
    let text = |index: usize| tokens.get(index).map_or("", |token| token.text);
    let mut length = 0;
    loop {
        length += match text(length) {
            "if" | "for" | "while" | "switch" | "catch" | "constexpr"
                if text(length + 1) == "(" =>
            {
                1 + closed(&tokens[length + 1..])?
            }
            "if" | "do" | "else" => 1,
            "try" if length > 0 => 1,
            _ => return Ok(length),
        };
    }
}

fn body_length(tokens: &[Token], by_line: bool) -> Result<usize, ScenarioError> {
    let mut length = 0;
    while let Some(token) = tokens.get(length) {
        let continues = token.kind == Kind::Member || token.text == "<";
        let new_line = by_line && token.starts_line && !continues;
        length += match token.kind {
            Kind::Unclosed => return Err(Problem::Unclosed.at(token.span())),
            Kind::Directive if length == 0 => return Ok(1),
            Kind::Open if length == 0 && token.text == "{" => return closed(tokens),
            _ if token.text == ";" || (length > 0 && (new_line || token.text == "}")) => break,
            Kind::Open => closed(&tokens[length..])?,
            _ => 1,
        };
    }
    Ok(length)
}
