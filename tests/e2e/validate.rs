//! `ferrule validate`, and the reading of files that `ferrule plan` shares with it.

use ferrule_harness::*;
use ferrule_sandbox::Scratch;
use serde_json::json;
use std::fs;

const BUS: &str = "apiVersion: events.aws.ferrule.dev/v1alpha1\nkind: EventBus\nmetadata: {name: shop}\nspec: {}\n";

const RULE: &str = "apiVersion: events.aws.ferrule.dev/v1alpha1
kind: Rule
metadata:
  name: orders
spec:
  forProvider:
    eventBusNameRef: {name: shop}
    eventPattern: '{\"source\": [\"shöp\"]}'
    targets:
      - id: first
        arn: arn:aws:sqs:eu-west-1:123456789012:first
      - id: second
        arn: arn:aws:sqs:eu-west-1:123456789012:second
";

fn validate(input: impl AsRef<[u8]>) -> Printed {
    run(ferrule().args(["validate", "-f", "-"]), input)
}

#[test]
fn every_example_is_valid() {
    for path in
        ["examples", "tests/e2e/stack.yaml --allow-dangling", "generated/examples --allow-dangling"]
    {
        let printed = run(ferrule().args(["validate", "-f"]).args(path.split(' ')), "");
        let own = printed.out.lines().filter(|line| !line.contains("also declared"));
        assert_eq!(own.count(), 1, "{printed:#?}");
    }
    let platform = run(ferrule().args(["validate", "-f", "examples/platform"]), "");
    assert_eq!(
        (platform.code, &*platform.out),
        (0, "26 objects checked, 0 of other kinds skipped: no problems\n")
    );
}

#[test]
fn each_mistake_is_named_with_its_line() {
    for (old, new, expected) in [
        (
            "eventPattern",
            "eventPatern",
            "13: events.Rule \"orders\": spec.forProvider: unknown field \"eventPatern\"; the nearest is eventPattern",
        ),
        (
            "id: second",
            "id: 2",
            "17: events.Rule \"orders\": spec.forProvider.targets[1].id must be a string; put it in quotes",
        ),
        (
            "id: second",
            "id: first",
            "14: events.Rule \"orders\": spec.forProvider.targets has the id \"first\" twice",
        ),
        (
            "Ref: {name: shop}",
            "Ref: {name: shpo}",
            "12: events.Rule \"orders\": spec.forProvider.eventBusNameRef names an unknown events.EventBus \"shpo\"; the nearest is shop",
        ),
        (
            "Ref: {name: shop}",
            "Ref: {name: shop}\n    eventBusName: shop",
            "11: events.Rule \"orders\": spec.forProvider: set at most one of eventBusName",
        ),
        (
            "]}'",
            "]'",
            "13: events.Rule \"orders\": spec.forProvider.eventPattern is not valid JSON",
        ),
        (
            "spec:",
            "spec:\n  dependsOn: [{kind: sqs.Queue, name: a}]",
            "11: events.Rule \"orders\": spec.dependsOn[0] names an unknown sqs.Queue \"a\"",
        ),
        ("name: orders", "name: Orders", "9: events.Rule \"Orders\": metadata.name must match"),
        ("kind: Rule", "kind: Rules", "7: unknown kind \"Rules\"; the nearest is Rule"),
        ("events.aws.ferrule.dev", "event.aws.ferrule.io", "6: unknown apiVersion"),
        ("aws.ferrule.dev", "aws.ferule.dev", "6: unknown apiVersion"),
        (
            "    targets:",
            "    tags: {'no': a, on: b}\n    targets:",
            "14: events.Rule \"orders\": kubectl reads the key on as true or false",
        ),
        ("      - id: second", "\t- id: second", "16: not valid YAML"),
        ("    targets:", "    eventPattern: '{}'\n    targets:", "14: not valid YAML"),
    ] {
        let printed = validate(format!("{BUS}---\n{}", RULE.replace(old, new)));
        assert!(
            printed.code == 1
                && printed.out.starts_with(&format!("(stdin):{expected}"))
                && printed.out.ends_with("1 problem\n"),
            "{new}: {printed:#?}"
        );
    }
    assert_mentions(
        &validate(format!("{BUS}---\n{BUS}")).out,
        &[":6: events.EventBus \"shop\": it is also declared at (stdin):1"],
    );
    assert_eq!(run(ferrule().args(["validate", "--allow-dangling", "-f", "-"]), RULE).code, 0);
    let forged = validate(format!("{BUS}\"a\\e[2J\\nb\": 1"));
    assert!(forged.out.lines().count() == 2 && !forged.out.contains('\x1b'), "{forged:#?}");
}

#[test]
fn a_reference_is_not_held_against_the_external_name() {
    let named = "name: orders\n  annotations: {ferrule.dev/external-name: 'arn:aws:events:eu-west-1:123456789012:rule/shop/orders'}";
    assert_eq!(validate(format!("{BUS}---\n{}", RULE.replace("name: orders", named))).code, 0);
}

#[test]
fn a_secret_in_the_files_must_have_the_key_and_is_never_shown() {
    let example = crate::examples::CONNECTION;
    assert_eq!(validate(example).out, "1 object checked, 1 of other kinds skipped: no problems\n");
    let printed = validate(example.replace("key: passphrase", "key: passfrase"));
    assert_mentions(&printed.out, &["has no key \"passfrase\""]);
    let misplaced =
        validate(example.replace("clientId:", "clientSecret: planted-value\n          clientId:"));
    assert!(misplaced.code == 1 && !misplaced.out.contains("planted-value"), "{misplaced:#?}");
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let clean = format!("{BUS}---\n{RULE}");
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let mut objects = documents(&clean);
    let as_json = format!("{:#}\n{:#}", objects[0], objects[1]).replace("  ", "\t");
    objects[1]["metadata"]
        .as_object_mut()
        .unwrap()
        .extend([("uid".into(), json!("a")), ("managedFields".into(), json!([{}]))]);
    objects[1]["status"] = json!({"anything": true});
    let anchored = clean
        .replace("- id: first", "- &target\n        id: first")
        .replace("- id: second", "- <<: *target\n        id: second");
    for saved in [
        windows.clone().into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        format!("# notes\n---\n---\n{clean}  adoption: {{force: False}} # no\n---\n# the end")
            .into(),
        json!({"apiVersion": "v1", "kind": "List", "items": objects}).to_string().into(),
        as_json.into(),
        anchored.into(),
    ] {
        let printed = validate(&saved);
        assert_eq!(
            printed.out,
            "2 objects checked, 0 of other kinds skipped: no problems\n",
            "{}",
            String::from_utf8_lossy(&saved)
        );
    }
    let indented: String =
        RULE.replace("id: second", "id: []").lines().map(|line| format!("  {line}\n")).collect();
    assert_mentions(&validate(format!("kind: List\nitems:\n-\n{indented}")).out, &["(stdin):15: "]);
}

#[test]
fn a_folder_is_read_once_at_any_depth_without_hidden_or_other_files() {
    let scratch = Scratch::new().unwrap();
    let root = scratch.path().join("manifests");
    for (name, text) in [
        ("a/b/bus.YML", BUS),
        ("rule.yaml", RULE),
        ("kustomization.yaml", "resources: [a]"),
        (".git/x.yaml", "{"),
        ("notes.md", "{"),
    ] {
        fs::create_dir_all(root.join(name).parent().unwrap()).unwrap();
        fs::write(root.join(name), text).unwrap();
    }
    std::os::unix::fs::symlink(&root, root.join("a/loop")).unwrap();
    let printed =
        run(ferrule().current_dir(&root).args(["validate", "-f", ".", "-f", "rule.yaml"]), "");
    assert_eq!(printed.out, "2 objects checked, 1 of other kinds skipped: no problems\n");
    let missing = run(ferrule().current_dir(&root).args(["validate", "-f", "rules.yaml"]), "");
    assert!(
        missing.code == 1 && missing.out.starts_with("rules.yaml: cannot read it: No such file"),
        "{missing:#?}"
    );
}

#[test]
fn input_past_a_limit_is_refused_by_that_limit() {
    let levels = (1..10).map(|level| {
        format!("l{level}: &l{level} [{}]\n", format!("*l{}, ", level - 1).repeat(10))
    });
    let spread = format!("a: &a {}\nb: [{}]\n---\n", "x".repeat(1000), "*a, ".repeat(2000));
    for (input, words) in [
        (
            format!("l0: &l0 a\n{}", String::from_iter(levels)),
            "aliases repeat more than the limit of 100000 values",
        ),
        (spread.repeat(10), "aliases expand past the limit of 16 MiB"),
        (
            format!("a: {}{}", "[".repeat(5000), "]".repeat(5000)),
            "deeper than the limit of 64 levels",
        ),
        (
            (0..70).map(|depth| format!("{}a:\n", " ".repeat(depth))).collect(),
            "deeper than the limit of 64 levels",
        ),
        (" ".repeat((32 << 20) + 1), "larger than the limit of 32 MiB"),
        ("{\n---\n".repeat(1000), "the rest is not read"),
        (format!("{BUS}---\n").repeat(50_001), "limit of 50000 objects\n0 objects checked"),
    ] {
        let printed = validate(input);
        assert!(printed.code == 1 && printed.out.contains(words), "{words}: {printed:#?}");
    }
    assert_mentions(&validate(b"a: 1\nb: \xe9\n").out, &["line 2 is not UTF-8"]);
    assert_mentions(&validate("# nothing").errors, &["there is no object"]);
}

#[test]
fn an_undeclared_value_in_a_pattern_or_an_arn_is_a_mistake_unless_it_is_escaped() {
    for place in ["shöp", "123456789012:first"] {
        let with = |text: &str| validate(format!("{BUS}---\n{}", RULE.replace(place, text)));
        let printed = with("$(source)");
        assert_eq!(printed.code, 1, "{printed:#?}");
        assert_mentions(&printed.out, &["has $(source), which spec.values does not declare"]);
        assert_eq!((with("$( source )").code, with("$$(source)").code), (1, 0));
    }
}

#[test]
fn a_secure_string_with_a_plain_value_is_refused() {
    let parameter = |kind: &str| {
        let spec = format!("forProvider: {{type: {kind}, value: plain-phrase}}");
        validate(manifest("ssm.Parameter/phrase", &spec).to_string())
    };
    let printed = parameter("SecureString");
    assert!(printed.code == 1 && !printed.out.contains("plain-phrase"), "{printed:#?}");
    assert_mentions(&printed.out, &["use valueSecretRef"]);
    assert_eq!(parameter("String").code, 0);
}

#[test]
fn a_large_document_is_skipped_by_its_outline_unless_it_holds_an_object_of_ours() {
    let other =
        json!({"apiVersion": "v1", "kind": "ConfigMap", "data": {"a": "x".repeat(100_000)}});
    let list = |last: &serde_json::Value| json!({"kind": "List", "items": [other, last]});
    let text = [other.clone(), list(&other), list(&documents(BUS)[0])].map(|one| one.to_string());
    assert_eq!(
        validate(text.join("\n---\n")).out,
        "1 object checked, 4 of other kinds skipped: no problems\n"
    );
}
