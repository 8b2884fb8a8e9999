//! What holds for every command.

use std::io::Read;

use crate::support::{command, run};

/// Every command, found by walking the help.
fn commands(path: &str) -> Vec<String> {
    let help = run(&format!("{path} --help")).ok();
    let listed = help
        .lines()
        .skip_while(|&line| line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names = listed
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next());
    names.flat_map(|name| commands(&format!("{path} {name}"))).chain([path.to_owned()]).collect()
}

#[test]
fn all_help_is_translated() {
    let commands = commands("");
    assert!(commands.contains(&" pandemic moves".to_owned()));
    for command in commands {
        let help = run(&format!("{command} --help --lang hu")).ok();
        assert!(help.contains("Használat:"), "{help}");
        for english in
            ["Usage", "Options", "OPTIONS", "Arguments", "default", "possible values", " the "]
        {
            assert!(!help.contains(english), "{english} in {help}");
        }
    }
}

#[test]
fn argument_errors_name_their_cause() {
    run("--lang hu").fails(2, "Meg kell adni egy parancsot");
    run("mastermnid --lang=hu").fails(2, "Talán erre gondoltál: „mastermind”");
    run("guess --from 1").fails(2, "--to");
    run("guess --form 1").fails(2, "Did you mean “--from”");
    run("guess --from 1 --to x").fails(2, "“x” is not a number");
    run("mastermind hint --scoring wordle").fails(2, "classic, per-secret-digit, per-guess-digit");
    run("pandemic moves --at London --player Anna").fails(2, "cannot be used with");
    run("guess --lang de").fails(2, "hu, en");
}

#[test]
#[cfg(target_os = "linux")]
fn the_locale_picks_the_language() {
    for (locale, word) in [("hu_HU.UTF-8", "Használat"), ("de_DE.UTF-8", "Usage"), ("C", "Usage")]
    {
        let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_fejtoro"));
        let help = program.arg("help").env_clear().env("LANG", locale).output().unwrap().stdout;
        assert!(String::from_utf8(help).unwrap().contains(word));
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = command("pandemic moves --at London --actions 16").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
fn completions_know_the_flags() {
    assert!(run("completions bash").ok().contains("--no-repeats"));
}
