//! Creates rules while AWS misbehaves, with the default flags, and edits healthy ones meanwhile.

use crate::{
    fleet::{Fleet, name, synced, wait_until},
    report::{self, Column, each, percent, percentiles, seconds},
};
use ferrule_harness::Cluster;
use ferrule_simulator::{Effect, Fault, Target};
use std::{
    thread::{scope, sleep},
    time::{Duration, Instant},
};

/// The rules that are in sync before the trouble starts, and are edited in turn.
const HEALTHY: usize = 100;
const EDIT_SPACING: Duration = Duration::from_secs(3);
const FAILING: usize = 100;
const BEFORE_OUTAGE: Duration = Duration::from_secs(20);
const OUTAGE: Duration = Duration::from_mins(1);

#[derive(Clone, Copy, PartialEq)]
enum Trouble {
    Quota,
    Flaky,
    Outage,
    Failing,
}

/// They mostly wait for the rate gate, so they run side by side, each with an operator of its own.
pub fn run(size: usize) {
    let cluster = &Cluster::with_services("");
    let troubles = [
        (Trouble::Quota, "10 calls a second"),
        (Trouble::Flaky, "20% failures"),
        (Trouble::Outage, "60 s outage"),
        (Trouble::Failing, "100 always failing"),
    ];
    let columns = scope(|threads| {
        let start = |(trouble, title)| threads.spawn(move || endure(cluster, trouble, title, size));
        troubles.map(start).map(|thread| thread.join().unwrap())
    });
    report::print(&format!("{size} rules"), &columns);
}

fn endure(cluster: &Cluster, trouble: Trouble, title: &str, size: usize) -> Column {
    let fleet = Fleet::new(cluster, &format!("stress-{}", trouble as u8));
    let operator = fleet.operator(&["--namespace", &fleet.namespace]);
    fleet.create((0..HEALTHY).map(name), false);
    wait_until("the first are in sync", || synced(&operator) == HEALTHY);

    let failure = || Fault::new(Target::Any, Effect::ServerError);
    let failing = if trouble == Trouble::Failing { FAILING } else { 0 };
    match trouble {
        Trouble::Quota => {
            _ = fleet.aws.inject(Fault::new(Target::Any, Effect::Throttle).beyond_rate(10))
        }
        Trouble::Flaky => _ = fleet.aws.inject(failure().percent(20)),
        Trouble::Failing => _ = fleet.aws.inject(failure().mentioning("failing-")),
        Trouble::Outage => {}
    }
    let (start, first_call) = (Instant::now(), fleet.aws.call_count());
    let doomed = (0..failing).map(|number| format!("failing-{number}"));
    fleet.create(doomed.chain((HEALTHY..size - failing).map(name)), false);

    let (mut edits, mut outage) = (Vec::new(), None);
    scope(|threads| {
        let weather = (trouble == Trouble::Outage).then(|| {
            threads.spawn(|| {
                sleep(BEFORE_OUTAGE);
                let (from, fault) = (Instant::now(), fleet.aws.inject(failure()));
                sleep(OUTAGE);
                fault.remove();
                from..Instant::now()
            })
        });
        let is_over = || weather.as_ref().is_none_or(|thread| thread.is_finished());
        while edits.is_empty() || !is_over() || fleet.resources() < size - failing {
            assert!(start.elapsed() < Duration::from_hours(2), "{title}: it does not converge");
            edits.push(fleet.edit(&name(edits.len() % HEALTHY)));
            sleep(EDIT_SPACING);
        }
        outage = weather.map(|thread| thread.join().unwrap());
    });
    let arrivals = fleet.arrivals(&edits, first_call);
    wait_until("all are in sync", || synced(&operator) == size - failing);
    assert_eq!(fleet.resources(), size - failing);

    let (time, calls) = (start.elapsed(), fleet.aws.journal_since(first_call));
    let mut column = Column::new(title);
    column.add("Time until all that can be are in sync", seconds(time));
    column.add("AWS calls a second", each(calls.len(), time.as_secs() as usize));
    let failed = calls
        .iter()
        .filter_map(|call| call.error.as_ref())
        .filter(|error| !error.code.contains("NotFound"));
    column.add(
        "Calls that were throttled or failed",
        percent(failed.count() as f64 / calls.len() as f64),
    );
    let is_down = |at: &Instant| outage.as_ref().is_some_and(|outage| outage.contains(at));
    let (held_up, served): (Vec<_>, Vec<_>) =
        edits.iter().zip(arrivals).partition(|(edit, _)| is_down(&edit.at));
    let delays = served.iter().map(|(edit, arrival)| *arrival - edit.at);
    column.add("Healthy edit to AWS call, p50 / p99", percentiles(delays.collect()));
    if let Some(outage) = &outage {
        let during = calls.iter().filter(|call| is_down(&call.at)).count();
        column.add("Calls a second during the outage", each(during, OUTAGE.as_secs() as usize));
        let last = held_up.iter().map(|(_, arrival)| *arrival).max().unwrap_or(outage.end);
        column.add("Its end to the last edit that it held up", seconds(last - outage.end));
    }
    column
}
