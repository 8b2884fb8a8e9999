use fejtoro::pandemic::scenario::{Problem, Scenario};
use fejtoro::pandemic::{Board, Error, Grouping, NameKind};
use proptest::prelude::*;

use crate::pandemic::board;

fn state(text: &str) -> String {
    board(text).state(Grouping::City).to_string()
}

/// The problem, and the text that the caret is under.
fn refusal(text: &str) -> (Problem, &str) {
    let error =
        Scenario::parse(text).and_then(|it| it.run(Board::default(), |_, _| {})).expect_err(text);
    (error.problem().clone(), &text[error.span()])
}

fn in_main(body: &str) -> String {
    format!("int main() {{\n Pandemic p;\n p.uj_varos(\"A\", \"v\");\n {body}\n}}")
}

#[test]
fn the_first_version_of_the_format_opens_whole() {
    let board = board(include_str!("../formats/scenario-1.txt"));
    assert_eq!(
        board.state(Grouping::City).to_string(),
        "Győr> H1N1: 1,\n東京 \"Tokió\"> H1N1: 2,\n"
    );
    assert_eq!(board.coordinates(board.city("Győr").unwrap()).unwrap().longitude(), 17.63);
    assert!(
        board
            .players()
            .map(|player| board.city_name(board.location(player)))
            .eq(["東京 \"Tokió\""; 2])
    );
}

#[test]
fn ways_to_write_the_same_program() {
    let class = r#"#include <map>
        #define SEP ", "
        class Pandemic { public: void fertozes(string v) { for (auto& p : m) { fertozes(v); cout << '}' << '"' << R"x(})")x"; } } };"#;
    let calls = |p: &str| format!("{p}uj_varos(\"A\", \"v\");\n{p}fertozes(\"A\");");
    let programs = [
        format!(
            "{class} int main(int argc, char* argv[]) {{ Pandemic játék; {} return 0; }}",
            calls("játék.")
        ),
        format!("int main(void) {{ Pandemic* g = new Pandemic(); {} delete g; }}", calls("g->")),
        format!("auto main() -> int {{ auto g = std::make_unique<Pandemic>(); {} }}", calls("g->")),
        format!(
            "int main() {{ Tabla t = Tabla(); try {{ {} }} catch (...) {{ return 1; }} }}",
            calls("t.")
        ),
        format!("{class} Pandemic p; int main() {{ {} }}", calls("p.")),
        format!("Pandemic p{{}};\n{}\ncout << \"x\"\n  << endl;\nreturn 0;", calls("p.")),
        calls("").replace(';', "").replace('\n', "\r"),
        in_main(
            r#"cout << "p.fertozes(\"A\");" << SEP; for (int i = 0; i < 3; i++) cout << i; p . fertozes ( /* ) */ u8"" "\x41" );"#,
        ),
        in_main("p.fertozes(\"A\"); // the next line is a comment too \\\n p.fertozes(\"A\");"),
    ];
    for program in programs {
        assert_eq!(state(&program), "A> v: 1,\n", "{program}");
    }
}

#[test]
fn what_could_differ_from_the_compiled_program_is_refused() {
    let cases = [
        ("for (int i = 0; i < 3; i++) p.fertozes(\"A\");", Problem::Conditional),
        ("if (x) cout << 1; else { p.fertozes(\"A\"); }", Problem::Conditional),
        ("do { p.fertozes(\"A\"); } while (x);", Problem::Conditional),
        ("while (x) if (y) try { p.fertozes(\"A\"); } catch (...) {}", Problem::Conditional),
        ("if (x) return 1; p.fertozes(\"A\");", Problem::Conditional),
        ("exit(0); p.fertozes(\"A\");", Problem::Conditional),
        ("#if 0\np.fertozes(\"A\");\n#endif", Problem::Conditional),
        ("if (x) goto again;", Problem::Conditional),
        ("p.fertozes(city);", Problem::NotALiteral),
        ("p.fertozes(“A”);", Problem::NotALiteral),
        ("Pandemic q; q.fertozes(\"A\");", Problem::SecondBoard),
        ("{ Pandemic p; }", Problem::SecondBoard),
        ("prepare(p);", Problem::IndirectUse),
        ("Pandemic& q = p;", Problem::IndirectUse),
        ("p = Pandemic();", Problem::IndirectUse),
        ("cin >> p;", Problem::IndirectUse),
        ("x && (p.fertozes(\"A\"), true);", Problem::IndirectUse),
        ("auto later = [&] { p.fertozes(\"A\"); };", Problem::IndirectUse),
        ("#define HIT p.fertozes(\"A\")\nHIT;", Problem::IndirectUse),
        ("p.fertozes(\"A\")\np.fertozes(\"A\");", Problem::MissingSemicolon),
        ("p.fertozes(\"A\", \"v\");", Problem::Arguments("fertozes")),
        ("p.szint(\"A\", \"v\", -1);", Problem::Arguments("szint")),
        ("p.szint(\"A\", \"v\", 256);", Problem::Board(Error::LevelTooHigh("A".into()))),
        ("p.uj_varos(\"B\", \"v\", 91, 0);", Problem::Board(Error::BadCoordinates)),
        ("p.fertozes(\"A);", Problem::Unclosed),
        ("p.fertozes(\"Gy\u{fffd}r\");", Problem::Encoding),
    ];
    for (body, problem) in cases {
        assert_eq!(refusal(&in_main(body)).0, problem, "{body}");
    }
    let global = "Pandemic p; void setup() { p.fertozes(\"A\"); } int main() { p.uj_varos(\"A\", \"v\"); setup(); }";
    assert_eq!(refusal(global).0, Problem::IndirectUse);
    let demo = "void demo() { Pandemic q; q.uj_varos(\"B\", \"v\"); q.allapot_kiir(); }";
    assert_eq!(refusal(&(demo.to_owned() + &in_main("demo();"))), (Problem::SecondBoard, "demo"));
    assert_eq!(state(&(demo.to_owned() + &in_main("p.fertozes(\"A\");"))), "A> v: 1,\n");
    let all_in_a_helper = "void demo() { Pandemic p; p.allapot_kiir(); } int main() { demo(); }";
    assert_eq!(refusal(all_in_a_helper).0, Problem::IndirectUse);
    assert_eq!(refusal("city;virus\nLondon;H1N1"), (Problem::NotACall, "city"));
}

#[test]
fn slips_get_the_nearest_name() {
    let method = Problem::UnknownMethod("fertözés".into(), Some("fertozes"));
    assert_eq!(refusal("fertözés(\"A\")"), (method, "fertözés"));
    let (problem, call) = refusal("uj_varos(\"London\", \"v\")\nfertozes(\"lodnon\")");
    assert_eq!(call, "fertozes(\"lodnon\")");
    assert!(
        matches!(problem, Problem::Board(Error::Unknown { kind: NameKind::City, nearest: Some(it), .. }) if it == "London")
    );
}

#[test]
fn own_methods_are_skipped_only_on_request() {
    let text = in_main("p.rajzol(800); cout << p.meret(); p.fertozes(\"A\");");
    assert_eq!(refusal(&text).1, "rajzol");
    let scenario = Scenario::parse_skipping_unknown(&text).unwrap();
    assert_eq!(
        scenario.skipped().iter().map(|it| &text[it.span()]).collect::<Vec<_>>(),
        ["rajzol", "meret"]
    );
}

#[test]
fn names_are_the_same_however_their_accents_are_saved() {
    assert_eq!(
        state("uj_varos(\"Pe\u{301}cs\", \"грипп\")\nfertozes(\"P\\u00e9cs\")"),
        "Pécs> грипп: 1,\n"
    );
}

#[test]
fn deep_nesting_needs_no_stack() {
    let nested = format!("{}p.fertozes(\"A\");{}", "{".repeat(200_000), "}".repeat(200_000));
    assert_eq!(state(&in_main(&nested)), "A> v: 1,\n");
    assert_eq!(
        refusal(&in_main(&format!("{}p.fertozes(\"A\");", "if (x) ".repeat(200_000)))).0,
        Problem::Conditional
    );
}

const PIECES: &str = "int main ( ) { } ; p q . -> , \" \"A\" \"v\" \\ ' // /* */ #if #define \n \r = Pandemic * new if for else try \
    return uj_varos fertozes szint uj_kapcsolat allapot_kiir 3 - 1e999 é \\u \\x R\"( [ ] < p.fertozes(\"A\"); p.uj_varos(\"A\",\"v\");";

proptest! {
    #![proptest_config(crate::seeded(5000))]

    #[test]
    fn no_text_panics_and_errors_point_into_it(
        pieces in prop::collection::vec(prop::sample::select(PIECES.split(' ').collect::<Vec<_>>()), 0..20),
        noise in ".{0,3}",
        wrapped: bool,
    ) {
        let text = pieces.join(if noise.is_empty() { "" } else { " " }) + &noise;
        let text = if wrapped { in_main(&text) } else { text };
        if let Err(error) = Scenario::parse_skipping_unknown(&text).and_then(|it| it.run(Board::default(), |_, _| {})) {
            prop_assert!(text.get(error.span()).is_some());
        }
    }
}
