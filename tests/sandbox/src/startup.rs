//! Bringing a server up on a loopback port.

use std::net::{Ipv4Addr, TcpListener};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use crate::Process;

/// Generous, since a build may be using every core.
const STARTUP_TIMEOUT: Duration = Duration::from_secs(120);
const PORT_ATTEMPTS: u32 = 5;

/// A port that is free now. Anyone can take it before the server does, so use it inside
/// [`retry_if_port_taken`], and do not take an open port as proof that the server is up.
pub(crate) fn free_port() -> Result<u16> {
    let listener =
        TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).context("cannot listen on 127.0.0.1")?;
    Ok(listener.local_addr()?.port())
}

pub(crate) fn retry_if_port_taken<T>(mut start: impl FnMut() -> Result<T>) -> Result<T> {
    for _ in 1..PORT_ATTEMPTS {
        match start() {
            Err(error) if is_port_taken(&error) => {}
            outcome => return outcome,
        }
    }
    start()
}

/// Servers say so only in their log, whose tail [`wait_until_ready`] puts in its error.
fn is_port_taken(error: &anyhow::Error) -> bool {
    format!("{error:#}").to_lowercase().contains("address already in use")
}

pub(crate) fn wait_until_ready(
    name: &str,
    server: &mut Process,
    is_ready: impl Fn(&Process) -> bool,
) -> Result<()> {
    let deadline = Instant::now() + STARTUP_TIMEOUT;
    while !is_ready(server) {
        if server.has_exited() {
            bail!("{name} exited while starting. {}", server.log_tail());
        }
        if Instant::now() > deadline {
            bail!("{name} was not ready after {STARTUP_TIMEOUT:?}. {}", server.log_tail());
        }
        thread::sleep(Duration::from_millis(100));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;
    use crate::Scratch;

    /// How often a server that always dies with `last_words` is started, and the final error.
    fn start_failing_server(last_words: &str) -> (u32, String) {
        let mut attempts = 0;
        let outcome = retry_if_port_taken(|| {
            attempts += 1;
            let scratch = Scratch::new()?;
            let mut command = Command::new("echo");
            command.arg(last_words);
            let mut server = Process::spawn(&command, &scratch.path().join("log"))?;
            wait_until_ready("the server", &mut server, |_| false)
        });
        (attempts, outcome.unwrap_err().to_string())
    }

    #[test]
    fn taken_port_is_retried() {
        let (attempts, _) = start_failing_server("bind: Address already in use");
        assert_eq!(attempts, PORT_ATTEMPTS);
    }

    #[test]
    fn other_failures_are_reported_at_once_with_the_log() {
        let (attempts, error) = start_failing_server("unknown flag");
        assert_eq!(attempts, 1);
        assert!(error.ends_with("log ends with:\nunknown flag"), "{error}");
    }
}
