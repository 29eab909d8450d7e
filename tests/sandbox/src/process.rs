//! Child processes that cannot outlive this one.

use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

/// Leaves a watcher that kills the process group when stdin closes, then becomes the program.
/// The kernel closes our end of that pipe however we end, which no destructor can promise.
const GUARD_SCRIPT: &str = r#"
exec 3<&0 </dev/null
(trap '' HUP INT TERM; read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 &
exec "$@" 3<&-
"#;

const TERMINATION_TIMEOUT: Duration = Duration::from_secs(10);

/// A child in its own process group. The group ends when this is dropped, or when this process
/// ends without dropping it.
#[derive(Debug)]
pub struct Process {
    child: Child,
    /// Closing it makes the watcher kill the group.
    lifeline: Option<ChildStdin>,
    log: PathBuf,
}

impl Process {
    /// Starts `command` with no input, and appends its output and errors to `log`.
    ///
    /// The program, arguments, working folder and variables set or removed are honoured.
    /// `env_clear` is not, since `Command` does not reveal it. A program that cannot be found
    /// exits at once and says so in the log.
    pub fn spawn(command: &Command, log: &Path) -> Result<Process> {
        let output = File::options()
            .create(true)
            .append(true)
            .open(log)
            .with_context(|| format!("cannot open {}", log.display()))?;
        let mut child = guarded(command)
            .stdin(Stdio::piped())
            .stdout(output.try_clone()?)
            .stderr(output)
            .spawn()
            .with_context(|| format!("cannot start {}", command.get_program().display()))?;
        Ok(Process { lifeline: child.stdin.take(), child, log: log.to_owned() })
    }

    /// Sends SIGKILL and waits for the program. Its descendants follow within moments.
    pub fn kill(&mut self) {
        // These fail only when there is nothing left to kill.
        let _ = self.child.kill();
        let _ = self.child.wait();
        drop(self.lifeline.take());
    }

    /// Sends SIGTERM to the program alone and waits for it. One that is still running after
    /// 10 seconds is killed, and that is an error.
    pub fn terminate(&mut self) -> Result<ExitStatus> {
        self.signal("TERM")?;
        let deadline = Instant::now() + TERMINATION_TIMEOUT;
        while Instant::now() < deadline {
            if let Some(status) = self.child.try_wait()? {
                drop(self.lifeline.take());
                return Ok(status);
            }
            thread::sleep(Duration::from_millis(20));
        }
        self.kill();
        bail!("still running {TERMINATION_TIMEOUT:?} after SIGTERM. {}", self.log_tail())
    }

    /// Sends a signal, such as `STOP`, to the program alone.
    pub fn signal(&mut self, name: &str) -> Result<()> {
        // Once reaped, its id could be another process's.
        if !self.has_exited() {
            // The shell's built-in `kill`, since small systems lack the program.
            Command::new("/bin/sh")
                .args(["-c", r#"kill -s "$1" "$2""#, "sh", name, &self.id().to_string()])
                .output()
                .with_context(|| format!("cannot send SIG{name}"))?;
        }
        Ok(())
    }

    pub fn wait(&mut self) -> Result<ExitStatus> {
        self.child.wait().context("cannot wait for a program")
    }

    /// Whether the program has ended. Does not wait.
    pub fn has_exited(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    /// The program's process id, which is also its group's.
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Everything in the log file so far.
    pub fn log(&self) -> String {
        match fs::read(&self.log) {
            Ok(bytes) => String::from_utf8_lossy(&bytes).into_owned(),
            Err(error) => format!("cannot read {}: {error}", self.log.display()),
        }
    }

    /// The last lines of the log, worded for an error message.
    pub(crate) fn log_tail(&self) -> String {
        let log = self.log();
        let lines: Vec<&str> = log.lines().collect();
        let tail = &lines[lines.len().saturating_sub(20)..];
        format!("Its log ends with:\n{}", tail.join("\n"))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

fn guarded(command: &Command) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell
        .args(["-c", GUARD_SCRIPT, "sh"])
        .arg(command.get_program())
        .args(command.get_args())
        // Without a group of its own, the watcher would kill ours.
        .process_group(0);
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => shell.env(name, value),
            None => shell.env_remove(name),
        };
    }
    if let Some(dir) = command.get_current_dir() {
        shell.current_dir(dir);
    }
    shell
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Read};

    use super::*;
    use crate::Scratch;
    use crate::startup::wait_until_ready;

    /// Well below the minute for which the tests' programs sleep.
    const PATIENCE: Duration = Duration::from_secs(20);

    fn shell(script: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", script, "sh"]);
        command
    }

    fn eventually(mut condition: impl FnMut() -> bool) -> bool {
        let deadline = Instant::now() + PATIENCE;
        while !condition() && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(20));
        }
        condition()
    }

    fn output_of(command: &Command, log: &Path) -> String {
        let mut process = Process::spawn(command, log).unwrap();
        assert!(eventually(|| process.has_exited()));
        process.log()
    }

    fn make_fifo(scratch: &Scratch) -> PathBuf {
        let fifo = scratch.path().join("fifo");
        let status = Command::new("mkfifo").arg(&fifo).status().unwrap();
        assert!(status.success());
        fifo
    }

    /// A child and a grandchild that hold `fifo` open, so that its reader sees the end only when
    /// both are dead. Unlike a signal, that tells zombies from the living.
    fn spawn_family(fifo: &Path, scratch: &Scratch) -> Process {
        let mut command = shell(r#"exec >"$1"; sleep 60 & echo "$2"; wait"#);
        command.arg(fifo).arg(scratch.path());
        Process::spawn(&command, &scratch.path().join("log")).unwrap()
    }

    /// Waits for the family to start, and returns its scratch folder.
    fn assert_family_ends(fifo: &Path, end_it: impl FnOnce()) -> PathBuf {
        let mut reader = BufReader::new(File::open(fifo).unwrap());
        let mut folder = String::new();
        reader.read_line(&mut folder).unwrap();
        assert!(!folder.is_empty(), "the family did not start");

        let started = Instant::now();
        end_it();
        reader.read_to_end(&mut Vec::new()).unwrap();
        assert!(started.elapsed() < PATIENCE, "the family lived on");
        PathBuf::from(folder.trim_end())
    }

    #[test]
    fn drop_ends_child_and_grandchild() {
        let scratch = Scratch::new().unwrap();
        let fifo = make_fifo(&scratch);
        let family = spawn_family(&fifo, &scratch);
        assert_family_ends(&fifo, || drop(family));
    }

    #[test]
    fn killed_owner_leaves_no_process_or_folder() {
        const NAME: &str = "process::tests::killed_owner_leaves_no_process_or_folder";
        const OWNER_FIFO: &str = "FERRULE_TEST_OWNER_FIFO";

        let scratch = Scratch::new().unwrap();
        // The test runs itself again, as the owner that is to be killed.
        if let Some(fifo) = std::env::var_os(OWNER_FIFO) {
            let _family = spawn_family(Path::new(&fifo), &scratch);
            thread::sleep(Duration::from_secs(60));
            panic!("the owner was not killed");
        }

        let fifo = make_fifo(&scratch);
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args(["--exact", NAME]).env(OWNER_FIFO, &fifo);
        let mut owner = Process::spawn(&command, &scratch.path().join("log")).unwrap();
        let folder = assert_family_ends(&fifo, || owner.kill());
        assert!(eventually(|| !folder.exists()));
    }

    #[test]
    fn arguments_stay_text() {
        let scratch = Scratch::new().unwrap();
        let mut command = Command::new("printf");
        command.args(["[%s]", "a  b", "'\"", "$(echo c)", "", "*", "; echo d"]);
        assert_eq!(
            output_of(&command, &scratch.path().join("log")),
            "[a  b]['\"][$(echo c)][][*][; echo d]"
        );
    }

    #[test]
    fn variables_and_folder_are_honoured_and_the_log_is_appended_to() {
        let scratch = Scratch::new().unwrap();
        let log = scratch.path().join("log");
        fs::write(&log, "earlier\n").unwrap();
        let mut command = shell(r#"echo "$GREETING" "${HOME-unset}"; ls >&2"#);
        command.env("GREETING", "hello").env_remove("HOME");
        command.current_dir(scratch.path());
        assert_eq!(output_of(&command, &log), "earlier\nhello unset\nlog\n");
    }

    #[test]
    fn terminate_returns_the_status_of_a_graceful_exit() {
        let scratch = Scratch::new().unwrap();
        let command = shell("trap 'exit 7' TERM; echo ready; while :; do sleep 0.1; done");
        let mut process = Process::spawn(&command, &scratch.path().join("log")).unwrap();
        wait_until_ready("sh", &mut process, |sh| sh.log().contains("ready")).unwrap();
        assert_eq!(process.terminate().unwrap().code(), Some(7));
    }
}
