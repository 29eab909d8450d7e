//! The same mix by OpenTofu and the Terraform AWS provider.

use crate::{
    estate::account_id,
    fleet::account,
    mix::{self, Item},
    report::{Column, each, mebibytes, millis_each, seconds},
    usage,
};
use ferrule_sandbox::{Process, Tofu};
use ferrule_simulator::Gateway;
use serde_json::json;
use std::{
    thread::sleep,
    time::{Duration, Instant},
};

/// One of each kind.
const FEWEST: usize = mix::SHARED.len() + mix::IN_TURN.len();

/// The CPU time for each resource.
pub struct Costs {
    pub create: Duration,
    pub refresh: Duration,
}

struct Cost {
    time: Duration,
    cpu: Duration,
    calls: usize,
    /// Of the largest process.
    peak_memory: u64,
}

/// What it costs to start, which a run with one of each kind shows, is not counted against the resources.
pub fn run(size: usize) -> (Costs, Column) {
    let [fixed, whole] = [FEWEST, size].map(|count| {
        let aws = account(account_id(0));
        let tofu = stack(&aws, count);
        [&["apply", "-auto-approve"], &["plan", "-detailed-exitcode"]]
            .map(|arguments| measure(&tofu, &aws, arguments))
    });
    let (count, mut column) = (size - FEWEST, Column::new(size));
    let cpu = |step: usize| whole[step].cpu.saturating_sub(fixed[step].cpu) / count as u32;
    let calls = |step: usize| each(whole[step].calls - fixed[step].calls, count);
    column.add("Create: time", seconds(whole[0].time));
    column.add("Create: CPU", millis_each(cpu(0), 1));
    column.add("Create: AWS calls", calls(0));
    column.add("Refresh: CPU", millis_each(cpu(1), 1));
    column.add("Refresh: AWS calls", calls(1));
    column.add(
        "Peak memory of its largest process",
        mebibytes(whole[0].peak_memory.max(whole[1].peak_memory)),
    );
    (Costs { create: cpu(0), refresh: cpu(1) }, column)
}

fn stack(aws: &Gateway, count: usize) -> Tofu {
    let mut resources = json!({});
    for item in (0..count).map(Item) {
        let (resource_type, arguments) = item.block();
        resources[resource_type][item.name()] = arguments;
    }
    let stack = json!({
        "terraform": {"required_providers": {"aws": {"source": "hashicorp/aws"}}},
        "provider": {"aws": {"region": "eu-west-1", "skip_metadata_api_check": true}},
        "resource": resources,
    });
    let tofu = Tofu::new(&aws.endpoint()).unwrap();
    std::fs::write(tofu.folder().join("main.tf.json"), stack.to_string()).unwrap();
    tofu
}

fn measure(tofu: &Tofu, aws: &Gateway, arguments: &[&str]) -> Cost {
    let mut command = tofu.command(arguments);
    // The provider waits about half a minute for each new queue.
    command.args(["-input=false", "-no-color", "-parallelism=100"]);
    let (start, cpu, calls) = (Instant::now(), usage::cpu_of_ended_children(), aws.call_count());
    let mut process = Process::spawn(&command, &tofu.folder().join(arguments[0])).unwrap();
    let mut peak_memory = 0;
    while !process.has_exited() {
        peak_memory = usage::family(process.id())
            .into_iter()
            .map(usage::peak_memory)
            .fold(peak_memory, u64::max);
        sleep(Duration::from_millis(100));
    }
    assert!(process.wait().unwrap().success(), "tofu {} failed:\n{}", arguments[0], process.log());
    let cpu = usage::cpu_of_ended_children() - cpu;
    Cost { time: start.elapsed(), cpu, calls: aws.call_count() - calls, peak_memory }
}
