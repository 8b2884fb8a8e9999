verdict-pass = pass
verdict-fail = fail
verdict-review = review
check-submission = Submission
check-points = Points
check-valid = Valid
check-not-all-passed = Failed a check or waiting for review: { $count } of { $total }.
check-not-checked = Not checked, as only a teacher can mark it: { $names }.
unchecked-documentation = the documentation
unchecked-part-c = part (c)
unchecked-extra-task = the extra task
unchecked-code-quality = code quality
unchecked-graphics = graphics
check-bad-quotes = A quote in --run or --cxxflags is not closed.
check-bad-run = --run needs a command, and does not apply to pandemic, whose C++ class is built here.
check-bad-answers = --answers needs three answers with commas between them: correct, lower, higher.

## Building and running

check-internal = The marking itself went wrong on this submission.
check-too-large = The submission is larger than the limit of { $size } MiB or { $files } files.
check-zip-escapes = The zip names a file outside its own folder, so it was not unpacked.
check-no-single-program = No single program was found in a language that can be built here. Name its file, or use --run.
check-missing-tool = None of these tools is on the path: { $names }.
check-cannot-start = { $program } could not be started ({ $cause }). --run can say how to start it.
check-compile-error = Compile error.
check-cannot-build = Compile error, but a header or library may only be missing on this computer; see --cxxflags.
check-missing-library = It needs a library or command that is missing on this computer.
check-timed-out = Time-out: it did not get on within { $seconds } s, as in an endless loop.
check-flood = Flood of output: more than { $limit } KiB, as in an endless loop.
check-hoarding = It was stopped for using gigabytes of memory, as in an endless loop.
check-raised = Crash: it ended with an uncaught error.
check-crashed = Crash: { $signal }.
check-ended-early = The program ended too early.
check-too-few-games = No game got far enough to judge this.

## Number guessing

check-no-guess = After the bounds { $lower } and { $upper }, no guess could be seen.
check-no-keys = It is not clear what to type as answers. Give them with --answers.
check-keys-swapped = It goes up on 2 and down on 3, unlike the sheet. If its menu says so, use --answers 1,3,2; if not, --answers 1,2,3.
check-guess-case = Bounds { $lower } and { $upper }, number { $secret }.
check-expected-middle = The range is now [{ $lower }..{ $upper }], since a wrong guess is itself ruled out; so the guess must be its middle ({ $middles }).
check-wrong-guess = The program guessed { $guess }.
check-guess-not-seen = No guess could be seen.
check-midpoint-ok = Every guess in { $count } games was a middle.
check-overflow = Advice: bounds near two billion overflow; lower + (upper - lower) / 2 would not.
check-count-ok = It tells the number of guesses rightly.
check-wrong-count = It took { $count } { $count ->
        [one] guess
       *[other] guesses
    }, the right one included, but the program says another number.
check-count-not-seen = It took { $count } { $count ->
        [one] guess
       *[other] guesses
    }, but that number could not be seen at the end.
check-always-lower = Bounds { $lower } and { $upper }, and always “smaller”, until no number is left.
check-always-higher = Bounds { $lower } and { $upper }, and always “larger”, until no number is left.
check-no-error = The sheet asks for an error message once the lower bound passes the upper, but there was none.
check-only-goodbye = Once no number was left, it printed only the end of a usual line; that may be no error message.
check-contradiction-ok = It reports impossible answers.
check-bounds-case = Bounds { $lower } and { $upper }: the lower is not below the upper, so the sheet asks for a chance to correct them.
check-bounds-ended = The program ended instead.
check-bounds-accepted = The program started the game instead.
check-bounds-swapped = The program started the game; it may have swapped them.
check-bounds-unclear = It is not clear whether the program took the corrected bounds.
check-bounds-ok = It asks again after equal and after reversed bounds.

## Mastermind

marks-game = Game { $number }:
marks-solved = The claim { $guess } was right, after { $count } { $count ->
        [one] question
       *[other] questions
    }.
marks-wrong-claim = The claim { $guess } was wrong: it scored { $score }.
marks-no-claim = There was no rakerdezes after { $count } { $count ->
        [one] question
       *[other] questions
    }.
marks-too-many = It asked more than { $count } questions.
marks-consistent = No question contradicted an earlier answer.
marks-inconsistent = Question { $number } ({ $guess }) contradicts { $clue }: were it the secret, that answer would have been { $score }.
marks-points = solves { $solves }/4, consistent { $consistent }/4.
check-secret = Secret { $secret }.
check-adversary = Against an opponent who keeps the most codes open.
check-scoring = (Scoring: { $scoring }.)
check-solved = It found all { $count } secrets.
check-refused = The request ?{ $query } was refused: { $reason }
check-no-request = No request arrived. It can find its opponent in the variable MM_URL, or try --port 80.
check-maybe-slow = It may only be slow: try a longer --timeout.

## Pandemic

check-main-ok = The sheet's calls stand in main() unchanged.
check-main-changed = This statement of the sheet is not in its place in main(): { $statement };
check-main-unreadable = The body of main() could not be made out.
check-other-class = It compiles, but not with the sheet's calls on a class named Pandemic.
check-unreadable-state = The levels could not be read from what allapot_kiir prints.
check-wrong-state = State { $number } is wrong. { $fault }
check-missing-items = Missing: { $items }.
check-extra-items = Should not be there: { $items }.
check-repeated-items = Repeated: { $items }.
check-over-three = { $city } holds more than three levels.
check-cases-ok = Right in { $count } { $count ->
        [one] case
       *[other] cases
    }.
check-paste = This main() shows it:
check-rule-example = The case is the sheet's own example.
check-rule-spread = A full city stays at three, and gives each neighbour one level of its own virus.
check-rule-both-ways = A link works both ways, whichever city is named first.
check-rule-treat = Treating removes one level of the named virus, and makes room for a new one.
check-rule-total = All viruses of a city count towards its three levels.
check-rule-chain = An outbreak sets off each full neighbour, once.
check-rule-again = A city that has broken out can do so again at the next infection.
check-rule-cycle = A chain must end on a ring of full cities too: remember who has broken out.
