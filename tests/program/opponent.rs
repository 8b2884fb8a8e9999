use std::collections::BTreeSet;
use std::process::Command;
use std::sync::Barrier;

use fejtoro::mastermind::{Breaker, Clue, Rules, Score};

use crate::support::{agent, get, run, serve};

#[test]
fn the_sheets_exchange_without_cookies() {
    let (_server, url) = serve("mastermind opponent --secret 5334 --scoring per-secret-digit");
    let ask = |query: &str| get(&agent(), &format!("{url}?{query}"));
    let refused = |query: &str, status| {
        let (actual, body) = ask(query);
        assert!(
            actual == status && body.starts_with("HIBA") && !body.contains('\n'),
            "{query}: {actual} {body}"
        );
    };
    refused("muvelet=kerdes&ertek=1234", 409);
    assert_eq!(ask("muvelet=kezdes"), (200, "OK".into()));
    assert_eq!(ask("muvelet=kerdes&ertek=1234").1, "2 1");
    for bad in [
        "",
        "muvelet=x",
        "muvelet=kerdes",
        "muvelet=rakerdezes&ertek=123",
        "muvelet=kerdes&ertek=12%0A4",
    ] {
        refused(bad, 400);
    }
    assert_eq!(ask("ertek=1245&muvelet=kerdes&_=17").1, "0 2");
    assert_eq!(ask("muvelet=rakerdezes&ertek=5334").1, "4 0");
    refused("muvelet=kerdes&ertek=5334", 409);
}

#[test]
fn pages_of_other_origins_may_read_fresh_answers() {
    let (_server, url) = serve("mastermind opponent");
    let response =
        agent().get(format!("{url}?muvelet=kezdes")).header("Origin", "null").call().unwrap();
    assert_eq!(response.headers()["access-control-allow-origin"], "null");
    assert_eq!(response.headers()["cache-control"], "no-store");
}

#[test]
fn a_taken_port_is_named() {
    let (_server, url) = serve("mastermind opponent");
    let port = url.split([':', '/']).nth(4).unwrap();
    run(&format!("mastermind opponent --port {port}")).fails(1, "another program uses that port");
}

#[test]
fn two_hundred_clients_play_at_once_without_mixing_their_games() {
    let (_server, url) = serve("mastermind opponent --seed 7");
    let (rules, all_started) = (Rules::default(), Barrier::new(200));
    let play = || {
        let (agent, mut breaker) = (agent(), Breaker::cautious(rules));
        let started = agent.get(format!("{url}?muvelet=kezdes")).call();
        all_started.wait();
        started.unwrap();
        while breaker.found().is_none() {
            let guess = breaker.guess();
            let answer =
                get(&agent, &format!("{url}?muvelet=kerdes&ertek={}", rules.format(guess)))
                    .1
                    .into_bytes();
            breaker
                .learn(Clue {
                    guess,
                    score: Score { exact: answer[0] - b'0', misplaced: answer[2] - b'0' },
                })
                .unwrap();
        }
        let secret = rules.format(breaker.found().unwrap());
        assert_eq!(get(&agent, &format!("{url}?muvelet=rakerdezes&ertek={secret}")).1, "4 0");
        secret
    };
    let secrets: BTreeSet<String> = std::thread::scope(|scope| {
        let clients: Vec<_> = (0..200).map(|_| scope.spawn(play)).collect();
        clients.into_iter().map(|client| client.join().unwrap()).collect()
    });
    assert!(secrets.len() > 190, "200 draws from 10,000 codes rarely repeat");
}

#[test]
#[ignore = "needs curl, and IPv6 on loopback"]
fn plain_curl_can_play_over_both_loopback_addresses() {
    let (_server, url) = serve("mastermind opponent --secret 5334");
    let curl = |host, query| {
        let url = format!("{}?{query}", url.replace("localhost", host));
        Command::new("curl").args(["-s", "--noproxy", "*", &url]).output().unwrap().stdout
    };
    assert_eq!(curl("localhost", "muvelet=kezdes"), b"OK");
    assert_eq!(curl("[::1]", "muvelet=kerdes&ertek=1234"), b"2 0");
    assert_eq!(curl("127.0.0.1", "muvelet=rakerdezes&ertek=5334"), b"4 0");
}
