use fejtoro::guess::{Answer, Bounds, Game, Step};
use proptest::prelude::*;

fn game(lower: i64, upper: i64) -> Game {
    Game::new(Bounds::new(lower, upper).unwrap())
}

fn guesses(lower: i64, upper: i64, number: i64) -> Vec<i64> {
    let mut game = game(lower, upper);
    while game.found().is_none() {
        game.answer(Answer::truthful(game.guess(), number)).unwrap();
    }
    assert_eq!(game.found(), Some(number));
    game.steps().iter().map(|step| step.guess).collect()
}

#[test]
fn the_sheets_examples() {
    assert_eq!((game(3, 9).guess(), game(1, 6).guess()), (6, 3));
    for (answer, range) in [(Answer::Lower, 1..=3), (Answer::Higher, 5..=7)] {
        let mut game = game(1, 7);
        game.answer(answer).unwrap();
        assert_eq!(game.range(), range);
    }
    assert!(Bounds::new(5, 5).is_err() && Bounds::new(6, 5).is_err());
}

#[test]
fn known_worst_cases_and_totals() {
    for (size, worst, total) in [(100, 7, 580), (1000, 10, 8987), (1_000_000, 20, 18_951_445)] {
        let mut open = vec![game(1, size)];
        let mut lengths = Vec::new();
        while let Some(game) = open.pop() {
            lengths.push(game.steps().len() + 1);
            let sides =
                [(Answer::Lower, *game.range().start()), (Answer::Higher, *game.range().end())];
            for (answer, _) in sides.into_iter().filter(|&(_, end)| end != game.guess()) {
                open.push(game.clone());
                open.last_mut().unwrap().answer(answer).unwrap();
            }
        }
        assert_eq!(
            (lengths.len() as i64, lengths.iter().max(), lengths.iter().sum()),
            (size, Some(&worst), total)
        );
    }
}

#[test]
fn wide_ranges_do_not_overflow() {
    assert_eq!(guesses(1, 2_126_753_390, 1_702_766_719).len(), 31);
    let whole = guesses(i64::MIN, i64::MAX, i64::MAX);
    assert_eq!((whole[0], whole.len()), (-1, 65));
    assert_eq!(game(i64::MIN, i64::MAX).remaining(), 1 << 64);
    assert_eq!(guesses(0, 100, 100), [50, 75, 88, 94, 97, 99, 100]);
}

#[test]
fn a_contradiction_names_its_two_causes_and_changes_nothing() {
    let lower = |guess| Step { guess, answer: Answer::Lower };
    let mut small = game(1, 3);
    small.answer(Answer::Lower).unwrap();
    let found = small.answer(Answer::Lower).unwrap_err();
    assert_eq!(
        (found.steps(), found.lower_bound(), found.upper_bound()),
        (&[(1, lower(1))][..], Some(1), None)
    );
    assert_eq!((small.steps().len(), small.guess()), (1, 1));

    let mut game = game(1, 7);
    game.answer(Answer::Lower).unwrap();
    game.answer(Answer::Higher).unwrap();
    let found = game.answer(Answer::Higher).unwrap_err();
    assert_eq!(found.steps(), [(0, lower(4)), (2, Step { guess: 3, answer: Answer::Higher })]);
    assert_eq!((found.lower_bound(), found.upper_bound()), (None, None));
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn every_guess_is_the_midpoint_rounded_down(mut three: [i64; 3], shift in 0..62u32) {
        three = three.map(|number| number >> shift);
        three.sort_unstable();
        let [lower, number, upper] = three;
        prop_assume!(lower < upper);
        let (mut from, mut to) = (i128::from(lower), i128::from(upper));
        for guess in guesses(lower, upper, number) {
            prop_assert_eq!(i128::from(guess), (from + to).div_euclid(2));
            if guess < number { from = i128::from(guess) + 1 } else { to = i128::from(guess) - 1 }
        }
    }
}
