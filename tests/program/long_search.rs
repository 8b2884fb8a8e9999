//! `--work`, `--jobs` and `job`.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::{files, run};

fn strategy(options: &str, folder: &Path) -> String {
    format!("mastermind strategy --method optimal {options} --work '{}'", folder.display())
}

fn job(folder: &Path, name: &str) -> String {
    format!("mastermind job '{}' {name}", folder.display())
}

fn single_tree(options: &str) -> String {
    run(&format!("mastermind strategy --method optimal {options} --out -")).ok()
}

#[test]
fn jobs_that_ran_twice_or_left_damage_give_the_single_searchs_tree() {
    let (folder, options) = (tempfile::tempdir().unwrap(), "--colors 6 --first 1122");
    let (folder, mut is_damaged) = (folder.path(), false);
    let strategy = strategy(options, folder);
    while let jobs = run(&format!("{strategy} --jobs")).ok()
        && !jobs.is_empty()
    {
        let names: Vec<&str> = jobs.lines().collect();
        names.iter().chain(&names[..1]).for_each(|name| drop(run(&job(folder, name)).ok()));
        if !std::mem::replace(&mut is_damaged, true) {
            let file = |index: usize| folder.join(format!("results/{}.json", names[index]));
            fs::copy(file(2), file(0)).unwrap();
            fs::write(file(1), "{\"guesses\":[").unwrap();
            assert!(run(&format!("{strategy} --jobs")).ok().lines().eq(names[..2].iter().copied()));
        }
    }
    let finished = files(folder);
    assert_eq!(run(&format!("{strategy} --out -")).ok(), single_tree(options));
    assert_eq!(files(folder), finished);
}

#[test]
fn a_stopped_search_has_a_bound_and_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let strategy = strategy("--colors 6 --json", folder.path());
    let stopped = run(&format!("{strategy} --time-limit 0.000001")).json();
    let [bound, total] = ["lower_bound", "total"].map(|key| stopped[key].as_u64().unwrap());
    assert!(stopped["proven"] == false && (1296..5625).contains(&bound) && total > 5625);
    let finished = run(&strategy).json();
    assert!(
        finished["proven"] == true && finished["lower_bound"] == 5625 && finished["total"] == 5625
    );
}

#[test]
fn another_folder_or_job_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let work = folder.path().join("work");
    run(&strategy("--pegs 2 --jobs", &work)).ok();
    run(&strategy("--pegs 2 --consistent", &work)).fails(2, "holds another search");
    run(&strategy("--pegs 2", folder.path())).fails(2, "is not the folder of a search");
    for name in [
        "../x",
        "1_2-0_width2",
        "fff_0-0_width2",
        "1_0-0_0of1_below9",
        "fff_parts",
        "1_0-0_22tofff_below9_within9",
    ] {
        run(&job(&work, name)).fails(2, "is no job of this search");
    }
    fs::write(work.join("search.json"), r#"{"fejtoro-work": 2}"#).unwrap();
    run(&job(&work, "1_0-0_width2")).fails(2, "has format 2");
}

#[test]
fn folders_of_the_first_format_open_whole_and_go_on_when_half_done() {
    let samples = [
        ("work-1", "--pegs 3 --colors 3 --first 112"),
        ("work-1-spans", "--colors 5 --first 1122"),
    ];
    for (sample, options) in samples {
        let copy = tempfile::tempdir().unwrap();
        fs::create_dir(copy.path().join("results")).unwrap();
        for file in files(Path::new("tests/formats").join(sample)) {
            let name = file.iter().skip_while(|&it| it != sample).skip(1);
            fs::copy(&file, copy.path().join(std::path::PathBuf::from_iter(name))).unwrap();
        }
        let found =
            run(&strategy(&format!("{options} --json --time-limit 0.000001"), copy.path())).json();
        assert!(found["proven"] == true && found["lower_bound"] == found["total"], "{found}");
        run(&job(copy.path(), "0_0-0_width2")).fails(2, "is no job of this search");
        for file in files(copy.path().join("results")).iter().step_by(2) {
            fs::remove_file(file).unwrap();
        }
        assert_ne!(run(&strategy(&format!("{options} --jobs"), copy.path())).ok(), "");
        let tree = run(&strategy(&format!("{options} --out -"), copy.path())).ok();
        assert_eq!(tree, single_tree(options));
    }
}

#[test]
#[ignore = "needs GNU parallel"]
fn parallel_finishes_the_search_though_it_kills_jobs() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"rounds=0
        while jobs=$("$0" mastermind strategy --method optimal --colors 7 --work dir --jobs) && [ -n "$jobs" ]; do
          rounds=$((rounds + 1)); limit=$([ $rounds -le 2 ] && echo 0.01 || echo 100)
          echo "$jobs" | parallel --joblog +log timeout --signal KILL $limit "$0" mastermind job dir {}
        done"#;
    let mut shell = Command::new("sh");
    shell
        .args(["-c", script, env!("CARGO_BIN_EXE_fejtoro")])
        .current_dir(&folder)
        .output()
        .unwrap();
    let log = fs::read_to_string(folder.path().join("log")).unwrap();
    assert!(log.contains("\t137\t") || log.contains("\t9\ttimeout"), "none was killed: {log}");
    let strategy = strategy("--colors 7", &folder.path().join("dir"));
    assert_eq!(run(&format!("{strategy} --jobs")).ok(), "");
    assert_eq!(run(&format!("{strategy} --out -")).ok(), single_tree("--colors 7"));
}
