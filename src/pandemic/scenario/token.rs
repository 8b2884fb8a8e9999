//! Just enough of C++'s words to tell code from comments and strings, and to match brackets.

use std::ops::Range;

use logos::{Lexer, Logos};

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[\s\u{feff}\u{200b}\x1a]+")]
pub(super) enum Kind {
    #[token("//", |lexer| rest_of_line(lexer); )]
    Comment,
    #[token("/*", |lexer| through(lexer, "*/"))]
    BlockComment,
    #[token("#", |lexer| rest_of_line(lexer); )]
    Directive,
    #[regex(r"[\p{XID_Start}_]\p{XID_Continue}*")]
    Word,
    #[regex(r"\.?[0-9]([0-9a-zA-Z.]|'[0-9a-zA-Z]|[eE][-+])*")]
    Number,
    #[regex(r#"(u8)?""#, rest_of_string)]
    Text,
    #[regex(r#"(u8|L)?R"[a-zA-Z_]{0,16}\("#, rest_of_raw_string)]
    RawText,
    #[regex(r"'([^'\\\r\n]|\\[^\r\n]){1,4}'")]
    Character,
    #[token(".")]
    #[token("->")]
    Member,
    #[regex(r"[(\[{]")]
    Open,
    #[regex(r"[)\]}]")]
    Close,
    #[regex(r"[^\s]", priority = 0)]
    Other,
    /// A string or comment without its end.
    Unclosed,
}

/// A backslash at the end of a line joins the next one to it, in comments too.
fn rest_of_line(lexer: &mut Lexer<Kind>) {
    loop {
        let rest = lexer.remainder();
        let line = rest.find(['\r', '\n']).unwrap_or(rest.len());
        lexer.bump(line);
        if line == rest.len() || !rest[..line].trim_end().ends_with('\\') {
            return;
        }
        lexer.bump(if rest[line..].starts_with("\r\n") { 2 } else { 1 });
    }
}

fn through(lexer: &mut Lexer<Kind>, end: &str) -> bool {
    let found = lexer.remainder().find(end);
    lexer.bump(found.map_or(lexer.remainder().len(), |at| at + end.len()));
    found.is_some()
}

fn rest_of_string(lexer: &mut Lexer<Kind>) -> bool {
    let rest = lexer.remainder();
    let mut escaped = false;
    let end = rest.find(|c| {
        let ends = matches!(c, '\r' | '\n') || (c == '"' && !escaped);
        escaped = c == '\\' && !escaped;
        ends
    });
    let end = end.unwrap_or(rest.len());
    let closed = rest[end..].starts_with('"');
    lexer.bump(end + usize::from(closed));
    closed
}

fn rest_of_raw_string(lexer: &mut Lexer<Kind>) -> bool {
    let opening = lexer.slice().trim_end_matches('(');
    let delimiter = opening.split_once('"').map_or("", |(_, delimiter)| delimiter);
    through(lexer, &format!("){delimiter}\""))
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    start: u32,
    pub starts_line: bool,
}

impl Token<'_> {
    pub fn span(&self) -> Range<usize> {
        self.start as usize..self.start as usize + self.text.len()
    }
}

/// From the first of some tokens to the last.
pub(super) fn span_of(tokens: &[Token]) -> Range<usize> {
    tokens[0].span().start..tokens[tokens.len() - 1].span().end
}

/// Everything but white space and comments.
pub(super) fn tokens(source: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut previous_end) = (Vec::new(), 0);
    for (kind, span) in Kind::lexer(source).spanned() {
        let kind = kind.unwrap_or(Kind::Unclosed);
        if !matches!(kind, Kind::Comment | Kind::BlockComment) {
            let starts_line = source[previous_end..span.start].contains(['\r', '\n']);
            previous_end = span.end;
            tokens.push(Token { kind, start: span.start as u32, text: &source[span], starts_line });
        }
    }
    tokens
}

/// How many tokens the bracket at the start of `tokens` takes up, with its partner.
pub(super) fn bracket_length(tokens: &[Token]) -> Option<usize> {
    let mut depth = 0usize;
    let closing = tokens.iter().position(|token| {
        depth = depth_after(depth, token);
        depth == 0
    });
    closing.map(|index| index + 1)
}

/// How many brackets are open after a token.
pub(super) fn depth_after(depth: usize, token: &Token) -> usize {
    match token.kind {
        Kind::Open => depth + 1,
        Kind::Close => depth.saturating_sub(1),
        _ => depth,
    }
}
