//! Where a plan finds the files' earlier version. AWS is empty, so what remains is to be created.

use super::{actions, stream, without_cluster};
use ferrule_harness::*;
use ferrule_sandbox::Scratch;
use serde_json::Value;
use std::{fs, path::PathBuf, process::Command};

struct Checkout(Scratch);

impl Checkout {
    /// On a branch that has just left `main`, which has these files.
    fn with(files: &[(&str, Vec<u8>)]) -> Self {
        let checkout = Self(Scratch::new().unwrap());
        checkout.git("init --initial-branch=main");
        files.iter().for_each(|(path, content)| checkout.write(path, content));
        checkout.git("add .");
        checkout.git("-c user.name=test -c user.email=test@example.com commit --message=first");
        checkout.git("switch --create change");
        checkout
    }

    fn git(&self, arguments: &str) {
        let mut git = Command::new("git");
        git.env_clear().env("PATH", std::env::var_os("PATH").unwrap());
        outcome(git.current_dir(self.0.path()).args(arguments.split(' '))).unwrap();
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, path: &str, content: &[u8]) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), content).unwrap();
    }

    fn run(&self, stage: &Stage, path: &str, flags: &str) -> Printed {
        without_cluster(stage, &format!("-f {} {flags}", self.path(path).display()), "")
    }

    #[track_caller]
    fn plan(&self, stage: &Stage, path: &str) -> Value {
        let printed = self.run(stage, path, "-o json");
        assert_eq!(printed.code, 2, "{printed:#?}");
        printed.out.parse().unwrap()
    }
}

fn buses(names: &[&str]) -> Vec<u8> {
    let bus = |name: &&str| manifest(&format!("events.EventBus/{name}"), "forProvider: {}");
    stream(&Vec::from_iter(names.iter().map(bus))).into_bytes()
}

#[test]
fn deleted_and_renamed_files_are_compared_with_the_merge_base() {
    let stage = Stage::start();
    let windows = String::from_utf8(buses(&["b"])).unwrap().replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let checkout = Checkout::with(&[
        ("prod/a.yaml", buses(&["a", "moved"])),
        ("prod/more/b.yaml", utf16),
        ("prod/.hidden.yaml", buses(&["hidden"])),
        ("staging/c.yaml", buses(&["c"])),
    ]);
    fs::remove_dir_all(checkout.path("prod/more")).unwrap();
    checkout.write("prod/a.yaml", &buses(&["a"]));
    checkout.write("prod/new.yaml", &buses(&["moved"]));
    let plan = checkout.plan(&stage, "prod");
    assert_eq!(actions(&plan), ["a create", "b delete", "moved create"]);
    assert_mentions(plan["base"].as_str().unwrap(), &["merge base with main"]);
    assert!(plan["removalsUnseen"].is_null(), "{plan:#}");

    fs::rename(checkout.path("prod"), checkout.path("live")).unwrap();
    assert_eq!(actions(&checkout.plan(&stage, "live")), actions(&plan));
    assert_eq!(actions(&checkout.plan(&stage, "prod")), ["a delete", "b delete", "moved delete"]);
    let printed = checkout.run(&stage, "live", "--base main");
    assert_mentions(&printed.out, &["Base: main (", "0 unchanged, 1 to delete, 0 to keep.\n"]);
}

#[test]
fn a_base_that_is_invalid_today_still_shows_its_removals() {
    let stage = Stage::start();
    let old = [
        manifest("ssm.Parameter/phrase", "forProvider: {type: SecureString, value: plain}"),
        manifest("events.EventBus/odd", "{colour: red, forProvider: {size: 1, region: 'a/b'}}"),
    ];
    let checkout = Checkout::with(&[("all.yaml", (stream(&old) + "---\na: b: c\n").into_bytes())]);
    checkout.write("all.yaml", b"");
    let plan = checkout.plan(&stage, "all.yaml");
    let objects = plan["objects"].as_array().unwrap();
    assert!(objects.len() == 2 && objects.iter().all(|one| one["isRemoved"] == true), "{plan:#}");
    assert_mentions(plan["removalsUnseen"].as_str().unwrap(), &["not valid YAML"]);
}

#[test]
fn without_a_base_the_last_line_and_the_json_say_so() {
    let stage = Stage::start();
    let checkout = Checkout::with(&[("a.yaml", buses(&["a"]))]);
    checkout.write("rendered.yaml", &buses(&["b"]));
    let assert_unseen = |path: &str, cause: &str| {
        let printed = checkout.run(&stage, path, "-o text");
        assert_mentions(
            printed.out.lines().last().unwrap(),
            &["Removals could not be seen", cause],
        );
        let plan = checkout.plan(&stage, path);
        assert!(plan["base"].is_null(), "{plan:#}");
        assert_mentions(plan["removalsUnseen"].as_str().unwrap(), &[cause]);
    };
    assert_unseen("rendered.yaml", "is not in Git");
    for flag in ["--base=absent", "--base=--all"] {
        let printed = checkout.run(&stage, "a.yaml", flag);
        assert!(printed.code == 1 && printed.errors.contains("neither a path nor"), "{printed:#?}");
    }
    checkout.git("branch --delete main");
    assert_unseen("a.yaml", "shallow clone");
}
