//! What processes have used, by `/proc`. Memory is in KiB.

use std::{fs, time::Duration};

/// The unit of `/proc/PID/stat`, on every architecture that Rust runs on.
const TICK: Duration = Duration::from_millis(10);

pub fn hardware() -> String {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let model = entry("/proc/cpuinfo", "model name").unwrap_or("an unnamed processor".into());
    let memory = kibibytes("/proc/meminfo", "MemTotal") as f64 / f64::from(1 << 20);
    format!("{cores} cores of {model}, {memory:.0} GiB")
}

fn entry(file: &str, name: &str) -> Option<String> {
    let text = fs::read_to_string(file).ok()?;
    Some(text.lines().find(|line| line.starts_with(name))?.split_once(':')?.1.trim().to_owned())
}

fn kibibytes(file: &str, name: &str) -> u64 {
    entry(file, name).and_then(|text| text.trim_end_matches(" kB").parse().ok()).unwrap_or(0)
}

/// The resident set at its largest, with the pages of the binary.
pub fn peak_memory(process: u32) -> u64 {
    kibibytes(&format!("/proc/{process}/status"), "VmHWM")
}

pub fn memory(process: u32) -> u64 {
    kibibytes(&format!("/proc/{process}/status"), "VmRSS")
}

/// The pages of the binary and its libraries, which the kernel can take back.
pub fn mapped_memory(process: u32) -> u64 {
    kibibytes(&format!("/proc/{process}/status"), "RssFile")
}

/// In user and system mode, to the nanosecond. It leaves out threads that have ended.
pub fn cpu(process: u32) -> Duration {
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let counts =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("schedstat")).ok());
    counts.filter_map(|text| text.split(' ').next()?.parse().ok()).map(Duration::from_nanos).sum()
}

/// Of the children that have ended, and theirs.
pub fn cpu_of_ended_children() -> Duration {
    TICK * stat(std::process::id())[13..15].iter().sum::<u32>()
}

/// The numbers after the process's name.
fn stat(process: u32) -> Vec<u32> {
    let text = fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
    let numbers = text.rsplit(')').next().unwrap_or_default().split_whitespace();
    numbers.map(|number| number.parse().unwrap_or(0)).collect()
}

/// The process and its descendants.
pub fn family(root: u32) -> Vec<u32> {
    let entries = fs::read_dir("/proc").unwrap().flatten();
    let parents: Vec<(u32, u32)> = entries
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
        .filter_map(|process| Some((process, *stat(process).get(1)?)))
        .collect();
    let (mut found, mut next) = (vec![root], 0);
    while let Some(&member) = found.get(next) {
        found
            .extend(parents.iter().filter(|(_, parent)| *parent == member).map(|(child, _)| child));
        next += 1;
    }
    found
}

/// The one of this process's descendants that runs this program.
pub fn child_named(name: &str) -> u32 {
    let is_it = |process: &u32| {
        entry(&format!("/proc/{process}/status"), "Name").is_some_and(|own| own == name)
    };
    family(std::process::id())
        .into_iter()
        .find(is_it)
        .unwrap_or_else(|| panic!("{name} is not running"))
}
