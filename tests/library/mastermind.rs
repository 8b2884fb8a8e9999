use std::collections::BTreeMap;

use fejtoro::mastermind::{
    Breaker, Candidates, Clue, Code, CodeError, Maker, Rules, RulesError, Score, Scoring,
};

pub fn game(pegs: usize, colors: usize) -> Rules {
    Rules::builder().pegs(pegs).colors(colors).build().unwrap()
}

pub fn bulls_and_cows() -> Rules {
    Rules::builder().repeats(false).build().unwrap()
}

pub fn clue(rules: &Rules, guess: &str, exact: u8, misplaced: u8) -> Clue {
    Clue { guess: rules.parse(guess).unwrap(), score: Score { exact, misplaced } }
}

fn score(scoring: Scoring, guess: &str, secret: &str) -> String {
    let rules = Rules::default().with_scoring(scoring);
    rules.score(rules.parse(guess).unwrap(), rules.parse(secret).unwrap()).to_string()
}

#[test]
fn the_three_scorings() {
    let each =
        |guess, secret| Scoring::ALL.iter().map(|&it| score(it, guess, secret)).collect::<Vec<_>>();
    assert_eq!(each("1234", "5334"), ["2 0", "2 1", "2 0"]);
    assert_eq!(each("1122", "1234"), ["1 1", "1 1", "1 3"]);
    assert_eq!(score(Scoring::Classic, "1111", "1234"), "1 0");
    let sheet = ["1234", "1245", "5334"].map(|guess| score(Scoring::PerSecretDigit, guess, "5334"));
    assert_eq!(sheet, ["2 1", "0 2", "4 0"]);
}

#[test]
fn known_numbers_of_candidates() {
    let left = |rules, guess, e, m| {
        Candidates::fitting(rules, &[clue(&rules, guess, e, m)]).unwrap().count()
    };
    assert_eq!(left(Rules::default(), "1234", 2, 1), 96);
    assert_eq!(left(game(4, 6), "1122", 1, 1), 208);
    assert_eq!(left(bulls_and_cows(), "4089", 0, 0), 360);
}

#[test]
fn a_contradiction_names_what_would_mend_it() {
    let rules = game(5, 5);
    let found =
        Candidates::fitting(rules, &[clue(&rules, "12345", 0, 5), clue(&rules, "45132", 0, 1)])
            .unwrap_err();
    assert_eq!(found.suspects(), [1], "a guess with every colour cannot score 0 1 at all");

    let rules = Rules::default();
    let sheet =
        [clue(&rules, "1234", 2, 1), clue(&rules, "1245", 0, 2), clue(&rules, "5334", 4, 0)];
    let found = Candidates::fitting(rules, &sheet).unwrap_err();
    assert_eq!((found.suspects(), found.scorings()), (&[0, 2][..], &[Scoring::PerSecretDigit][..]));
}

#[test]
fn codes_are_checked_and_ordered_by_their_symbols() {
    assert_eq!(bulls_and_cows().parse("1123"), Err(CodeError::Repeated('1')));
    assert_eq!(game(4, 6).parse("0123"), Err(CodeError::Symbol('0')));
    assert_eq!(game(4, 6).parse("123"), Err(CodeError::Length(3)));
    assert_eq!(String::from_iter(game(2, 16).symbols()), "0123456789abcdef");
    let rules = Rules::builder().pegs(2).symbols("RGő").repeats(false).build().unwrap();
    assert_eq!(
        rules.codes().map(|it| rules.format(it)).collect::<Vec<_>>(),
        ["RG", "Rő", "GR", "Gő", "őR", "őG"]
    );
    assert_eq!(rules.parse("Őr"), rules.parse("őR"));
}

#[test]
fn impossible_games_are_refused() {
    let refusal = |builder: fejtoro::mastermind::RulesBuilder| builder.build().unwrap_err();
    assert_eq!(refusal(Rules::builder().pegs(9)), RulesError::Pegs(9));
    assert_eq!(refusal(Rules::builder().symbols("")), RulesError::Colors(0));
    assert_eq!(refusal(Rules::builder().pegs(8)), RulesError::TooManyCodes(100_000_000));
    assert_eq!(refusal(Rules::builder().symbols("ABA")), RulesError::RepeatedSymbol('A'));
    assert_eq!(refusal(Rules::builder().symbols("A B")), RulesError::InvisibleSymbol(' '));
    assert_eq!(refusal(Rules::builder().symbols("AB").colors(3)), RulesError::SymbolCount(3, 2));
    assert_eq!(refusal(Rules::builder().colors(3).repeats(false)), RulesError::TooFewColors(4, 3));
}

/// The length of the game for each of `secrets`, checking that every question is consistent.
fn play_all(breaker: &Breaker, opponent: &Rules, secrets: Vec<Code>) -> Vec<usize> {
    if let Some(found) = breaker.found() {
        assert_eq!(secrets, [found]);
        return vec![breaker.clues().len()];
    }
    let guess = breaker.guess();
    assert!(breaker.clues().iter().all(|clue| opponent.score(clue.guess, guess) == clue.score));
    let mut parts = BTreeMap::<Score, Vec<Code>>::new();
    for secret in secrets {
        parts.entry(opponent.score(guess, secret)).or_default().push(secret);
    }
    let go_on = |(score, part)| {
        let mut breaker = breaker.clone();
        breaker.learn(Clue { guess, score }).unwrap();
        play_all(&breaker, opponent, part)
    };
    parts.into_iter().flat_map(go_on).collect()
}

#[test]
fn the_breaker_wins_every_game_consistently_and_optimally() {
    for (&scoring, optimum) in Scoring::ALL.iter().zip([57_093, 53_456, 56_810]) {
        let rules = Rules::default().with_scoring(scoring);
        let lengths = play_all(&Breaker::new(rules), &rules, rules.codes().collect());
        assert_eq!((lengths.len(), lengths.iter().sum::<usize>()), (10_000, optimum));
    }
}

#[test]
fn so_does_the_cautious_breaker_without_knowing_the_scoring() {
    let mut worst = 0;
    for (&scoring, total) in Scoring::ALL.iter().zip([87_321, 87_321, 90_168]) {
        let opponent = Rules::default().with_scoring(scoring);
        let lengths =
            play_all(&Breaker::cautious(Rules::default()), &opponent, opponent.codes().collect());
        assert_eq!((lengths.len(), lengths.iter().sum::<usize>()), (10_000, total));
        worst = worst.max(lengths.into_iter().max().unwrap());
    }
    assert_eq!(worst, 15);
}

#[test]
fn a_refused_answer_leaves_the_breaker_as_it_was() {
    let rules = Rules::default();
    let mut breaker = Breaker::new(rules);
    breaker.learn(clue(&rules, "1234", 2, 1)).unwrap();
    assert!(breaker.learn(clue(&rules, "1234", 0, 0)).is_err());
    assert_eq!((breaker.clues().len(), breaker.remaining()), (1, 96));
}

#[test]
fn the_adversary_keeps_the_largest_part_and_never_contradicts_itself() {
    for &scoring in Scoring::ALL {
        let rules = game(4, 6).with_scoring(scoring);
        let (mut maker, mut left) = (Maker::adversarial(rules), Candidates::all(rules));
        loop {
            let guess = left.iter().last().unwrap();
            let (score, largest) =
                (maker.answer(guess), left.part_sizes(guess).into_values().max());
            if score == rules.win() {
                assert_eq!((left.count(), maker.secret()), (1, guess));
                break;
            }
            left = left.after(Clue { guess, score }).unwrap();
            assert_eq!(Some(left.count()), largest);
        }
    }
}

#[test]
fn a_review_remarks_on_each_guess() {
    let rules = Rules::default();
    let clues = [
        clue(&rules, "6789", 0, 0),
        clue(&rules, "1234", 2, 0),
        clue(&rules, "1234", 2, 0),
        clue(&rules, "5334", 4, 0),
    ];
    let remarks = rules.review(&clues).unwrap();
    assert!(remarks.iter().map(|it| it.contradicts).eq([None, None, Some(1), None]));
    for (index, remark) in remarks.iter().enumerate() {
        let fitting = |count| Candidates::fitting(rules, &clues[..count]).unwrap();
        assert_eq!(
            (remark.advice, remark.remaining),
            (fitting(index).advice(), fitting(index + 1).count())
        );
    }
}
