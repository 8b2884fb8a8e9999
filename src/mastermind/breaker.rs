use super::{Candidates, Clue, Code, Contradiction, Rules, Scoring};

/// The side that guesses. It asks only codes that fit every answer so far.
#[derive(Clone, Debug)]
pub struct Breaker {
    rules: Rules,
    cautious: bool,
    clues: Vec<Clue>,
    /// What is left under each scoring that the opponent may be using.
    theories: Vec<Candidates>,
}

impl Breaker {
    /// A breaker who knows that the opponent scores as `rules` say.
    pub fn new(rules: Rules) -> Self {
        Self { rules, cautious: false, clues: Vec::new(), theories: vec![Candidates::all(rules)] }
    }

    /// A breaker who does not know the opponent's scoring, and so takes more questions.
    ///
    /// It asks the lowest code that fits under every scoring still possible. In the sheet's game
    /// there always is one; in others it may have to take the lowest that fits under any.
    pub fn cautious(rules: Rules) -> Self {
        let theories =
            Scoring::ALL.iter().map(|&it| Candidates::all(rules.with_scoring(it))).collect();
        Self { rules, cautious: true, clues: Vec::new(), theories }
    }

    /// The code to ask next.
    pub fn guess(&self) -> Code {
        if !self.cautious {
            return self.theories[0].advice().guess;
        }
        let fits_all = |&code: &Code| self.theories[1..].iter().all(|theory| theory.contains(code));
        let fits_any = || self.theories.iter().map(|theory| theory.codes()[0]).min();
        self.theories[0].iter().find(fits_all).or_else(fits_any).expect("a theory is always left")
    }

    /// Takes in an answer. After an error the breaker is as it was.
    pub fn learn(&mut self, clue: Clue) -> Result<(), Contradiction> {
        let theories: Vec<_> =
            self.theories.iter().filter_map(|theory| theory.after(clue)).collect();
        if theories.is_empty() {
            return Err(Contradiction::among(&self.rules, &[&self.clues[..], &[clue]].concat()));
        }
        self.theories = theories;
        self.clues.push(clue);
        Ok(())
    }

    /// The answers so far.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The secret, once a guess was answered with every place exact.
    pub fn found(&self) -> Option<Code> {
        self.clues.last().filter(|clue| clue.score == self.rules.win()).map(|clue| clue.guess)
    }

    /// How many codes fit under at least one scoring that is still possible.
    pub fn remaining(&self) -> usize {
        let new_in = |index: usize| {
            let is_new = |&code: &Code| !self.theories[..index].iter().any(|it| it.contains(code));
            self.theories[index].iter().filter(is_new).count()
        };
        (0..self.theories.len()).map(new_in).sum()
    }
}
