//! Runs the conformance stories in the AWS account of the environment, with a sandbox's API server.

mod account;
mod adapt;
mod journal;
mod made_up;
mod operator;
mod recordings;
mod report;
mod script;
mod signals;
mod sweep;
mod trial;

use account::Account;
use anyhow::{Context, Result, bail};
use clap::Parser;
use ferrule::{cli::import::kinds_in_aws, registry};
use operator::Site;
use report::{Report, say};
use script::{Script, Scripts};
use std::{env, num::NonZeroUsize, path::PathBuf, process::ExitCode, sync::Mutex, time::Duration};

/// Creates, edits, imports and deletes resources of each kind in the AWS account of the environment
#[derive(Parser)]
#[command(bin_name = "cargo xtask acceptance")]
struct Arguments {
    /// Such as sqs.Queue, ec2 for its SDK kinds, or a pattern such as '*'. A costly kind runs only by its own name [default: the SDK kinds]
    #[arg(value_name = "KIND|SERVICE|PATTERN")]
    subjects: Vec<String>,
    /// The account that the credentials must belong to. Without it, only lists what would be created
    #[arg(long, value_name = "ID")]
    account: Option<String>,
    /// Create nothing, and delete what any earlier run has left in the region
    #[arg(long)]
    sweep: bool,
    /// For report.json and replies/ [default: acceptance-RUN]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// How many kinds run at once. Each may need two VPCs of the region's quota
    #[arg(long, default_value = "1", value_name = "COUNT")]
    jobs: NonZeroUsize,
    /// The longest wait for one step [default: 20m, or 4h for a costly kind]
    #[arg(long, value_name = "DURATION", value_parser = humantime::parse_duration)]
    timeout: Option<Duration>,
}

fn main() -> ExitCode {
    // The program runs itself as the operator, so that it can record the replies.
    if journal::listen_if_asked() {
        return ferrule::cli::main();
    }
    run(Arguments::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn run(arguments: Arguments) -> Result<ExitCode> {
    let run = account::new_run();
    let out = std::path::absolute(arguments.out.unwrap_or(format!("acceptance-{run}").into()))?;
    // The stories are files of the checkout. The operator stays here, where the environment's paths start.
    let here = env::current_dir()?;
    env::set_current_dir(env::var_os("FERRULE_CHECKOUT").context("run cargo xtask acceptance")?)?;
    let kinds = kinds_in_aws(&arguments.subjects)?;
    let scripts = Scripts::load(arguments.timeout)?;
    let all = Vec::from_iter(kinds.iter().map(|registered| scripts.of(registered)));
    let is_named = |script: &Script| {
        let mut named = arguments.subjects.iter().flat_map(|name| registry::find(name));
        named.any(|registered| registered.id == script.id)
    };
    let (chosen, left_out): (Vec<_>, Vec<_>) =
        all.iter().partition(|script| script.reason_to_skip(is_named(script)).is_none());
    let order = scripts.deletion_order();
    env::set_current_dir(here)?;

    if !arguments.sweep {
        report::announce(&chosen, &left_out);
    }
    let Some(id) = arguments.account else {
        bail!("nothing was done. Name the account of your credentials with --account ID");
    };
    let account = Account::confirm(id)?;
    signals::catch()?;
    let possible = order.iter().filter(|one| all.iter().any(|script| script.may_leave(&one.id)));
    let subjects = possible.map(|one| if one.is_sdk() { one.service } else { &one.id });
    let site = Site::start(&account, &run, &Vec::from_iter(subjects))?;
    if arguments.sweep {
        let kinds =
            order.into_iter().filter(|one| all.iter().any(|script| script.may_leave(&one.id)));
        let left = sweep::run(&site, &scripts, &Vec::from_iter(kinds), None);
        report::list_leftovers(&left);
        return Ok(if left.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE });
    }

    let mut report = Report::begin(&out, &account, &left_out)?;
    say(format!(
        "Run {run} in account {} and {}. Names start with {}{run}, and the tag {} is {run}.",
        account.id,
        account.region,
        account::PREFIX,
        account::TAG
    ));
    let (waiting, shared) = (Mutex::new(chosen.iter().enumerate()), Mutex::new(&mut report));
    let next = || waiting.lock().ok()?.next().filter(|_| !signals::is_interrupted());
    std::thread::scope(|scope| {
        for _ in 0..arguments.jobs.get().min(chosen.len()) {
            scope.spawn(|| {
                while let Some((number, script)) = next() {
                    let outcome = trial::run(&site, &scripts, script, number);
                    shared.lock().unwrap_or_else(|poisoned| poisoned.into_inner()).add(outcome);
                }
            });
        }
    });
    let begun = &chosen[..report.trials()];
    let used = order.into_iter().filter(|one| begun.iter().any(|script| script.may_leave(&one.id)));
    let left = sweep::run(&site, &scripts, &Vec::from_iter(used), Some(&run));
    report.finish(&chosen[begun.len()..], left)
}
