//! `cargo xtask demo`: the operator at work, with each claim checked against the AWS stand-in.

use crate::{cargo, sandbox::Sandbox};
use anyhow::{Context, Result, anyhow, ensure};
use ferrule_sandbox::{Process, Scratch, output_of};
use serde_json::{Value, json};
use std::{
    path::PathBuf,
    thread::sleep,
    time::{Duration, Instant},
};

const EXAMPLES: &str = "-f examples/provider-config.yaml -f examples/oauth-connection.yaml -f examples/kafka-cluster.yaml";
const KAFKA: &str = "-f examples/kafka-cluster.yaml";
const PATIENCE: Duration = Duration::from_secs(60);

struct Demo {
    sandbox: Sandbox,
    ferrule: PathBuf,
    /// How many of the journal's calls have been shown.
    shown: usize,
}

pub fn run(keep: bool) -> Result<()> {
    heading("Building the operator");
    let ferrule = cargo::build_operator(&["events", "kafka"])?;

    heading("Starting a real Kubernetes API server and a stand-in for AWS, both on loopback");
    let sandbox = Sandbox::start(false)?;
    println!("$ ferrule crds --install");
    print!("{}", output_of(sandbox.command(&ferrule).args(["crds", "--install"]))?);
    sandbox.kubernetes.discover_crds()?;
    let (scratch, flags) =
        (Scratch::new()?, ["run", "--poll-interval", "3s", "--grace-period", "5s"]);
    let log = scratch.path().join("ferrule.log");
    println!("$ ferrule {} &", flags.join(" "));
    let operator = Process::spawn(sandbox.command(&ferrule).args(flags), &log)?;

    let mut demo = Demo { sandbox, ferrule, shown: 0 };
    let mut steps = || {
        demo.create()?;
        demo.rotate()?;
        demo.drift()?;
        demo.keep_and_take_back()?;
        if keep { Ok(()) } else { demo.clean_up() }
    };
    steps().map_err(|error| anyhow!("{error:#}\n\nThe operator's log:\n{}", operator.log()))?;
    if keep {
        println!();
        demo.sandbox.stay_up(&format!(
            "Try `kubectl get managed`. The operator logs to {}",
            log.display()
        ))?;
    }
    Ok(())
}

pub fn heading(text: &str) {
    println!("\n== {text}");
}

impl Demo {
    fn create(&mut self) -> Result<()> {
        heading("Applying the examples");
        self.kubectl(&format!("apply {EXAMPLES}"))?;
        self.kubectl("wait managed --all --for=condition=Ready --timeout=60s")?;
        self.kubectl("get managed")?;
        self.kubectl("get secret shipments-brokers")?;
        self.show_writes();
        Ok(())
    }

    fn rotate(&mut self) -> Result<()> {
        heading("Rotating a Secret");
        self.kubectl(r#"patch secret billing-login -p {"stringData":{"clientSecret":"sample-rotated-5c90"}}"#)?;
        self.wait_until("AWS has the new secret", || {
            let mut calls = self.sandbox.aws.journal().into_iter();
            Ok(calls.any(|call| {
                call.error.is_none() && call.input.to_string().contains("sample-rotated-5c90")
            }))
        })?;
        self.show_writes();
        Ok(())
    }

    fn drift(&mut self) -> Result<()> {
        heading("Changing the Connection in AWS, behind the operator's back");
        let describe = || self.call_aws("DescribeConnection", json!({"Name": "billing"}));
        self.wait_until("the Connection is authorized", || {
            Ok(describe()?["ConnectionState"] == "AUTHORIZED")
        })?;
        self.quiet_kubectl("wait connection/billing --for=condition=Synced --timeout=60s")?;
        let declared = describe()?["Description"].clone();
        self.call_aws(
            "UpdateConnection",
            json!({"Name": "billing", "Description": "Edited by hand"}),
        )?;
        println!("Its description is now \"Edited by hand\".");
        self.wait_until("the drift is repaired", || Ok(describe()?["Description"] == declared))?;
        println!("Its description is {declared} again.");
        self.kubectl("get events --field-selector reason=Drifted")?;
        self.show_writes();
        Ok(())
    }

    fn keep_and_take_back(&mut self) -> Result<()> {
        heading("Deleting the Kafka cluster's manifest, which keeps the data");
        let arns = |demo: &Self| {
            let all = demo.sandbox.runtime.block_on(demo.sandbox.aws.inventory());
            Vec::from_iter(all.into_iter().map(|resource| resource.arn))
        };
        let before = arns(self);
        self.kubectl("get managed -o custom-columns=KIND:.kind,NAME:.metadata.name,ON-DELETE:.status.deletionPolicy")?;
        self.kubectl(&format!("delete --timeout=60s {KAFKA}"))?;
        self.kubectl("get events --field-selector reason=Kept")?;
        let orphans = ["orphans", "kafka", "--region", "eu-west-1"];
        println!("$ ferrule {}", orphans.join(" "));
        print!("{}", output_of(self.sandbox.command(&self.ferrule).args(orphans))?);

        heading("Applying it again, which takes the same cluster back");
        self.kubectl(&format!("apply {KAFKA}"))?;
        self.kubectl(&format!("wait {KAFKA} --for=condition=Ready --timeout=60s"))?;
        self.show_writes();
        ensure!(arns(self) == before, "AWS has other resources than before");
        Ok(())
    }

    fn clean_up(&mut self) -> Result<()> {
        heading("Deleting everything at once, this time with the data");
        self.kubectl(
            r#"patch cluster.kafka shipments --type=merge -p {"spec":{"deletionPolicy":"Delete"}}"#,
        )?;
        self.kubectl(&format!("delete --timeout=60s {EXAMPLES}"))?;
        self.show_writes();
        let left = self.sandbox.runtime.block_on(self.sandbox.aws.inventory());
        ensure!(
            left.is_empty(),
            "AWS still has {:?}",
            left.iter().map(|resource| &resource.arn).collect::<Vec<_>>()
        );
        println!("\nNothing is left in AWS.");
        Ok(())
    }

    fn kubectl(&self, arguments: &str) -> Result<()> {
        let quote =
            |word: &str| if word.contains('"') { format!("'{word}'") } else { word.to_owned() };
        println!("$ kubectl {}", arguments.split(' ').map(quote).collect::<Vec<_>>().join(" "));
        print!("{}", self.quiet_kubectl(arguments)?);
        Ok(())
    }

    fn quiet_kubectl(&self, arguments: &str) -> Result<String> {
        output_of(
            self.sandbox.kubernetes.kubectl().current_dir(crate::root()).args(arguments.split(' ')),
        )
    }

    fn call_aws(&self, operation: &str, input: Value) -> Result<Value> {
        let reply = self.sandbox.runtime.block_on(self.sandbox.aws.call(
            "events",
            "eu-west-1",
            operation,
            input,
        ));
        reply.map_err(|error| anyhow!("{operation}: {error}"))
    }

    fn wait_until(&self, goal: &str, is_reached: impl Fn() -> Result<bool>) -> Result<()> {
        let start = Instant::now();
        while !is_reached().with_context(|| format!("while waiting until {goal}"))? {
            ensure!(start.elapsed() < PATIENCE, "gave up waiting until {goal}");
            sleep(Duration::from_millis(50));
        }
        Ok(())
    }

    fn show_writes(&mut self) {
        let journal = self.sandbox.aws.journal();
        println!("\nThe writes that AWS received, with sensitive members masked:");
        for call in journal[self.shown..].iter().filter(|call| call.is_write) {
            let refusal =
                call.error.as_ref().map(|error| format!(" -> {}", error.code)).unwrap_or_default();
            println!("  {}:{} {}{refusal}", call.service, call.operation, call.redacted_input());
        }
        self.shown = journal.len();
    }
}
