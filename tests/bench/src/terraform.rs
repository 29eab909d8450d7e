//! The same rules by OpenTofu and the Terraform AWS provider.

use crate::{
    fleet::{PATTERN, TARGET},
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

struct Cost {
    time: Duration,
    cpu: Duration,
    calls: usize,
    /// Of the largest process.
    peak_memory: u64,
}

/// What it costs to start, which a run with one rule shows, is not counted against the rules.
pub fn run(aws: &Gateway, size: usize, has_target: bool, column: &mut Column) {
    let [fixed, whole] = [1, size + 1].map(|count| {
        let tofu = stack(aws, count, has_target);
        [&["apply", "-auto-approve"], &["plan", "-detailed-exitcode"]]
            .map(|arguments| measure(&tofu, aws, arguments))
    });
    let cpu = |step: usize| millis_each(whole[step].cpu.saturating_sub(fixed[step].cpu), size);
    let calls = |step: usize| each(whole[step].calls - fixed[step].calls, size);
    column.add("OpenTofu create: time", seconds(whole[0].time));
    column.add("OpenTofu create: CPU", cpu(0));
    column.add("OpenTofu create: AWS calls", calls(0));
    column.add("OpenTofu refresh: CPU", cpu(1));
    column.add("OpenTofu refresh: AWS calls", calls(1));
    column.add(
        "OpenTofu: peak memory of its largest process",
        mebibytes(whole[0].peak_memory.max(whole[1].peak_memory)),
    );
}

fn stack(aws: &Gateway, count: usize, has_target: bool) -> Tofu {
    let mut resources = json!({"aws_cloudwatch_event_rule": {"each": {
        "count": count,
        "name": format!("tofu-{count}-${{count.index}}"),
        "event_pattern": PATTERN,
        "tags": {"team": "shop"},
    }}});
    if has_target {
        let rule = "${aws_cloudwatch_event_rule.each[count.index].name}";
        resources["aws_cloudwatch_event_target"] =
            json!({"each": {"count": count, "rule": rule, "target_id": "queue", "arn": TARGET}});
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
    command.args(["-input=false", "-no-color"]);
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
