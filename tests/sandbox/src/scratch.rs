//! Temporary folders that cannot outlive this process.

use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};
use tempfile::TempDir;

/// Waits for stdin to close, then gives the servers that write to the folder time to die.
const JANITOR_SCRIPT: &str = r#"read -r _; sleep 1; rm -rf -- "$1""#;

/// A private temporary folder. It is removed when this is dropped, or when this process ends
/// without dropping it.
#[derive(Debug)]
pub struct Scratch {
    dir: TempDir,
    janitor: Child,
}

impl Scratch {
    /// Creates an empty folder in the system's temporary folder.
    pub fn new() -> Result<Scratch> {
        let dir = tempfile::Builder::new()
            .prefix("ferrule-")
            .permissions(Permissions::from_mode(0o700))
            .tempdir()
            .context("cannot create a temporary folder")?;
        let janitor = Command::new("/bin/sh")
            .args(["-c", JANITOR_SCRIPT, "sh"])
            .arg(dir.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            // Out of reach of a Ctrl-C that is meant for us.
            .process_group(0)
            .spawn()
            .context("cannot start /bin/sh")?;
        Ok(Scratch { dir, janitor })
    }

    /// The folder's absolute path.
    pub fn path(&self) -> &Path {
        self.dir.path()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // `TempDir` removes the folder next, so the janitor is not needed.
        let _ = self.janitor.kill();
        let _ = self.janitor.wait();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drop_removes_the_folder_and_its_files() {
        let scratch = Scratch::new().unwrap();
        let path = scratch.path().to_owned();
        std::fs::write(path.join("file"), "").unwrap();
        drop(scratch);
        assert!(!path.exists());
    }
}
