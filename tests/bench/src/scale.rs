//! What a number of rules cost to create, to keep, and to pick up after a restart.

use crate::{
    fleet::{Fleet, NO_RATE_LIMIT, name, synced, wait_until},
    report::{Column, each, mebibytes, millis_each, percent, percentiles, seconds},
    terraform, usage,
};
use ferrule_harness::{Cluster, Replica};
use std::{
    thread::sleep,
    time::{Duration, Instant},
};

const EDITS: usize = 200;
const SECRETS: usize = 10_000;

/// The size beside which the Secrets are tried.
const SIZE_WITH_SECRETS: usize = 1000;

/// The operator compares every CRD with its own in this time after its start.
const WARM_UP: Duration = Duration::from_secs(26);

struct Run<'c> {
    fleet: Fleet<'c>,
    size: usize,
    poll_interval: Duration,
    /// All of it, and the part that is mapped from files.
    peak_memory: (u64, u64),
    column: Column,
}

pub fn run(size: usize, has_target: bool, with_terraform: bool) -> Column {
    let cluster = Cluster::with_services("");
    let mut run = Run {
        fleet: Fleet::new(&cluster, "bench"),
        size,
        poll_interval: Duration::from_secs(if size > 1000 { 30 } else { 12 }),
        peak_memory: (0, 0),
        column: Column::new(size),
    };
    run.create(has_target);
    run.restart_and_sweep();
    run.edit_during_a_sweep();
    run.column.add("Peak memory", mebibytes(run.peak_memory.0));
    run.column.add("Of that, pages of the binary", mebibytes(run.peak_memory.1));
    if with_terraform {
        terraform::run(&run.fleet.aws, size, has_target, &mut run.column);
    }
    if size == SIZE_WITH_SECRETS && !has_target {
        run.beside_secrets();
    }
    run.column
}

fn wait_for_start(operator: &Replica) {
    wait_until("it has started", || operator.get("/readyz").0 == 200);
}

impl Run<'_> {
    fn polling_operator(&self) -> Replica {
        let interval = format!("--poll-interval={}s", self.poll_interval.as_secs());
        self.fleet.operator(&[NO_RATE_LIMIT, &interval])
    }

    fn stop(&mut self, operator: Replica) {
        let own = operator.process.id();
        self.peak_memory =
            self.peak_memory.max((usage::peak_memory(own), usage::mapped_memory(own)));
    }

    fn create(&mut self, has_target: bool) {
        let (fleet, size, column) = (&self.fleet, self.size, &mut self.column);
        let operator = fleet.operator(&[NO_RATE_LIMIT, "--poll-interval=1day"]);
        wait_for_start(&operator);
        sleep(WARM_UP);
        column
            .add("Memory before the first object", mebibytes(usage::memory(operator.process.id())));

        let (own, bench) = (operator.process.id(), std::process::id());
        let servers: Vec<_> =
            usage::family(bench).into_iter().filter(|one| ![own, bench].contains(one)).collect();
        let cpu =
            || [usage::cpu(own), servers.iter().copied().map(usage::cpu).sum(), usage::cpu(bench)];
        let (start, before, calls) = (Instant::now(), cpu(), fleet.aws.call_count());
        fleet.create((0..size).map(name), has_target);
        wait_until("all are in sync", || synced(&operator) == size);
        column.add("Create: time until all are Ready", seconds(start.elapsed()));
        wait_until("the passes have ended", || {
            operator.metric(&["ferrule_reconciles_running"]) == 0
        });

        let after = cpu();
        let used = [0, 1, 2].map(|index| after[index].saturating_sub(before[index]));
        let shares = used.map(|one| percent(one.div_duration_f64(used.iter().sum())));
        column.add(
            "Create: CPU share of operator / Kubernetes / simulator and load",
            shares.join(" / "),
        );
        column.add("Create: CPU", millis_each(used[0], size));
        column.add("Create: AWS calls", each(fleet.aws.call_count() - calls, size));
        let (writes, events) = fleet.kubernetes_writes();
        column.add(
            "Create: Kubernetes writes + Events",
            format!("{} + {}", each(writes, size), each(events, size)),
        );
        assert_eq!(fleet.resources(), size);
        self.stop(operator);
    }

    fn restart_and_sweep(&mut self) {
        let (size, interval) = (self.size, self.poll_interval);
        let (writes, first_call) = (self.fleet.kubernetes_writes(), self.fleet.aws.call_count());
        let (start, operator) = (Instant::now(), self.polling_operator());
        let (fleet, column, own) = (&self.fleet, &mut self.column, operator.process.id());
        wait_for_start(&operator);
        let (started, cpu_to_start) = (Instant::now(), usage::cpu(own));
        column.add("Restart: time until working", seconds(start.elapsed()));

        sleep(interval);
        let is_whole = [r#"ferrule_reconciles_total"#, r#"reason="Available""#];
        wait_until("each has been read", || operator.metric(&is_whole) >= size);
        column.add("First sweep: CPU", millis_each(usage::cpu(own) - cpu_to_start, size));
        let mut tenths = [0; 10];
        for call in fleet
            .aws
            .journal_since(first_call)
            .iter()
            .filter(|call| call.operation == "DescribeRule")
        {
            let share = call.at.saturating_duration_since(started).div_duration_f64(interval);
            tenths[((share * 10.0) as usize).min(9)] += 1;
        }
        let busiest = f64::from(tenths.into_iter().max().unwrap_or(0)) / size as f64;
        column.add("First sweep: reads in the busiest tenth of the interval", percent(busiest));

        // By then the polls have fallen in step with their survey, and this is midway between two.
        sleep((started + interval.mul_f64(2.4)).saturating_duration_since(Instant::now()));
        let (calls, cpu) = (fleet.aws.call_count(), usage::cpu(own));
        sleep(interval);
        let (cpu, calls) = (usage::cpu(own).saturating_sub(cpu), fleet.aws.call_count() - calls);
        column.add("Later sweep: CPU", millis_each(cpu, size));
        column.add("Later sweep: AWS calls", each(calls, size));

        let now = fleet.kubernetes_writes();
        let to_aws =
            fleet.aws.journal_since(first_call).iter().filter(|call| call.is_write).count();
        let to_kubernetes = now.0 + now.1 - writes.0 - writes.1;
        column.add(
            "Restart and sweeps: all writes to Kubernetes / AWS",
            format!("{to_kubernetes} / {to_aws}"),
        );
        self.stop(operator);
    }

    /// Over the first sweep, which reads every resource, and into the second, which surveys them.
    fn edit_during_a_sweep(&mut self) {
        let (first_call, operator) = (self.fleet.aws.call_count(), self.polling_operator());
        let (fleet, size) = (&self.fleet, self.size);
        let first = [fleet.edit(&name(size - 1))];
        let delay = fleet.arrivals(&first, first_call)[0] - first[0].at;
        self.column.add("Restart: an edit made at the start reaches AWS in", seconds(delay));

        let edit = |number: usize| {
            sleep(self.poll_interval * 5 / 4 / EDITS as u32);
            // A prime stride, so that some are ahead of the sweep and some behind it.
            fleet.edit(&name(number * 7919 % size))
        };
        let edits: Vec<_> = (0..EDITS.min(size)).map(edit).collect();
        let arrivals = fleet.arrivals(&edits, first_call);
        let delays = edits.iter().zip(arrivals).map(|(edit, arrival)| arrival - edit.at);
        self.column
            .add("Edit to AWS call during a sweep, p50 / p99", percentiles(delays.collect()));
        self.stop(operator);
    }

    /// One operator sees them being created, and the next lists them.
    fn beside_secrets(&mut self) {
        self.peak_memory = (0, 0);
        for is_first in [true, false] {
            let operator = self.polling_operator();
            wait_for_start(&operator);
            if is_first {
                self.fleet.create_secrets(SECRETS);
            }
            sleep(WARM_UP);
            self.stop(operator);
        }
        self.column.add("Peak memory beside 10,000 Secrets", mebibytes(self.peak_memory.0));
    }
}
