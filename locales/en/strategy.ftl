basis-optimal = proven optimal among consistent guesses
basis-expected = by the “expected” heuristic, as a proof would take too long
basis-sampled = by the “expected” heuristic on a sample of the codes

summary-game = Game
summary-game-with-repeats = { $pegs } × { $colors }, { $scoring } scoring
summary-game-without-repeats = { $pegs } × { $colors } without repeats, { $scoring } scoring
summary-secrets = Secrets
summary-first = First guess
summary-total = Total guesses
summary-average = Average
summary-worst = Worst case
summary-consistent = Consistent
summary-guesses = Guesses

strategy-best-so-far = best total so far: { $total }
strategy-proven = Proven optimal: no strategy under these constraints has a smaller total.
strategy-not-proven = Not proven: the search was stopped, and this is the best strategy that it had found.
strategy-heuristic = Built by the “{ $method }” heuristic; a better strategy may exist.
search-too-many-codes = That game has { $count } codes; the limit for a strategy is { $limit }.
search-needs-optimal = --max-guesses needs --method optimal.
search-foreign-guess = The first guess is not a code of this game.
search-impossible = It is proven that no strategy meets these constraints.
search-stopped = The search was stopped before any strategy was complete.
search-threads = The threads could not be started. Try fewer with --threads.

verify-valid = The strategy finds every secret.
tree-flaw = The strategy does not find the secret { $secret }. It has no branch for the last of these answers:
tree-syntax = This is not a strategy file: { $cause }
tree-format = The file has format { $format }, which this release cannot read.
tree-scoring = The file's scoring “{ $name }” is none of these: { $choices }.
tree-guess = The tree has the guess “{ $guess }”, which is not a code of its game.
tree-guess-for = For the secret { $secret } the tree guesses “{ $guess }”, which is not a code of its game.
tree-answer = The tree has a branch for “{ $answer }”, which is the win or no answer at all.
