use fejtoro::guess::{Answer, Bounds, Error, Game};
use proptest::prelude::*;

fn game(size: i64, lies: u32) -> Game {
    Game::with_lies(Bounds::new(1, size).unwrap(), lies).unwrap()
}

fn after(game: &Game, answer: Answer) -> Game {
    let mut game = game.clone();
    game.answer(answer).unwrap();
    game
}

fn opposite(answer: Answer) -> Answer {
    if answer == Answer::Lower { Answer::Higher } else { Answer::Lower }
}

/// The longest game about `number`, over every placing of `spare` more lies.
fn longest(game: &Game, number: i64, spare: u32, told: &[usize]) -> usize {
    let truth = Answer::truthful(game.guess(), number);
    let honest = after(game, truth);
    if truth == Answer::Correct {
        assert_eq!((honest.found(), honest.false_answers()), (Some(number), told.to_vec()));
        return honest.steps().len();
    }
    let lie = |spare| {
        longest(
            &after(game, opposite(truth)),
            number,
            spare,
            &[told, &[game.steps().len()]].concat(),
        )
    };
    longest(&honest, number, spare, told).max(spare.checked_sub(1).map_or(0, lie))
}

fn worst(size: i64, lies: u32) -> usize {
    (1..=size).map(|number| longest(&game(size, lies), number, lies, &[])).max().unwrap()
}

#[test]
fn one_lie_takes_at_most_one_guess_more_than_the_exact_figures() {
    let settled = [1, 2, 3, 5, 9, 15, 25, 43, 75];
    for size in 2..=75 {
        let exact = 1 + settled.iter().position(|&largest| size <= largest).unwrap();
        assert!(
            (exact..=exact + 1).contains(&worst(size, 1)),
            "{size}: {} against {exact}",
            worst(size, 1)
        );
    }
    assert_eq!([worst(100, 1), worst(300, 1), worst(100, 2)], [10, 12, 13]);
}

#[test]
fn every_placing_of_more_lies_is_found_out() {
    for (size, lies) in (2..=12).flat_map(|size| (2..=5).map(move |lies| (size, lies))) {
        assert!(worst(size, lies) <= size as usize, "every guess is a number that still fits");
    }
    assert_eq!(Game::with_lies(Bounds::new(1, 2).unwrap(), 6).unwrap_err(), Error::TooManyLies(6));
}

#[test]
fn one_lie_too_many_is_a_contradiction() {
    let mut game = game(100, 1);
    let found =
        std::iter::repeat_with(|| game.answer(Answer::Lower)).find_map(Result::err).unwrap();
    assert_eq!((found.lower_bound(), found.upper_bound()), (Some(1), None));
    assert!(found.steps().len() >= 2 && game.remaining() > 0);
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn the_whole_range_needs_one_interval_a_guess(
        number in prop_oneof![any::<i64>(), Just(i64::MIN), Just(i64::MAX)],
        lies in prop::collection::btree_set(0..85usize, 0..=5),
    ) {
        let mut game = Game::with_lies(Bounds::new(i64::MIN, i64::MAX).unwrap(), 5).unwrap();
        while game.found().is_none() {
            let truth = Answer::truthful(game.guess(), number);
            let lying = truth != Answer::Correct && lies.contains(&game.steps().len());
            game.answer(if lying { opposite(truth) } else { truth }).unwrap();
            prop_assert!(game.candidates().count() <= game.steps().len() + 1 && game.steps().len() <= 92);
        }
        let told: Vec<usize> = lies.into_iter().filter(|&index| index + 1 < game.steps().len()).collect();
        prop_assert_eq!((game.found(), game.false_answers()), (Some(number), told));
    }
}
