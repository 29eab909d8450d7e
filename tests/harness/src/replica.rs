//! An operator that a test runs beside others, and asks over HTTP.

use super::{eventually, until};
use ferrule_sandbox::{Process, Scratch};
use std::{
    io::{Read, Write},
    net::TcpStream,
    process::Command,
    sync::OnceLock,
};

pub struct Replica {
    pub process: Process,
    port: OnceLock<u16>,
    _scratch: Scratch,
}

impl Replica {
    /// `command` is a whole `ferrule run` without `--listen`.
    pub fn start(command: &mut Command) -> Self {
        let scratch = Scratch::new().unwrap();
        let process =
            Process::spawn(command.arg("--listen=127.0.0.1:0"), &scratch.path().join("log"));
        Self { process: process.unwrap(), port: OnceLock::new(), _scratch: scratch }
    }

    pub fn log(&self) -> String {
        self.process.log()
    }

    #[track_caller]
    pub fn wait_for_log(&self, fragment: &str) -> &Self {
        until(&format!("the log has {fragment:?}"), || self.log().contains(fragment));
        self
    }

    pub fn signal(&mut self, name: &str) {
        self.process.signal(name).unwrap();
    }

    /// The status code and the body.
    pub fn get(&self, path: &str) -> (u16, String) {
        let port = self.port.get_or_init(|| {
            let log = self.wait_for_log("Serving probes").log();
            let rest = log.split_once("127.0.0.1:").unwrap().1;
            rest.split(|letter: char| !letter.is_ascii_digit()).next().unwrap().parse().unwrap()
        });
        let mut stream = TcpStream::connect(("127.0.0.1", *port)).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        (reply[9..12].parse().unwrap(), reply.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    /// The sum of the samples that have all of these in their name or labels.
    pub fn metric(&self, fragments: &[&str]) -> usize {
        let (_, page) = self.get("/metrics");
        let is_wanted = |line: &&str| {
            !line.starts_with('#') && fragments.iter().all(|fragment| line.contains(fragment))
        };
        let values = page.lines().filter(is_wanted).filter_map(|line| line.rsplit(' ').next());
        values.map(|value| value.parse::<usize>().unwrap()).sum()
    }

    /// Waits until the page has all of these, and returns it.
    #[track_caller]
    pub fn wait_for_page(&self, path: &str, fragments: &[&str]) -> String {
        eventually(&format!("{path} has {fragments:?}"), || {
            let (_, page) = self.get(path);
            if fragments.iter().all(|fragment| page.contains(fragment)) {
                Ok(page)
            } else {
                Err(page)
            }
        })
    }
}

impl Drop for Replica {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("A replica's log ends with:\n{}", super::log_tail(&self.log()));
        }
    }
}
