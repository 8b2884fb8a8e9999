verdict-pass = rendben
verdict-fail = hibás
verdict-review = átnézendő
check-submission = Munka
check-points = Pont
check-valid = Érvényes
check-not-all-passed = Hibás vagy átnézendő: { $total } munkából { $count }.
check-not-checked = Nincs ellenőrizve, mert csak tanár értékelheti: { $names }.
unchecked-documentation = a dokumentáció
unchecked-part-c = a c) rész
unchecked-extra-task = a kiegészítő feladat
unchecked-code-quality = a kódminőség
unchecked-graphics = a grafika
check-bad-quotes = A --run vagy a --cxxflags értékében lezáratlan idézőjel van.
check-bad-run = A --run után parancs kell, és a pandemic feladatnál nem használható, mert ott a C++-osztályt kell lefordítani.
check-bad-answers = Az --answers után három válasz kell vesszővel elválasztva: találat, kisebb, nagyobb.

## Building and running

check-internal = Ennél a munkánál maga az értékelés hibázott.
check-too-large = A munka túllépi a korlátot ({ $size } MiB, illetve { $files } fájl).
check-zip-escapes = A zip a saját mappáján kívüli fájlra hivatkozik, ezért nem bontottuk ki.
check-no-single-program = Nem található pontosan egy, itt lefordítható program. Add meg a fájlját, vagy használd a --run kapcsolót.
check-missing-tool = Ezek közül egyik eszköz sem érhető el: { $names }.
check-cannot-start = Nem indítható: { $program } ({ $cause }). Az indítás módja a --run kapcsolóval adható meg.
check-compile-error = Fordítási hiba.
check-cannot-build = Fordítási hiba, de lehet, hogy csak erről a gépről hiányzik egy fejléc vagy könyvtár; lásd: --cxxflags.
check-missing-library = Olyan könyvtár vagy parancs kell hozzá, amely erről a gépről hiányzik.
check-timed-out = Időtúllépés: { $seconds } másodperc alatt nem jutott tovább; talán végtelen ciklusba került.
check-flood = Túl sok kimenet: több mint { $limit } KiB; talán végtelen ciklusba került.
check-hoarding = Leállítottuk, mert gigabájtnyi memóriát foglalt; talán végtelen ciklusba került.
check-raised = Összeomlás: kezeletlen hibával állt le.
check-crashed = Összeomlás: { $signal }.
check-ended-early = A program túl korán véget ért.
check-too-few-games = Egyik játszma sem jutott el odáig, hogy ezt meg lehessen ítélni.

## Number guessing

check-no-guess = A határok ({ $lower } és { $upper }) megadása után nem látszott tipp.
check-no-keys = Nem derült ki, mit kell válaszként beírni. Add meg az --answers kapcsolóval.
check-keys-swapped = A 2-re felfelé, a 3-ra lefelé lép, a feladatlappal ellentétben. Ha a menüje is ezt írja, az --answers 1,3,2, különben az --answers 1,2,3 kell.
check-guess-case = Határok: { $lower } és { $upper }, a gondolt szám { $secret }.
check-expected-middle = Az intervallum most [{ $lower }..{ $upper }], hiszen a rossz tipp maga is kiesik; a tippnek a középső értéknek ({ $middles }) kell lennie.
check-wrong-guess = A program tippje ez volt: { $guess }.
check-guess-not-seen = Nem látszott tipp.
check-midpoint-ok = { $count } játszmában minden tipp a középső érték volt.
check-overflow = Tanács: kétmilliárd körüli határokkal túlcsordul; az also + (felso - also) / 2 nem tenné.
check-count-ok = Helyesen írja ki a tippek számát.
check-wrong-count = A találattal együtt { $count } tipp kellett, de a program más számot ír ki.
check-count-not-seen = { $count } tipp kellett, de ez a szám nem látszott a játék végén.
check-always-lower = Határok: { $lower } és { $upper }; a válasz mindig „kisebb”, amíg el nem fogynak a számok.
check-always-higher = Határok: { $lower } és { $upper }; a válasz mindig „nagyobb”, amíg el nem fogynak a számok.
check-no-error = A feladatlap hibaüzenetet kér, ha az alsó határ meghaladja a felsőt, de ilyen nem jelent meg.
check-only-goodbye = Amikor elfogytak a számok, csak egy szokásos sor végét írta ki; ez talán nem hibaüzenet.
check-contradiction-ok = Jelzi a lehetetlen válaszokat.
check-bounds-case = Határok: { $lower } és { $upper }. Az alsó nem kisebb a felsőnél, ezért a feladatlap szerint lehetőséget kell adni a helyesbítésre.
check-bounds-ended = A program ehelyett véget ért.
check-bounds-accepted = A program ehelyett elkezdte a játékot.
check-bounds-swapped = A program elkezdte a játékot; lehet, hogy megcserélte őket.
check-bounds-unclear = Nem derült ki, hogy a program elfogadta-e a javított határokat.
check-bounds-ok = Egyenlő és fordított határok után is újra kérdez.

## Mastermind

marks-game = { $number }. játszma:
marks-solved = A rákérdezés ({ $guess }) helyes volt, { $count } kérdés után.
marks-wrong-claim = A rákérdezés ({ $guess }) hibás volt, a válasz: { $score }.
marks-no-claim = { $count } kérdés után nem volt rákérdezés.
marks-too-many = Több mint { $count } kérdést tett fel.
marks-consistent = Egyik kérdés sem mondott ellent a korábbi válaszoknak.
marks-inconsistent = { $number }. kérdés ({ $guess }): ellentmond ennek: { $clue }. Ha ez lenne a gondolt kód, ott { $score } lett volna a válasz.
marks-points = solves { $solves }/4, consistent { $consistent }/4.
check-secret = A gondolt kód { $secret }.
check-adversary = A legtöbb kódot nyitva hagyó ellenféllel szemben.
check-scoring = (Értékelési mód: { $scoring }.)
check-solved = Minden kódot kitalált ({ $count } játszma).
check-refused = Az ellenfél elutasította ezt a kérést: ?{ $query } – { $reason }
check-no-request = Nem érkezett kérés. Az ellenfél címe az MM_URL változóban van; vagy próbáld a --port 80 kapcsolóval.
check-maybe-slow = Lehet, hogy csak lassú: próbáld hosszabb --timeout értékkel.

## Pandemic

check-main-ok = A feladatlap hívásai változatlanul szerepelnek a main() függvényben.
check-main-changed = A feladatlapnak ez az utasítása nincs a helyén a main() függvényben: { $statement };
check-main-unreadable = A main() függvény törzse nem volt felismerhető.
check-other-class = Lefordul, de a feladatlap hívásaival, Pandemic nevű osztállyal nem.
check-unreadable-state = Az allapot_kiir kimenetéből nem olvashatók ki a szintek.
check-wrong-state = Hibás állapot ({ $number }. kiírás). { $fault }
check-missing-items = Hiányzik: { $items }.
check-extra-items = Nem kellene ott lennie: { $items }.
check-repeated-items = Ismétlődik: { $items }.
check-over-three = { $city }: a vírusszintek összege több háromnál.
check-cases-ok = { $count } esetben helyes.
check-paste = Ez a main() megmutatja:
check-rule-example = A vizsgált eset a feladatlap saját példája.
check-rule-spread = A telített város három szinten marad, és minden szomszédja egy szintet kap az ő vírusából.
check-rule-both-ways = A kapcsolat kétirányú, bármelyik város áll elöl.
check-rule-treat = A kezelés a megnevezett vírusból vesz el egy szintet, és helyet csinál egy újnak.
check-rule-total = A három szintbe a város összes vírusa beleszámít.
check-rule-chain = A kitörés minden telített szomszédban újabb kitörést indít, de csak egyszer.
check-rule-again = A már kitört város a következő fertőzéskor újra kitörhet.
check-rule-cycle = A láncreakciónak akkor is véget kell érnie, ha a telített városok kört alkotnak: jegyezd meg, melyik tört már ki.
