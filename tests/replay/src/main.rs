//! Serves recorded replies on loopback, and has Ferrule read, import and plan them.

mod altered;
mod cloud_control;
mod errors;
mod identity;
mod manifests;
mod player;
mod reads;
mod recordings;

use anyhow::{Context, Result};
use player::Player;
use recordings::Recordings;
use std::{collections::BTreeSet, path::PathBuf, process::ExitCode};

#[derive(Default)]
pub struct Tally {
    replies: usize,
    errors: usize,
    /// Of operations that Ferrule does not read.
    unused: usize,
    planned: usize,
    /// Resources that `ferrule import` leaves out, such as AWS's own.
    not_imported: usize,
    /// Resources that are not as AWS shows them. They must only not be taken for absent.
    altered: Vec<String>,
    failures: BTreeSet<String>,
}

impl Tally {
    fn skip(&mut self, place: &str, flaw: &str) {
        self.altered.push(format!("{place}: skipped as edited or partial, since {flaw}"));
    }

    fn fail(&mut self, place: &str, cause: impl std::fmt::Display) {
        self.failures.insert(format!("{place}: {cause}").replace(char::is_control, " "));
    }
}

fn main() -> ExitCode {
    match run() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

#[tokio::main(flavor = "current_thread")]
async fn run() -> Result<bool> {
    let folder = PathBuf::from(std::env::args_os().nth(1).context("name a folder of recordings")?);
    let mut tally = Tally::default();
    let Recordings { by_service, skipped_files } = recordings::read(&folder, &mut tally)?;
    let player = Player::start().await?;
    for (service, recordings) in &by_service {
        let (replies, errors): (Vec<_>, Vec<_>) =
            recordings.iter().partition(|one| one.status < 300);
        let found = reads::replay(&player, service, &replies, &mut tally).await;
        manifests::check(&found, &mut tally)?;
        for recording in errors {
            errors::replay(&player, service, recording, &mut tally).await;
        }
    }
    let cases = folder.join(cloud_control::FILE);
    if cases.exists() {
        let text = ferrule_files::read_text(&cases)
            .map_err(anyhow::Error::msg)
            .context(cloud_control::FILE)?;
        println!("{}", cloud_control::replay(&text, &mut tally));
    }
    let Tally { replies, errors, unused, planned, not_imported, altered, failures } = &tally;
    altered.iter().for_each(|note| eprintln!("{note}"));
    failures.iter().for_each(|failure| println!("{failure}"));
    println!(
        "Replayed {replies} replies and {errors} errors, and planned {planned} resources. Skipped {not_imported} resources that \
         import leaves out, {} edited or partial ones, {unused} replies of other operations and {skipped_files} files. Failures: {}",
        altered.len(),
        failures.len()
    );
    Ok(failures.is_empty())
}
