//! The tasks against the single search.

use super::*;
use crate::mastermind::search::exact::cost::IMPOSSIBLE;
use crate::mastermind::search::exact::optimal;
use crate::mastermind::search::thresholds::Thresholds;
use crate::mastermind::{Rules, Scoring};

/// Small games are split like large ones, and from 100 codes on they are staged.
fn job(pegs: usize, colors: usize, scoring: Scoring, consistent: bool, task_steps: u64) -> Job {
    let rules = Rules::builder().pegs(pegs).colors(colors).scoring(scoring).build().unwrap();
    let thresholds = Thresholds {
        handful_up_to: 4,
        solved_at_a_look: 4,
        surveyed_up_to: 12,
        by_spread_from: 5,
        solved_at_a_stop: 5,
        split_above: 25,
        staged_above: if consistent { 25 } else { 100 },
        task_steps,
        ..Thresholds::USUAL
    };
    Job { consistent, thresholds, ..Job::consistent(rules) }
}

fn outcome(found: Result<Found, SearchError>) -> Result<(Strategy, bool), SearchError> {
    found.map(|found| (found.strategy, found.proven))
}

/// Returns the tasks that were done.
fn assert_same_as_single(job: &Job, first: Option<Code>, max_guesses: Option<usize>) -> Vec<Task> {
    let single = optimal::search(job, first, max_guesses);
    let search = LongSearch::new(job.clone(), first, Depth::of(max_guesses), 1).unwrap();
    let (mut ledger, mut done) = (search.ledger(), Vec::<(Task, Finding)>::new());
    while let tasks @ [_, ..] = &ledger.open_tasks()[..] {
        // Every other one is lost.
        for task in tasks.iter().rev().step_by(2) {
            assert_eq!(Task::named(&task.to_string()).as_ref(), Some(task));
            assert!(done.iter().all(|it| it.0 != *task), "{task} was listed again");
            let finding = search.perform(task).unwrap().unwrap();
            ledger.learn(task, &finding);
            done.push((task.clone(), finding));
        }
        if let Ok(single) = &single {
            assert!(ledger.lower_bound().unwrap() <= single.summary.total());
        }
    }
    // A folder gives the findings back in any order.
    let mut reopened = search.ledger();
    done.iter().rev().for_each(|(task, finding)| reopened.learn(task, finding));
    assert_eq!(reopened.open_tasks(), []);
    let single = outcome(single);
    for ledger in [ledger, reopened] {
        assert_eq!(outcome(search.found(&ledger)), single, "{:?} {max_guesses:?}", job.rules);
    }
    done.into_iter().map(|(task, _)| task).collect()
}

#[test]
fn tasks_in_any_order_give_the_single_searchs_tree_and_never_too_high_a_bound() {
    let sizes = [(1, 1), (1, 9), (2, 6), (3, 4), (3, 5), (4, 3)];
    let games = sizes.into_iter().flat_map(|size| [false, true].map(|it| (size, it)));
    let mut tasks = Vec::new();
    for (round, ((pegs, colors), consistent)) in games.enumerate() {
        let limits = [None, Some(0), Some(3), Some(4), Some(5), None];
        for (turn, max_guesses) in limits.into_iter().enumerate() {
            let steps = [1, 3000, 100_000][(round + turn) % 3];
            let job = job(pegs, colors, Scoring::NAMED[round % 3], consistent, steps);
            let first = job.rules.codes().last().filter(|_| turn == 5);
            tasks.extend(assert_same_as_single(&job, first, max_guesses));
        }
    }
    let is_deep = |task: &&Task| task.clues.len() >= 2;
    assert!(tasks.iter().filter(is_deep).any(|task| matches!(task.aim, Aim::Proof { .. })));
    assert!(tasks.iter().any(|task| matches!(task.aim, Aim::Estimate(_))));
}

#[test]
fn the_slices_of_earlier_releases_settle_their_part() {
    let job = job(3, 4, Scoring::Classic, false, 3000);
    let search = LongSearch::new(job.clone(), Some(Code(1)), Depth::of(None), 1).unwrap();
    let mut ledger = search.ledger();
    for slice in 1..=3 {
        assert!(ledger.open_tasks().iter().any(|it| it.to_string().starts_with("1_1-0_")));
        let task = Task::named(&format!("1_1-0_{slice}of3_below{IMPOSSIBLE}")).unwrap();
        ledger.learn(&task, &search.perform(&task).unwrap().unwrap());
    }
    assert!(!ledger.open_tasks().iter().any(|it| it.to_string().starts_with("1_1-0_")));
    search.work(&mut ledger, |_, _| Ok::<_, ()>(())).unwrap();
    assert_eq!(outcome(search.found(&ledger)), outcome(optimal::search(&job, Some(Code(1)), None)));
}

#[test]
fn findings_for_a_better_opening_do_not_replace_the_one_that_was_asked_for() {
    let (job, first) = (job(3, 4, Scoring::Classic, false, 3000), Some(Code(0)));
    let search = |first| LongSearch::new(job.clone(), first, Depth::of(None), 1).unwrap();
    let (free, bound) = (search(None), search(first));
    let (mut ledger, done) = (bound.ledger(), std::sync::Mutex::new(Vec::new()));
    let keep = |task: &Task, finding: &Finding| {
        done.lock().map(|mut done| done.push((task.clone(), finding.clone()))).map_err(drop)
    };
    free.work(&mut free.ledger(), keep).unwrap();
    done.into_inner().unwrap().iter().for_each(|(task, finding)| ledger.learn(task, finding));
    bound.work(&mut ledger, |_, _| Ok::<_, ()>(())).unwrap();
    assert_eq!(outcome(bound.found(&ledger)), outcome(optimal::search(&job, first, None)));
}

#[test]
fn a_finding_that_is_no_strategy_leaves_its_task_open() {
    let job = job(3, 5, Scoring::Classic, false, 3000);
    let search = LongSearch::new(job, None, Depth::of(None), 2).unwrap();
    let mut ledger = search.ledger();
    let tasks = ledger.open_tasks();
    let guesses = search.perform(&tasks[0]).unwrap().unwrap().guesses;
    for guesses in [guesses[..guesses.len() - 1].to_vec(), vec![0xfff; 99], vec![guesses[0]; 99]] {
        ledger.learn(&tasks[0], &Finding { guesses, stop: None });
    }
    assert_eq!(ledger.open_tasks(), tasks);
    search.work(&mut ledger, |_, _| Ok::<_, ()>(())).unwrap();
    assert!(search.found(&ledger).unwrap().proven);
}
