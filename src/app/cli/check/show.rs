//! Reports for people: what is wrong with each submission, then a table of them all.

use crate::app::referee::{Report, Task, Verdict};
use crate::app::text::{Lang, columns, list, printable, say};

fn verdict(lang: Lang, verdict: Verdict) -> String {
    say!(
        lang,
        match verdict {
            Verdict::Pass => "verdict-pass",
            Verdict::Fail => "verdict-fail",
            Verdict::Review => "verdict-review",
        }
    )
}

pub fn reports(lang: Lang, task: Task, reports: &[Report]) -> String {
    let mut parts: Vec<String> = reports
        .iter()
        .filter(|report| reports.len() == 1 || !report.passed())
        .map(|report| details(lang, report))
        .collect();
    parts.push(table(lang, task, reports));
    if !task.not_checked().is_empty() {
        let names = task
            .not_checked()
            .iter()
            .map(|name| say!(lang, &format!("unchecked-{}", name.replace('_', "-"))));
        parts.push(say!(lang, "check-not-checked", names = list(names)));
    }
    printable(&parts.join("\n\n"))
}

/// Checks with the same finding, such as a compile error, are told once.
fn details(lang: Lang, report: &Report) -> String {
    let indented = |text: &str, indent: &str| {
        text.trim_end().lines().map(|line| format!("\n{indent}{line}")).collect::<String>()
    };
    let mut text = format!("== {}", report.submission);
    for checks in report.checks.chunk_by(|a, b| a.finding == b.finding) {
        let finding = &checks[0].finding;
        text += &format!(
            "\n{}: {}",
            list(checks.iter().map(|check| check.name)),
            verdict(lang, finding.verdict)
        );
        text += &(indented(&finding.message, "  ") + &indented(&finding.transcript, "  | "));
    }
    text
}

fn table(lang: Lang, task: Task, reports: &[Report]) -> String {
    let mut heading = vec![say!(lang, "check-submission")];
    heading.extend(
        task.checks().iter().map(|&(name, _)| name.to_owned()).chain([say!(lang, "check-points")]),
    );
    heading.extend((task == Task::Pandemic).then(|| say!(lang, "check-valid")));
    let row = |report: &Report| {
        let mut row = vec![report.submission.clone()];
        row.extend(report.checks.iter().map(|check| verdict(lang, check.finding.verdict)));
        row.push(format!(
            "{}/{}",
            report.points.map_or("?".into(), |points| points.to_string()),
            report.max_points
        ));
        row.extend(report.valid.map(|valid| {
            valid.map_or("?".into(), |valid| say!(lang, if valid { "yes" } else { "no" }))
        }));
        row
    };
    columns(&[heading].into_iter().chain(reports.iter().map(row)).collect::<Vec<_>>())
}
