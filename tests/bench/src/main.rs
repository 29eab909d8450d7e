//! `cargo xtask bench`. Progress goes to standard error, and Markdown tables to standard output.
//!
//! It panics if the operator does not do its job, and never because of a figure.

mod churn;
mod estate;
mod fleet;
mod mix;
mod report;
mod scale;
mod seed;
mod stress;
mod terraform;
mod usage;

use clap::{Parser, Subcommand};
use std::time::Duration;

/// Measures an optimised operator in a sandbox. It needs Linux, and a machine that is otherwise idle
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench", args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    other: Option<Other>,

    /// How many objects of the mix, each at least 100
    #[arg(long, default_value = "1000,10000,100000", value_delimiter = ',', value_name = "COUNT", value_parser = clap::value_parser!(u32).range(100..))]
    sizes: Vec<u32>,

    /// Leave out OpenTofu, which otherwise gets 1,000 resources of the same mix
    #[arg(long)]
    without_opentofu: bool,
}

#[derive(Subcommand)]
enum Other {
    /// Create rules under a low quota, random failures, an outage, and beside rules that always fail
    Stress {
        /// How many rules, at least 200
        #[arg(long, default_value = "1000", value_name = "COUNT", value_parser = clap::value_parser!(u32).range(200..))]
        size: u32,
    },
    /// Keep creating, editing and deleting rules, and watch the operator's memory
    Churn {
        /// For how long
        #[arg(long, default_value = "20m", value_parser = humantime::parse_duration)]
        duration: Duration,
    },
}

fn main() {
    let arguments = Arguments::parse();
    assert_eq!(std::env::consts::OS, "linux", "the benchmark reads /proc, and so needs Linux");
    println!("{}\n", usage::hardware());
    match arguments.other {
        Some(Other::Stress { size }) => stress::run(size as usize),
        Some(Other::Churn { duration }) => churn::run(duration),
        None => {
            let opentofu = (!arguments.without_opentofu).then(|| terraform::run(mix::TEAM));
            let (costs, theirs) = opentofu.unzip();
            let measure = |size: &u32| scale::run(*size as usize, costs.as_ref());
            report::print("The mix", &Vec::from_iter(arguments.sizes.iter().map(measure)));
            theirs.into_iter().for_each(|column| report::print("OpenTofu", &[column]));
        }
    }
}
