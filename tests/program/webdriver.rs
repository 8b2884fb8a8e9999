//! Just enough of WebDriver to use the page in Chromium as a person does.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::{Background, agent, serve};

pub const ENTER: &str = "\u{e007}";

pub struct Browser {
    session: String,
    pub origin: String,
    pub downloads: tempfile::TempDir,
    _processes: [Background; 2],
}

fn post(url: &str, body: &Value) -> Value {
    let mut response =
        agent().post(url).content_type("application/json").send(body.to_string()).unwrap();
    let reply: Value =
        serde_json::from_str(&response.body_mut().read_to_string().unwrap()).unwrap();
    assert!(response.status().is_success(), "{url} {body}: {}", reply["value"]["message"]);
    reply["value"].clone()
}

impl Browser {
    pub fn open(page: &str) -> Self {
        let ((server, origin), downloads) = (serve("serve --seed 1"), tempfile::tempdir().unwrap());
        let mut driver = Background(
            Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn().unwrap(),
        );
        let mut lines =
            BufReader::new(driver.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let started = lines.find(|line| line.contains("successfully")).unwrap();
        let sessions = format!(
            "http://127.0.0.1:{}/session",
            started.rsplit(' ').next().unwrap().trim_end_matches('.')
        );
        let mut flags = vec![
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--disable-component-update",
            "--window-size=1400,1400",
        ];
        // Chromium does not start as root with its sandbox on.
        flags.extend(
            Command::new("id")
                .arg("-u")
                .output()
                .is_ok_and(|id| id.stdout == b"0\n")
                .then_some("--no-sandbox"),
        );
        let options =
            json!({"args": flags, "prefs": {"download.default_directory": downloads.path()}});
        let wanted = json!({"capabilities": {"alwaysMatch": {"goog:chromeOptions": options, "goog:loggingPrefs": {"browser": "ALL"}}}});
        let session =
            format!("{sessions}/{}", post(&sessions, &wanted)["sessionId"].as_str().unwrap());
        let browser = Self { session, origin, downloads, _processes: [driver, server] };
        browser.go(&format!("{}{page}", browser.origin));
        browser
    }

    pub fn command(&self, name: &str, body: Value) -> Value {
        post(&format!("{}/{name}", self.session), &body)
    }

    pub fn script(&self, script: &str, argument: &str) -> Value {
        self.command("execute/sync", json!({"script": script, "args": [argument]}))
    }

    pub fn wait(&self, what: &str, done: impl Fn() -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !done() {
            assert!(Instant::now() < deadline, "still waiting for {what}");
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    /// Waits for the server's answer, and checks that the console is still empty.
    fn settle(&self) {
        self.wait("the page", || self.count("[aria-busy=true]") == 0);
        assert_eq!(self.command("se/log", json!({"type": "browser"})), json!([]));
    }

    pub fn go(&self, url: &str) {
        self.command("url", json!({"url": "about:blank"}));
        self.command("url", json!({"url": url}));
        self.settle();
    }

    pub fn reload(&self) {
        self.command("refresh", json!({}));
        self.settle();
    }

    fn on(&self, selector: &str, name: &str, body: Value) {
        let found = self.command("element", json!({"using": "css selector", "value": selector}));
        let element = found.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.command(&format!("element/{element}/{name}"), body);
        self.settle();
    }

    pub fn click(&self, selector: &str) {
        self.on(selector, "click", json!({}));
    }

    /// Clicks the button with this action.
    pub fn press(&self, action: &str) {
        self.click(&format!("button[value='{action}']"));
    }

    pub fn keys(&self, selector: &str, text: &str) {
        self.on(selector, "value", json!({"text": text}));
    }

    pub fn fill(&self, selector: &str, text: &str) {
        self.on(selector, "clear", json!({}));
        self.keys(selector, text);
    }

    pub fn count(&self, selector: &str) -> u64 {
        self.script("return document.querySelectorAll(arguments[0]).length", selector)
            .as_u64()
            .unwrap()
    }

    pub fn text(&self, selector: &str) -> String {
        let script = "const it = document.querySelector(arguments[0]); return it.tagName == 'TEXTAREA' ? it.value : it.textContent";
        self.script(script, selector).as_str().unwrap().to_owned()
    }

    pub fn link(&self) -> String {
        self.script("return location.href", "").as_str().unwrap().to_owned()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = agent().delete(&self.session).call();
    }
}
