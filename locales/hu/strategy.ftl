basis-optimal = az ellentmondásmentes tippek közül bizonyítottan optimális
basis-expected = az „expected” heurisztika szerint, mert a bizonyítás túl sokáig tartana
basis-sampled = az „expected” heurisztika szerint, a kódok egy mintáján

summary-game = Játék
summary-game-with-repeats = { $pegs } × { $colors }, { $scoring } értékelés
summary-game-without-repeats = { $pegs } × { $colors } ismétlés nélkül, { $scoring } értékelés
summary-secrets = Kódok
summary-first = Első tipp
summary-total = Összes tipp
summary-average = Átlag
summary-worst = Legrosszabb eset
summary-consistent = Ellentmondásmentes
summary-guesses = Tippek

strategy-best-so-far = az eddigi legjobb összeg: { $total }
strategy-proven = Bizonyítottan optimális: ezekkel a feltételekkel nincs kisebb összegű stratégia.
strategy-not-proven = Nincs bizonyítva: a keresés megszakadt, ez az addig talált legjobb stratégia.
strategy-heuristic = Heurisztikával készült („{ $method }”); létezhet jobb stratégia.
search-too-many-codes = Ebben a játékban { $count } kód van; stratégia legfeljebb { $limit } kódra készíthető.
search-needs-optimal = A --max-guesses csak a --method optimal mellett használható.
search-foreign-guess = Az első tipp nem ennek a játéknak a kódja.
search-impossible = Bizonyítottan nincs olyan stratégia, amely megfelel ezeknek a feltételeknek.
search-stopped = A keresés megszakadt, mielőtt akár egy stratégia elkészült volna.
search-threads = A szálak nem indíthatók el. Próbáld kevesebbel (--threads).

verify-valid = A stratégia minden kódot kitalál.
tree-flaw = A stratégia nem találja ki ezt a kódot: { $secret }. Az alábbi válaszok közül az utolsóhoz nincs ága:
tree-syntax = Ez nem stratégiafájl: { $cause }
tree-format = A fájl formátumverzióját ({ $format }) ez a kiadás nem ismeri.
tree-scoring = A fájl értékelési módja („{ $name }”) nincs ezek között: { $choices }.
tree-guess = A fában olyan tipp áll, amely nem a játék kódja: „{ $guess }”.
tree-guess-for = Ha a gondolt kód { $secret }, a fa olyat tippel, ami nem a játék kódja: „{ $guess }”.
tree-answer = A fa egyik ágán a nyerő válasz vagy érvénytelen válasz áll: „{ $answer }”.
