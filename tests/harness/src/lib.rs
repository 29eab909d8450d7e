//! What the tests are written with. Everything here blocks, and panics when it fails.

mod aws;
mod cluster;
mod commands;
mod crashes;
pub mod fixture;
mod managed;
mod policy;
mod replica;
mod stage;

pub use aws::Aws;
pub use cluster::{Cluster, documents, manifest};
pub use commands::{Printed, convert, planned_calls, run, secrets_for};
pub use crashes::Dice;
pub use managed::Managed;
pub use policy::assert_allowed;
pub use replica::Replica;
pub use stage::Stage;

use std::{
    fmt::Debug,
    process::{Command, Output},
    sync::LazyLock,
    thread::sleep,
    time::{Duration, Instant},
};
use tokio::runtime::Runtime;

/// Far above what anything takes, and far below the default poll interval, so that only a watch
/// or a retry can meet it.
pub static PATIENCE: LazyLock<Duration> = LazyLock::new(|| {
    let given = std::env::var("FERRULE_PATIENCE").map(|seconds| seconds.parse().unwrap());
    Duration::from_secs(given.unwrap_or(300))
});

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    RUNTIME.block_on(future)
}

/// Tries until `attempt` succeeds, and shows its last failure if it never does.
#[track_caller]
pub fn eventually<T, E: Debug>(goal: &str, mut attempt: impl FnMut() -> Result<T, E>) -> T {
    // The cores are the limit, so a request saved is worth more than a prompt answer.
    let (start, mut pause) = (Instant::now(), Duration::from_millis(100));
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(last) => {
                assert!(start.elapsed() < *PATIENCE, "gave up waiting until {goal}: {last:#?}")
            }
        }
        sleep(pause);
        pause = (pause * 5 / 4).min(Duration::from_millis(250));
    }
}

#[track_caller]
pub fn until(goal: &str, mut holds: impl FnMut() -> bool) {
    eventually(goal, || holds().then_some(()).ok_or(()));
}

pub fn ferrule() -> Command {
    Command::new(
        std::env::var_os("CARGO_BIN_EXE_ferrule").expect("cargo test names the operator's binary"),
    )
}

fn log_tail(log: &str) -> String {
    let lines: Vec<_> = log.lines().filter(|line| !line.contains("TRACE")).collect();
    lines[lines.len().saturating_sub(25)..].join("\n")
}

/// What a command printed, after its errors if it failed.
pub fn outcome(command: &mut Command) -> Result<String, String> {
    let Output { status, stdout, stderr } = command.output().unwrap();
    if status.success() {
        Ok(String::from_utf8(stdout).unwrap())
    } else {
        Err(String::from_utf8([stderr, stdout].concat()).unwrap())
    }
}

/// A file of the checkout.
pub fn read(path: &str) -> String {
    std::fs::read_to_string(path).unwrap_or_else(|error| panic!("cannot read {path}: {error}"))
}

#[track_caller]
pub fn assert_mentions(text: &str, fragments: &[&str]) {
    for fragment in fragments {
        assert!(text.contains(fragment), "{fragment:?} is not in: {text}");
    }
}
