//! Whether a student's `main()` has the sheet's code in it, as a valid exam must.

use super::statement::{main_body, statements};
use super::token::{Token, span_of, tokens};
use super::{EXAM, ScenarioError};

/// The first of the sheet's statements that is not there in order. Comments and additions are fine.
pub(crate) fn missing_exam_statement(source: &str) -> Result<Option<&'static str>, ScenarioError> {
    let (sheet, file) = (tokens(EXAM), tokens(source));
    let mut rest = &file[main_body(&file)?.unwrap_or_default()];
    let wanted = statements(&sheet[main_body(&sheet)?.unwrap_or_default()], false)?;
    for statement in wanted.iter().map(|it| it.tokens).filter(|it| it[0].text != "return") {
        let is_same = |window: &[Token]| {
            window.iter().map(|it| it.text).eq(statement.iter().map(|it| it.text).chain([";"]))
        };
        match rest.windows(statement.len() + 1).position(is_same) {
            Some(start) => rest = &rest[start + statement.len()..],
            None => return Ok(Some(&EXAM[span_of(statement)])),
        }
    }
    Ok(None)
}
