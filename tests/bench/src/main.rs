//! `cargo xtask bench`. Progress goes to standard error, and Markdown tables to standard output.
//!
//! It panics if the operator does not do its job, and never because of a figure.

mod churn;
mod fleet;
mod report;
mod scale;
mod stress;
mod terraform;
mod usage;

use clap::{Parser, Subcommand};
use std::{num::NonZeroUsize, time::Duration};

/// Measures an optimised operator in a sandbox. It needs Linux, and a machine that is otherwise idle
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench", args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    other: Option<Other>,

    /// How many rules
    #[arg(long, default_value = "100,1000,10000", value_delimiter = ',', value_name = "COUNT")]
    sizes: Vec<NonZeroUsize>,

    /// How many targets each rule has
    #[arg(long, default_value = "0,1", value_delimiter = ',', value_name = "COUNT", value_parser = clap::value_parser!(u8).range(..=1))]
    targets: Vec<u8>,

    /// The most rules that OpenTofu is given, since its time grows with the square of their number
    #[arg(long, default_value = "1000", value_name = "COUNT")]
    terraform_up_to: usize,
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
            for targets in arguments.targets {
                let measure = |size: &NonZeroUsize| {
                    scale::run(size.get(), targets > 0, size.get() <= arguments.terraform_up_to)
                };
                let columns: Vec<_> = arguments.sizes.iter().map(measure).collect();
                report::print(
                    ["Rules without a target", "Rules with a target"][targets as usize],
                    &columns,
                );
            }
        }
    }
}
