use std::io::{Read, Write};

fn get(query: &str) -> String {
    let url = std::env::var("MM_URL").unwrap();
    let (host, path) = url["http://".len()..].split_once('/').unwrap();
    let mut stream = std::net::TcpStream::connect(host).unwrap();
    stream.write_all(format!("GET /{path}?muvelet={query} HTTP/1.0\r\n\r\n").as_bytes()).unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    reply.lines().last().unwrap().to_owned()
}

fn score(a: &str, b: &str) -> String {
    let exact = a.chars().zip(b.chars()).filter(|(x, y)| x == y).count();
    let common: usize = ('0'..='9').map(|d| a.matches(d).count().min(b.matches(d).count())).sum();
    format!("{exact} {}", common - exact)
}

fn main() {
    loop {
        get("kezdes");
        let mut codes: Vec<String> = (0..10000).map(|n| format!("{n:04}")).collect();
        while codes.len() > 1 {
            let guess = codes[codes.len() / 2].clone();
            let answer = get(&format!("kerdes&ertek={guess}"));
            codes.retain(|code| score(&guess, code) == answer);
        }
        println!("{}, and again", get(&format!("rakerdezes&ertek={}", codes[0])));
    }
}
