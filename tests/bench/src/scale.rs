//! What the mix costs to create, to keep and to pick up after a restart, and how soon a change is served.

use crate::{
    estate::{Estate, Mark},
    fleet::{synced, wait_until},
    mix::{self, Item},
    report::{Column, each, mebibytes, millis_each, percent, percentiles, seconds},
    seed,
    terraform::Costs,
    usage,
};
use ferrule_harness::{Cluster, Replica};
use serde_json::json;
use std::{
    thread::sleep,
    time::{Duration, Instant, SystemTime},
};

/// More objects than this are seeded.
const MAX_CREATED: usize = 10_000;

/// How many edits are timed, and as many repairs.
const SAMPLES: usize = 200;
const SAMPLE_SPACING: Duration = Duration::from_millis(150);

/// What a feed covers is polled once in this many intervals, and a day has this many of ten minutes.
const PERIOD: u32 = 24;
const DAY: usize = 144;

/// A period takes too long to wait for with more objects than this.
const MAX_FOR_A_DAY: usize = 1000;

struct Run<'a> {
    cluster: &'a Cluster,
    estate: Estate,
    opentofu: Option<&'a Costs>,
    poll_interval: Duration,
    /// All of it, and the part that is mapped from files.
    peak_memory: (u64, u64),
    column: Column,
}

pub fn run(size: usize, opentofu: Option<&Costs>) -> Column {
    let (estate, is_seeded) = (Estate::new(size), size > MAX_CREATED);
    let cluster = &if is_seeded { Cluster::large() } else { Cluster::empty() };
    if is_seeded {
        seed::fill(cluster, &estate);
    }
    cluster.install_crds("");
    cluster.install_crds(&mix::OF_CLOUD_CONTROL.join(" "));
    estate.prepare(cluster);
    let poll_interval =
        Duration::from_secs((size as u64 * 3 / 2000).max(if size > 1000 { 30 } else { 12 }));
    let mut run = Run {
        cluster,
        estate,
        opentofu,
        poll_interval,
        peak_memory: (0, 0),
        column: Column::new(size),
    };
    if !is_seeded {
        run.create();
    }
    assert_eq!(run.estate.resources(), size);
    wait_for_idle_servers();
    run.estate.add_change_feeds(cluster);
    let operator = run.restart();
    let later_sweep = run.sweep(&operator);
    run.edit(&operator);
    run.repair(&operator);
    run.stop(operator);
    if size <= MAX_FOR_A_DAY {
        run.rest_for_a_day(later_sweep);
    }
    run.column.add("Peak memory", mebibytes(run.peak_memory.0));
    run.column.add("Of that, pages of the binary", mebibytes(run.peak_memory.1));
    if is_seeded {
        run.weigh_servers();
    }
    run.column
}

fn wait_for_start(operator: &Replica) {
    wait_until("it has started", || operator.get("/readyz").0 == 200);
}

fn server_cpu() -> Duration {
    ["kube-apiserver", "etcd"].map(|name| usage::cpu(usage::child_named(name))).iter().sum()
}

/// They fill their caches, and the garbage collector lists every new kind within 30 seconds.
fn wait_for_idle_servers() {
    let (mut idle_seconds, step) = (0, Duration::from_secs(1));
    while idle_seconds < 5 {
        let before = server_cpu();
        sleep(step);
        idle_seconds = if server_cpu() - before < step / 3 { idle_seconds + 1 } else { 0 };
    }
}

impl Run<'_> {
    fn stop(&mut self, operator: Replica) {
        let own = operator.process.id();
        self.peak_memory =
            self.peak_memory.max((usage::peak_memory(own), usage::mapped_memory(own)));
    }

    /// With its share of what OpenTofu takes for each resource.
    fn add_cpu(&mut self, row: &'static str, used: Duration, theirs: fn(&Costs) -> Duration) {
        let size = self.estate.size;
        let share = |costs| used.div_duration_f64(theirs(costs) * size as u32);
        let beside = self.opentofu.map(|costs| format!(", {:.2} of OpenTofu's", share(costs)));
        self.column.add(row, millis_each(used, size) + &beside.unwrap_or_default());
    }

    fn create(&mut self) {
        let (estate, size) = (&self.estate, self.estate.size);
        let operator = estate.operator(self.cluster, Duration::from_hours(24));
        wait_for_start(&operator);
        wait_for_idle_servers();
        let own = operator.process.id();
        self.column.add("Memory before the first object", mebibytes(usage::memory(own)));

        let (start, cpu, mark) = (Instant::now(), usage::cpu(own), estate.mark());
        estate.teams().for_each(|team| estate.create(self.cluster, team));
        wait_until("all are in sync", || synced(&operator) == size);
        self.column.add("Create: time until all are Ready", seconds(start.elapsed()));
        wait_until("the passes have ended", || {
            operator.metric(&["ferrule_reconciles_running"]) == 0
        });
        self.column.add("Create: AWS calls", each(estate.calls_since(&mark).count(), size));
        self.column.add("Create: Kubernetes writes", each(self.kubernetes_writes(0), size));
        self.add_cpu("Create: CPU", usage::cpu(own) - cpu, |costs| costs.create);
        self.stop(operator);
    }

    /// To the objects, after this position in the audit log.
    fn kubernetes_writes(&self, position: u64) -> usize {
        let of_team = |team: std::ops::Range<usize>| {
            self.cluster.plane().writes_after(position, &Item(team.start).namespace())
        };
        let all = self.estate.teams().flat_map(|team| of_team(team).unwrap());
        all.filter(|write| write.contains("fieldManager=ferrule")).count()
    }

    fn restart(&mut self) -> Replica {
        let (mark, servers, start) = (self.estate.mark(), server_cpu(), Instant::now());
        let operator = self.estate.operator(self.cluster, self.poll_interval);
        let edited = [self.tag(self.estate.sample("sqs.Queue", 1)[0], "restart")];
        wait_for_start(&operator);
        self.column.add("Restart: CPU of the API server and etcd", seconds(server_cpu() - servers));
        self.column.add("Restart: CPU of the operator", seconds(usage::cpu(operator.process.id())));
        let delay = self.delays(&mark, "TagQueue", &edited)[0] + (edited[0].1 - start);
        self.column.add("Restart: an edit made at the start reaches AWS in", seconds(delay));
        operator
    }

    /// Returns the calls of a later sweep. The feeds are silent, so they spare no poll.
    fn sweep(&mut self, operator: &Replica) -> usize {
        let (size, own, start) = (self.estate.size, operator.process.id(), Instant::now());
        let of_sdk = (0..size)
            .filter(|number| !mix::OF_CLOUD_CONTROL.contains(&Item(*number).kind()))
            .count();
        let (mut cpu, mut total, mut position) = (Duration::ZERO, 0, None);
        for (sweep, rows) in [
            (1, ["First sweep: AWS calls, SDK kinds", "First sweep: AWS calls, Cloud Control"]),
            (2, ["Later sweep: AWS calls, SDK kinds", "Later sweep: AWS calls, Cloud Control"]),
        ] {
            let mark = self.estate.mark();
            sleep(Duration::from_secs(3));
            // By now the edit has been served.
            position.get_or_insert(self.cluster.plane().audit_position().unwrap());
            sleep((start + self.poll_interval * sweep).saturating_duration_since(Instant::now()));
            let used = usage::cpu(own) - cpu;
            let calls = Vec::from_iter(
                self.estate.calls_since(&mark).map(|call| call.service == "cloudcontrolapi"),
            );
            let generic = calls.iter().filter(|is_generic| **is_generic).count();
            self.column.add(rows[0], each(calls.len() - generic, of_sdk));
            self.column.add(rows[1], each(generic, size - of_sdk));
            match sweep {
                1 => self.add_cpu("Restart and first sweep: CPU", used, |costs| costs.refresh),
                _ => self.add_cpu("Later sweep: CPU", used, |costs| costs.refresh),
            }
            (cpu, total) = (cpu + used, calls.len());
        }
        self.column.add(
            "Sweeps: objects still waiting at the end",
            operator.metric(&["ferrule_queue_depth"]),
        );
        self.column
            .add("Sweeps: all writes to Kubernetes", self.kubernetes_writes(position.unwrap()));
        total
    }

    /// Returns a text that the call for this edit will have, and when it was sent to the API server.
    fn tag(&self, item: Item, round: &str) -> (String, Instant) {
        let (text, at) = (format!("{round} {}", item.name()), Instant::now());
        self.estate.object(self.cluster, item).edit(json!({"tags": {"edit": text}}));
        (text, at)
    }

    /// From each moment until AWS has had a call of this operation with that text.
    fn delays(&self, mark: &Mark, operation: &str, changes: &[(String, Instant)]) -> Vec<Duration> {
        let mut delays = Vec::new();
        wait_until("the calls are in AWS", || {
            let calls = self.estate.calls_since(mark).filter(|call| call.operation == operation);
            let calls = Vec::from_iter(calls.map(|call| (call.input.to_string(), call.at)));
            let delay = |(text, at): &(String, Instant)| {
                Some(calls.iter().find(|(input, _)| input.contains(text))?.1 - *at)
            };
            delays = changes.iter().filter_map(delay).collect();
            delays.len() == changes.len()
        });
        delays
    }

    fn edit(&mut self, operator: &Replica) {
        let (mark, own) = (self.estate.mark(), operator.process.id());
        let edit = |item| {
            sleep(SAMPLE_SPACING);
            self.tag(item, "sweep")
        };
        let edits = Vec::from_iter(self.estate.sample("sqs.Queue", SAMPLES).into_iter().map(edit));
        self.column.add(
            "Edit to AWS call during a sweep, p50 / p99",
            percentiles(self.delays(&mark, "TagQueue", &edits)),
        );
        self.column.add("Memory during a sweep", mebibytes(usage::memory(own)));
    }

    /// Somebody opens security groups.
    fn repair(&mut self, operator: &Replica) {
        self.estate.start_trails();
        let (mark, samples) =
            (self.estate.mark(), self.estate.sample("ec2.SecurityGroup", SAMPLES));
        let open = |item| {
            let id = self.estate.object(self.cluster, item).observed("groupId");
            let ssh = json!({"IpProtocol": "tcp", "FromPort": 22, "ToPort": 22, "IpRanges": [{"CidrIp": "0.0.0.0/0"}]});
            sleep(SAMPLE_SPACING);
            let at = Instant::now();
            self.estate.by_hand(
                item,
                "ec2",
                "AuthorizeSecurityGroupIngress",
                json!({"GroupId": id, "IpPermissions": [ssh]}),
            );
            (id.to_string(), at)
        };
        let opened = Vec::from_iter(samples.into_iter().map(open));
        let delays = self.delays(&mark, "RevokeSecurityGroupIngress", &opened);
        self.column.add("Event to repairing call during a sweep, p50 / p99", percentiles(delays));
        wait_until("all are in sync", || synced(operator) == self.estate.size);
    }

    /// One period of short intervals, from after the first poll.
    fn rest_for_a_day(&mut self, later_sweep: usize) {
        let (interval, size) = (Duration::from_secs(3), self.estate.size);
        let operator = self.estate.operator(self.cluster, interval);
        wait_for_start(&operator);
        let rest = |intervals| {
            for _ in 0..intervals {
                self.estate
                    .keep_feeds_healthy(&humantime::format_rfc3339(SystemTime::now()).to_string());
                sleep(interval);
            }
        };
        rest(4);
        let mark = self.estate.mark();
        rest(PERIOD);
        let with_feed = self.estate.calls_since(&mark).count() * DAY / PERIOD as usize;
        self.column.add("A day at rest: AWS calls without a feed", each(later_sweep * DAY, size));
        let share = percent(with_feed as f64 / (later_sweep * DAY) as f64);
        self.column.add(
            "A day at rest: AWS calls with a healthy feed",
            format!("{}, {share} of that", each(with_feed, size)),
        );
        self.stop(operator);
    }

    fn weigh_servers(&mut self) {
        for (row, name) in
            [("Peak memory of the API server", "kube-apiserver"), ("Peak memory of etcd", "etcd")]
        {
            self.column.add(row, mebibytes(usage::peak_memory(usage::child_named(name))));
        }
        self.column
            .add("etcd's database", mebibytes(self.cluster.plane().etcd_bytes().unwrap() >> 10));
    }
}
