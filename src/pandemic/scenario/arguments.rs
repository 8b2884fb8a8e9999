//! Reads a call's arguments, which must be literals.

use super::token::{Kind, Token, span_of};
use super::{Call, Method, Problem, ScenarioError};
use crate::pandemic::Coordinates;

enum Literal {
    Name(String),
    Number(f64),
}

/// The call of `method` with `brackets`, which run from its `(` to its `)`.
pub(super) fn call(method: Method, brackets: &[Token]) -> Result<Call, ScenarioError> {
    use Literal::{Name, Number};
    use std::mem::take;

    let span = span_of(brackets);
    let misfit = || Problem::Arguments(method.name()).at(span.clone());
    let inside = &brackets[1..brackets.len() - 1];
    let pieces = inside.split(|token| token.text == ",").filter(|_| !inside.is_empty());
    let read = |piece: &[Token]| if piece.is_empty() { Err(misfit()) } else { literal(piece) };
    let mut literals: Vec<Literal> = pieces.map(read).collect::<Result<_, _>>()?;
    Ok(match (method, &mut literals[..]) {
        (Method::AddCity, [Name(city), Name(virus), place @ ..]) => {
            let coordinates = match *place {
                [] => None,
                [Number(latitude), Number(longitude)] => {
                    Some(Coordinates::new(latitude, longitude))
                }
                _ => return Err(misfit()),
            };
            let coordinates =
                coordinates.transpose().map_err(|error| Problem::Board(error).at(span))?;
            Call::AddCity { city: take(city), virus: take(virus), coordinates }
        }
        (Method::Link, [Name(a), Name(b)]) => Call::Link(take(a), take(b)),
        (Method::Infect, [Name(city)]) => Call::Infect(take(city)),
        (Method::Treat, [Name(city), Name(virus)]) => {
            Call::Treat { city: take(city), virus: take(virus) }
        }
        (Method::PrintState, []) => Call::PrintState,
        (Method::AddPlayer, [Name(name), Name(city)]) => {
            Call::AddPlayer { player: take(name), city: take(city) }
        }
        (Method::Travel, [Name(name), Name(city)]) => {
            Call::Travel { player: take(name), city: take(city) }
        }
        (Method::SetLevel, [Name(city), Name(virus), Number(level)])
            if *level >= 0.0 && level.fract() == 0.0 =>
        {
            // The cast stops at 255, which the board refuses like any level above three.
            Call::SetLevel { city: take(city), virus: take(virus), level: *level as u8 }
        }
        _ => return Err(misfit()),
    })
}

fn literal(tokens: &[Token]) -> Result<Literal, ScenarioError> {
    let refuse = |problem: Problem| problem.at(span_of(tokens));
    // C++ joins strings that stand side by side.
    if tokens.iter().all(|token| token.kind == Kind::Text) {
        let bytes: Option<Vec<Vec<u8>>> = tokens.iter().map(|token| unescape(token.text)).collect();
        let bytes = bytes.ok_or_else(|| refuse(Problem::NotALiteral))?.concat();
        let name = String::from_utf8_lossy(&bytes).into_owned();
        let readable = !name.contains(char::REPLACEMENT_CHARACTER);
        return if readable { Ok(Literal::Name(name)) } else { Err(refuse(Problem::Encoding)) };
    }
    let text: String = tokens.iter().map(|token| token.text).collect();
    let is_number = tokens.len() <= 2 && tokens[tokens.len() - 1].kind == Kind::Number;
    let unsigned = tokens.len() == 1 || matches!(tokens[0].text, "-" | "+");
    let number = text.trim_end_matches(['f', 'F']).parse().ok().filter(|_| is_number && unsigned);
    number.map(Literal::Number).ok_or_else(|| refuse(Problem::NotALiteral))
}

/// The bytes of a string literal, unless it has an escape that C++ does not.
fn unescape(literal: &str) -> Option<Vec<u8>> {
    let mut rest = literal.split_once('"')?.1.strip_suffix('"')?;
    let mut bytes = Vec::new();
    while let Some((plain, escape)) = rest.split_once('\\') {
        bytes.extend(plain.bytes());
        let number = |start: usize, most: usize, radix: u32| {
            let digits =
                escape[start..].chars().take(most).take_while(|c| c.is_digit(radix)).count();
            Some((u32::from_str_radix(&escape[start..start + digits], radix).ok()?, start + digits))
        };
        let letter = escape.chars().next()?;
        let (value, length) = match letter {
            '\\' | '"' | '\'' | '?' => (letter.into(), 1),
            'n' => (10, 1),
            't' => (9, 1),
            'u' => number(1, 4, 16)?,
            'U' => number(1, 8, 16)?,
            'x' => number(1, usize::MAX, 16)?,
            _ => number(0, 3, 8)?,
        };
        match letter {
            'u' | 'U' => bytes.extend(char::from_u32(value)?.to_string().bytes()),
            _ => bytes.push(value.try_into().ok()?),
        }
        rest = &escape[length..];
    }
    bytes.extend(rest.bytes());
    Some(bytes)
}
