//! Decides for each statement: it is a call, it leaves the board alone, or it is refused.

use rustc_hash::FxHashSet;

use super::outside::{JUMPS, check_global, check_helpers, directive, risky_macros};
use super::statement::{Statement, main_body, statements};
use super::token::{Kind, Token, bracket_length, span_of, tokens};
use super::{MAX_BYTES, Method, Problem, Scenario, ScenarioError, arguments};

/// How a line that is no call may begin in a list of bare calls, cut out of a `main`.
const HARMLESS: [&str; 9] =
    ["return", "cout", "cerr", "cin", "std", "using", "printf", "system", "setlocale"];

pub(super) fn read(text: &str, skip_unknown: bool) -> Result<Scenario, ScenarioError> {
    if text.len() > MAX_BYTES {
        return Err(Problem::TooLong.at(0..0));
    }
    if let Some(at) = text.find('\0') {
        return Err(Problem::Encoding.at(at..at + 1));
    }
    let file = tokens(text);
    let main = main_body(&file)?;
    let body = &file[main.clone().unwrap_or(0..file.len())];
    let board = board_name(body);
    let mut reader = Reader {
        scenario: Scenario { calls: Vec::new(), skipped: Vec::new() },
        bare: main.is_none(),
        skip_unknown,
        board,
        risky_macros: risky_macros(&file, board),
        declared: false,
        jumped: false,
        open_ifs: 0,
    };
    for statement in statements(body, reader.bare)? {
        reader.read(&statement)?;
    }
    if let (Some(main), Some(board)) = (main, board) {
        let outside = file[..main.start].iter().chain(&file[main.end..]);
        if reader.declared { check_helpers(outside, body)? } else { check_global(outside, board)? }
    }
    // A `main` that never names the board leaves the work to some other function.
    if let (None, Some(call)) = (board, first_call(&file)) {
        return Err(Problem::IndirectUse.at(span_of(call)));
    }
    Ok(reader.scenario)
}

/// The first `variable.method` with one of the exam's methods.
fn first_call<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t [Token<'a>]> {
    let is_member = |it: &&[Token]| it[0].kind == Kind::Word && it[1].kind == Kind::Member;
    tokens.windows(3).filter(is_member).find(|it| Method::named(it[2].text).is_some())
}

/// The variable that the first of the exam's methods is called on, or else the first `Pandemic`.
fn board_name<'a>(body: &[Token<'a>]) -> Option<&'a str> {
    let called = first_call(body).map(|call| call[0].text);
    let declares = |it: &&[Token]| it[0].text == "Pandemic" && it[1].kind == Kind::Word;
    called.or_else(|| body.windows(2).find(declares).map(|it| it[1].text))
}

struct Reader<'a> {
    scenario: Scenario,
    /// There is no `main`, only calls.
    bare: bool,
    skip_unknown: bool,
    board: Option<&'a str>,
    risky_macros: FxHashSet<&'a str>,
    declared: bool,
    /// A `return` or the like has been passed.
    jumped: bool,
    open_ifs: usize,
}

impl Reader<'_> {
    fn read(&mut self, statement: &Statement) -> Result<(), ScenarioError> {
        let tokens = statement.tokens;
        if let Some(token) = tokens.iter().find(|token| self.risky_macros.contains(token.text)) {
            return Err(Problem::IndirectUse.at(token.span()));
        }
        if let Some(call) = self.call_in(tokens).filter(|_| !statement.governed) {
            return self.call(tokens, call);
        }
        if self.declares_board(tokens) {
            let again =
                std::mem::replace(&mut self.declared, true) || !self.scenario.calls.is_empty();
            return if again { Err(Problem::SecondBoard.at(span_of(tokens))) } else { Ok(()) };
        }
        self.pass_over(statement)
    }

    /// The tokens from the method's name on, if the statement starts as a call to the board.
    fn call_in<'t, 'a>(&self, tokens: &'t [Token<'a>]) -> Option<&'t [Token<'a>]> {
        match tokens {
            [board, dot, _, open, ..] if dot.kind == Kind::Member && open.text == "(" => {
                let any_board =
                    self.board.is_none() && self.bare && !HARMLESS.contains(&board.text);
                (self.is_board(board) || any_board).then(|| &tokens[2..])
            }
            [name, open, ..] if self.bare && name.kind == Kind::Word && open.text == "(" => {
                (!HARMLESS.contains(&name.text) && !JUMPS.contains(&name.text)).then_some(tokens)
            }
            _ => None,
        }
    }

    fn call(&mut self, statement: &[Token], call: &[Token]) -> Result<(), ScenarioError> {
        let length = bracket_length(&call[1..]).ok_or(Problem::Unclosed.at(call[1].span()))?;
        let (call, after) = call.split_at(1 + length);
        if call[length].text != ")" {
            return Err(Problem::Unclosed.at(call[1].span()));
        }
        if let Some(next) = after.first() {
            let problem = if next.kind == Kind::Word {
                Problem::MissingSemicolon
            } else {
                Problem::IndirectUse
            };
            return Err(problem.at(span_of(call)));
        }
        let Some(method) = Method::named(call[0].text) else {
            self.unknown_method(&call[0])?;
            return self.check_untouched(&call[1..], false);
        };
        if self.jumped || self.open_ifs > 0 {
            return Err(Problem::Conditional.at(span_of(statement)));
        }
        self.scenario.calls.push((arguments::call(method, &call[1..])?, span_of(statement)));
        Ok(())
    }

    fn unknown_method(&mut self, name: &Token) -> Result<(), ScenarioError> {
        let error = Problem::UnknownMethod(name.text.to_owned(), Method::nearest(name.text))
            .at(name.span());
        if !self.skip_unknown {
            return Err(error);
        }
        self.scenario.skipped.push(error);
        Ok(())
    }

    /// `Pandemic p`, `auto p = new Pandemic()` and the like: a fresh board, made from nothing.
    fn declares_board(&self, tokens: &[Token]) -> bool {
        let is_plain = |token: &Token| {
            let is_word = token.kind == Kind::Word && Method::named(token.text).is_none();
            (is_word && !self.is_board(token)) || matches!(token.text, "*" | ":" | "<" | ">")
        };
        let Some(name) = tokens.iter().position(|token| !is_plain(token)) else { return false };
        let (kind, start) = (&tokens[..name], &tokens[name + 1..]);
        let made_by = match start {
            [rest @ .., open, close] if (open.kind, close.kind) == (Kind::Open, Kind::Close) => {
                rest
            }
            _ => start,
        };
        let names_type = |token: &Token| {
            token.text == "Pandemic" || (token.kind == Kind::Word && token.text == kind[0].text)
        };
        let is_type =
            kind.first().is_some_and(|first| !matches!(first.text, "delete" | "return" | "*"));
        let is_fresh = || match made_by {
            [] => true,
            [equals, rest @ ..] => {
                equals.text == "=" && rest.iter().all(is_plain) && rest.iter().any(names_type)
            }
        };
        let is_output =
            kind.windows(2).any(|pair| pair[0].text == pair[1].text && pair[0].text != ":");
        self.is_board(&tokens[name]) && is_type && !is_output && is_fresh()
    }

    fn pass_over(&mut self, statement: &Statement) -> Result<(), ScenarioError> {
        let tokens = statement.tokens;
        for (name, _) in tokens.iter().filter_map(directive) {
            match name {
                "if" | "ifdef" | "ifndef" => self.open_ifs += 1,
                "endif" => self.open_ifs = self.open_ifs.saturating_sub(1),
                "include" if !self.bare => return Err(Problem::IndirectUse.at(span_of(tokens))),
                _ => {}
            }
        }
        if tokens[0].text == "delete" {
            return Ok(());
        }
        self.check_untouched(tokens, statement.governed)?;
        if let Some(jump) = tokens.iter().find(|token| JUMPS.contains(&token.text)) {
            // A jump back would repeat the calls already read.
            if jump.text == "goto" {
                return Err(Problem::Conditional.at(jump.span()));
            }
            self.jumped = true;
        }
        let known = HARMLESS.contains(&tokens[0].text) || JUMPS.contains(&tokens[0].text);
        if self.bare && !(known || statement.governed || tokens[0].kind == Kind::Directive) {
            return Err(Problem::NotACall.at(span_of(tokens)));
        }
        Ok(())
    }

    /// Refuses tokens that name the board or call one of its methods.
    fn check_untouched(&mut self, tokens: &[Token], governed: bool) -> Result<(), ScenarioError> {
        let called = |index: usize| tokens.get(index + 1).is_some_and(|next| next.text == "(");
        let member = |index: usize| tokens.get(index).is_some_and(|it| it.kind == Kind::Member);
        let hidden = if governed { Problem::Conditional } else { Problem::IndirectUse };
        for (index, token) in tokens.iter().enumerate() {
            let after_dot = index >= 2 && member(index - 1);
            if Method::named(token.text).is_some() && called(index) {
                let other_board = after_dot && !governed && tokens[index - 2].kind == Kind::Word;
                let problem = if other_board { Problem::SecondBoard } else { hidden };
                return Err(
                    problem.at(span_of(&tokens[index - 2 * usize::from(after_dot)..=index]))
                );
            }
            if !self.is_board(token) || after_dot {
                continue;
            }
            if !(member(index + 1) && called(index + 2)) {
                return Err(Problem::IndirectUse.at(token.span()));
            }
            if Method::named(tokens[index + 2].text).is_some() {
                return Err(hidden.at(span_of(&tokens[index..index + 3])));
            }
            self.unknown_method(&tokens[index + 2])?;
        }
        Ok(())
    }

    fn is_board(&self, token: &Token) -> bool {
        Some(token.text) == self.board
    }
}
