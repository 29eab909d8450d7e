//! Replaces a population of rules over and over, to show any memory or resource that is left behind.

use crate::{
    fleet::{Fleet, NO_RATE_LIMIT, name, synced, wait_until},
    report::{self, Column, mebibytes},
    usage,
};
use ferrule_harness::Cluster;
use std::{
    thread::sleep,
    time::{Duration, Instant},
};

const POPULATION: usize = 1000;

/// For one create, one edit and one delete.
const ROUND: Duration = Duration::from_millis(100);
const SAMPLES: u32 = 5;

pub fn run(duration: Duration) {
    let cluster = Cluster::with_services("");
    let fleet = Fleet::new(&cluster, "churn");
    let operator = fleet.operator(&[NO_RATE_LIMIT, "--poll-interval=30s"]);
    fleet.create((0..POPULATION).map(name), true);
    wait_until("all are in sync", || synced(&operator) == POPULATION);

    let (start, mut oldest, mut columns) = (Instant::now(), 0, Vec::new());
    for sample in 0..=SAMPLES {
        let end = duration * sample / SAMPLES;
        while start.elapsed() < end {
            fleet.create([name(oldest + POPULATION)].into_iter(), oldest % 2 == 0);
            fleet.edit(&name(oldest + 1 + oldest * 7919 % POPULATION));
            fleet.delete(&name(oldest));
            oldest += 1;
            sleep((ROUND * oldest as u32).saturating_sub(start.elapsed()));
        }
        let mut column = Column::new(humantime::format_duration(end));
        column.add("Rules replaced", oldest);
        column.add("Memory", mebibytes(usage::memory(operator.process.id())));
        // The kernel takes these back when it likes, which could hide a leak.
        column.add(
            "Of that, pages of the binary",
            mebibytes(usage::mapped_memory(operator.process.id())),
        );
        columns.push(column);
    }
    report::print(&format!("{POPULATION} rules, after"), &columns);

    (oldest..oldest + POPULATION).for_each(|number| fleet.delete(&name(number)));
    wait_until("all objects are gone", || fleet.objects() == 0);
    assert_eq!(fleet.resources(), 0, "rules are left in AWS");
    println!("After deleting the rest, no object and no rule is left.");
}
