//! The command against the simulator, and against moto behind TLS.

use ferrule_harness::{PATIENCE, Printed, assert_mentions, block_on, run, until};
use ferrule_sandbox::{Moto, Process, Scratch, isolate};
use ferrule_simulator::{AwsError, Effect, Fault, Gateway, Options, Quirks};
use serde_json::{Value, json};
use std::{env, fs, path::Path, process::Command, time::Duration};

/// Not the stories' own, so that each of those is seen to be replaced.
const ACCOUNT: &str = "444455556666";
const REGION: &str = "eu-west-1";

struct Setting {
    aws: Gateway,
    out: Scratch,
    _moto: Moto,
}

fn acceptance(endpoint: &str, out: &Scratch, arguments: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO_BIN_EXE_ferrule-acceptance").unwrap());
    isolate(&mut command, Path::new("/dev/null"), endpoint);
    command.env("FERRULE_CHECKOUT", env::current_dir().unwrap().join("../.."));
    command.env("AWS_REGION", REGION).current_dir(out.path());
    command
        .arg(format!("--timeout={}s", PATIENCE.as_secs()))
        .arg("--out=.")
        .args(arguments.split_whitespace());
    command
}

fn results(out: &Scratch) -> Vec<String> {
    let report: Value =
        fs::read_to_string(out.path().join("report.json")).unwrap().parse().unwrap();
    let line = |kind: &Value| format!("{} {}", kind["kind"], kind["result"]).replace('"', "");
    report["kinds"].as_array().unwrap().iter().map(line).collect()
}

impl Setting {
    fn start() -> Self {
        let moto = Moto::start().unwrap();
        let options = Options {
            account: ACCOUNT.into(),
            step: Duration::from_millis(20),
            moto: Some(moto.endpoint()),
            quirks: Quirks { exclude_lists_filled: true, ..Quirks::default() },
            ..Options::default()
        };
        let aws = block_on(Gateway::start(ferrule_sandbox::models().unwrap(), options)).unwrap();
        Self { aws, out: Scratch::new().unwrap(), _moto: moto }
    }

    fn command(&self, arguments: &str) -> Command {
        acceptance(&self.aws.endpoint(), &self.out, arguments)
    }

    #[track_caller]
    fn run(&self, arguments: &str, code: i32) -> Printed {
        let printed = run(&mut self.command(&format!("--account={ACCOUNT} {arguments}")), "");
        assert_eq!(printed.code, code, "{}{}", printed.out, printed.errors);
        printed
    }

    /// Returns once a call of this operation waits for its answer.
    fn start_until(&self, arguments: &str, operation: &str) -> Process {
        let slow = Fault::on(operation, Effect::Delay(Duration::from_secs(1))).times(1);
        let (slow, command) =
            (self.aws.inject(slow), self.command(&format!("--account={ACCOUNT} {arguments}")));
        let process = Process::spawn(&command, &self.out.path().join("log")).unwrap();
        until("the call is made", || slow.hits() > 0);
        process
    }

    fn resources(&self) -> Vec<String> {
        block_on(self.aws.inventory()).into_iter().map(|resource| resource.arn).collect()
    }

    fn add_bystander(&self) -> Vec<String> {
        let key = json!({"Description": "a bystander", "Tags": [{"TagKey": "of", "TagValue": "a bystander"}]});
        block_on(self.aws.call("kms", REGION, "CreateKey", key)).unwrap();
        block_on(self.aws.call("events", REGION, "CreateEventBus", json!({"Name": "bystander"})))
            .unwrap();
        self.resources()
    }
}

#[test]
fn the_kinds_of_cloud_control_that_have_edits_pass_and_leave_nothing() {
    let setting = Setting::start();
    let kinds = "amp.Workspace apigatewayv2.* cloudwatch.Alarm cognito-idp.UserPool ecs.Cluster efs.FileSystem
        elasticache.SubnetGroup elbv2.TargetGroup iam.User kinesis.Stream lambda.Function ram.ResourceShare rds.*ParameterGroup";
    let printed = setting.run(&format!("--jobs=4 {kinds}"), 0);
    assert_mentions(&printed.out, &["apigatewayv2.Route: not run: it needs edits", ", 14 pass"]);
    assert_eq!(setting.resources(), [""; 0]);
}

#[test]
fn every_kind_that_is_not_costly_passes_and_leaves_nothing() {
    let setting = Setting::start();
    let others = setting.add_bystander();
    let printed = setting.run("--jobs=4", 0);
    assert_mentions(
        &printed.out,
        &["sqs.Queue: pass", "eks.Addon: not run: it is costly", "Kinds: 21 not run, 34 pass"],
    );
    assert_eq!(setting.resources(), others);

    for call in setting.aws.journal().iter().filter(|call| call.is_write) {
        let mut sent = call.input.to_string().replace([' ', '\\'], "");
        // Every new topic has this policy, whose condition admits only the account.
        if sent.contains("__default_policy_ID")
            && sent.contains(&format!(r#"SourceOwner":"{ACCOUNT}"#))
        {
            sent = sent.replacen(r#""AWS":"*""#, "", 1);
        }
        for foreign in [
            "123456789012",
            "210987654321",
            "us-east-1",
            r#""Principal":"*""#,
            r#""AWS":"*""#,
            "Administrator",
            "bystander",
        ] {
            assert!(!sent.contains(foreign), "{} sent {foreign}: {sent}", call.operation);
        }
        let adds_part = ["CreateLaunchTemplateVersion", "CreateNetworkAclEntry", "CreateTags"]
            .contains(&&*call.operation);
        let makes_resource = call.operation.starts_with("Create") && !adds_part;
        assert!(!makes_resource || sent.contains("ferrule-acc"), "{} {sent}", call.operation);
    }
    let files = fs::read_dir(setting.out.path().join("replies")).unwrap();
    let replies =
        String::from_iter(files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()));
    assert_mentions(
        &replies,
        &[
            "GetBucketPolicy",
            "DescribeVpcs",
            "GetTopicAttributes",
            "GetSecretValue",
            "NoSuchEntity",
        ],
    );
    for private in [ACCOUNT, "bystander", "hunter-", "secret-5d21", "user/testing"] {
        assert!(!replies.contains(private), "the replies have {private}");
    }
    let replay = Path::new(&env::var_os("CARGO_BIN_EXE_ferrule-acceptance").unwrap())
        .with_file_name("ferrule-replay");
    let mut replay = Command::new(replay);
    isolate(&mut replay, Path::new("/dev/null"), "");
    let replayed = run(replay.arg(setting.out.path()), "");
    assert!(replayed.code == 0 && !replayed.out.contains("planned 0 "), "{replayed:#?}");
}

#[test]
fn nothing_is_written_without_the_callers_account() {
    let setting = Setting::start();
    for (arguments, words) in [
        ("", "--account ID"),
        ("--account=123456789012", ACCOUNT),
        ("--sweep --account=1", ACCOUNT),
    ] {
        let printed = run(&mut setting.command(&format!("ec2 eks.Addon {arguments}")), "");
        assert_eq!(printed.code, 1);
        assert_mentions(&printed.errors, &["nothing was done", words]);
        if !arguments.contains("sweep") {
            assert_mentions(
                &printed.out,
                &[
                    "ec2.Subnet: 2 ec2.Subnet, 1 ec2.Vpc",
                    "eks.Addon (costly)",
                    "ec2.NatGateway: not run",
                ],
            );
        }
    }
    assert!(setting.aws.journal().iter().all(|call| call.service == "sts"));
}

#[test]
fn a_refusal_fails_and_a_501_is_not_supported_and_both_leave_nothing() {
    let setting = Setting::start();
    for (operation, status) in
        [("UpdateAlias", 400), ("GetBucketCors", 501), ("CreateRepository", 501)]
    {
        let error = AwsError::new(status, "Refused", "No.");
        setting.aws.inject(Fault::on(operation, Effect::Error(error)));
    }
    let printed = setting.run("--jobs=3 ecr kms.Alias s3", 1);
    assert_eq!(
        results(&setting.out),
        ["ecr.Repository not supported", "kms.Alias fail", "s3.Bucket not supported"]
    );
    assert_mentions(
        &printed.out,
        &["story 1, edit 1", "UpdateAlias: Refused", "501 to GetBucketCors", "Nothing is left"],
    );
    assert!(!printed.out.contains("cleaning up"), "{}", printed.out);
    assert_eq!(setting.resources(), [""; 0]);
}

#[test]
fn an_interrupted_run_leaves_nothing() {
    let setting = Setting::start();
    let mut process = setting.start_until("logs ssm", "PutLogGroupDeletionProtection");
    process.signal("INT").unwrap();
    assert_eq!(process.wait().unwrap().code(), Some(130), "{}", process.log());
    assert_eq!(results(&setting.out), ["logs.LogGroup interrupted", "ssm.Parameter not run"]);
    assert_eq!(setting.resources(), [""; 0]);
}

#[test]
fn a_sweep_deletes_what_a_killed_run_has_left_and_nothing_else() {
    let setting = Setting::start();
    let others = setting.add_bystander();
    // One has a name and no tags, and the others have tags and no name.
    for (kind, operation) in
        [("events.Archive", "UpdateArchive"), ("ec2.RouteTable", "CreateRoute")]
    {
        setting.start_until(kind, operation).kill();
        fs::remove_dir_all(setting.out.path().join("replies")).unwrap();
    }
    assert_eq!(setting.resources().len(), others.len() + 8);
    assert_mentions(
        &setting.run("--sweep", 0).out,
        &["Deleting events.Archive", "Nothing is left"],
    );
    assert_eq!(setting.resources(), others);
}

#[test]
fn moto_is_reached_over_tls_only_with_its_authority() {
    let (moto, out) = (Moto::start_with_tls().unwrap(), Scratch::new().unwrap());
    let command = || acceptance(&moto.endpoint(), &out, "--account=123456789012 kms.Alias");
    assert_mentions(&run(&mut command(), "").errors, &["cannot sign in", "UnknownIssuer"]);
    let unusable = out.path().join("empty.pem");
    fs::write(&unusable, "").unwrap();
    assert_mentions(
        &run(command().env("AWS_CA_BUNDLE", unusable), "").errors,
        &["AWS_CA_BUNDLE", "no PEM certificate"],
    );

    let printed = run(command().env("AWS_CA_BUNDLE", moto.ca_bundle()), "");
    assert_eq!(printed.code, 0, "{}{}", printed.out, printed.errors);
    assert_eq!(results(&out), ["kms.Alias pass"]);
}
