//! What a silent program is doing. Only Linux tells; elsewhere silence has to be taken for waiting.

use std::fs;

/// From the most to the least telling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    /// It has more memory than any of the tasks can need.
    Hoarding,
    /// It is blocked on its standard input.
    Reading,
    /// It computes, or sleeps for a set time.
    Busy,
    Unknown,
}

const MAX_RESIDENT_PAGES: u64 = 1 << 19;
/// The numbers of the system calls `read`, `nanosleep` and `clock_nanosleep`.
const CALLS: [&str; 3] =
    if cfg!(target_arch = "x86_64") { ["0", "35", "230"] } else { ["63", "101", "115"] };

/// Over all threads of a process and of its descendants.
pub fn of(process: u32) -> Activity {
    let read = |path| fs::read_to_string(path).unwrap_or_default();
    let resident = read(format!("/proc/{process}/statm").into())
        .split(' ')
        .nth(1)
        .and_then(|pages| pages.parse().ok());
    if resident > Some(MAX_RESIDENT_PAGES) {
        return Activity::Hoarding;
    }
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let of_thread = |thread: fs::DirEntry| {
        let call = read(thread.path().join("syscall"));
        let own = match call.split_whitespace().take(2).collect::<Vec<_>>()[..] {
            [number, "0x0"] if number == CALLS[0] => Activity::Reading,
            [number, ..] if number == "running" || CALLS[1..].contains(&number) => Activity::Busy,
            _ => Activity::Unknown,
        };
        let children = read(thread.path().join("children"));
        children
            .split_whitespace()
            .filter_map(|child| child.parse().ok())
            .map(of)
            .fold(own, Activity::min)
    };
    threads.map(of_thread).min().unwrap_or(Activity::Unknown)
}
