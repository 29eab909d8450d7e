//! The guarantees, each for any kind.

use crate::{
    fixture::{Fixture, change, edited},
    run::{Run, Weather},
    values::{given, is_leaf},
};
use ferrule_api::{
    descriptor::{Field, Mutability, Survey},
    path,
};
use ferrule_harness::{assert_mentions, eventually, until};
use ferrule_simulator::{Call, Fault, Target};
use serde_json::{Value, json};

pub fn minimal(fixture: &Fixture) {
    let mut run = Run::start(fixture, Weather::Calm);
    run.apply(&fixture.minimal, None);
    run.assert_quiet();
    assert_eq!(run.subject.get()["metadata"]["generation"], 1);
    run.delete();
}

/// In calm weather AWS refuses nothing, which shows that the calls come in a legal order.
pub fn edits(fixture: &Fixture) {
    let mut run = Run::start(fixture, Weather::Calm);
    let secrets: Vec<_> = fixture.file.secrets.values().map(String::as_str).collect();
    for story in fixture.stories() {
        for (index, fields) in story.iter().enumerate() {
            run.apply(fields, story[..index].last());
            run.assert_quiet();
            run.stage.assert_hidden(&secrets, &[&run.subject]);
        }
        assert_eq!(run.subject.get()["metadata"]["generation"], story.len());
        run.delete();
    }
    let refused =
        run.stage.aws.journal().into_iter().filter(|call| call.is_write && call.error.is_some());
    assert_eq!(
        refused.map(|call| format!("{}: {:?}", call.operation, call.error)).collect::<Vec<_>>(),
        [""; 0]
    );
}

pub fn lifecycles(mut run: Run) {
    let start = run.stage.aws.writes().len();
    for story in run.fixture.stories() {
        run.apply(&story[0], None);
        let created = run.resources();
        if let Weather::OddReplies(effect) = &run.weather {
            let fault = run.stage.aws.inject(Fault::new(Target::Any, effect.clone()));
            run.stage.poll_times(3, &[&run.subject]);
            fault.remove();
            run.stage.restart();
            run.apply(&story[0], None);
        }
        story.windows(2).for_each(|pair| run.apply(&pair[1], Some(&pair[0])));
        if run.fixture.kind.create.is_some() {
            assert_eq!(run.resources()[0].arn, created[0].arn, "the resource was replaced");
        }
        run.delete();
    }
    match run.weather {
        // Each write is cut off once, and sent again at most once.
        Weather::Crashes(_) => assert!(run.hits * 2 >= run.stage.aws.writes().len() - start),
        Weather::Faults(_) | Weather::OddReplies(_) => assert!(run.hits >= 3),
        Weather::Calm | Weather::Indoors | Weather::Surveyed | Weather::Lag => {}
    }
    assert!(!run.stage.log().contains("Panic"));
}

/// Without the record of what was declared, the optional values are as if another writer's.
pub fn undeclared(fixture: &Fixture) {
    let mut run = Run::start(fixture, Weather::Calm);
    let (story, spec) = (fixture.stories().remove(0), &fixture.kind.spec);
    story[..2].iter().for_each(|fields| run.apply(fields, None));
    run.stage.kill();
    let forget = r#"--subresource=status --type=merge -p {"status":{"record":{"applied":null}}}"#;
    run.stage.kubectl(&format!("patch {} subject {forget}", fixture.kind.crd_name())).unwrap();

    let (mut sparse, mut theirs) = (story[1].clone(), story[1].clone());
    for given in given(spec, &story[1])
        .iter()
        .filter(|given| spec.enclosing_collection(&given.path).is_none())
    {
        let (field, at) = (given.field, path::join(&given.parent, given.key));
        let is_plain = !field.ty.is_object()
            && field.mutability == Mutability::Updatable
            && field.secret.is_none();
        if !field.required && is_plain || path::get(&sparse, &at) == Some(&json!({})) {
            change(&mut sparse, &at, &Value::Null);
        }
        if fixture.file.small_edit.contains_key(&at) && !field.shared {
            change(&mut theirs, &at, &Value::Null);
        }
    }
    let (sparse, writes) =
        (edited(&mut sparse, &fixture.file.small_edit), run.stage.aws.writes().len());
    run.stage.put(&fixture.manifest(sparse));
    run.stage.restart();
    run.apply(sparse, None);
    assert!(run.stage.aws.writes().len() > writes, "smallEdit changes nothing");
    assert_eq!(run.differences(&theirs, None), [""; 0]);
}

/// By admission, or where that cannot see it, by the operator.
pub fn immutables(fixture: &Fixture) {
    let mut run = Run::start(fixture, Weather::Calm);
    for story in fixture.stories() {
        let fields = &story[0];
        run.apply(fields, None);
        let writes = run.stage.aws.writes();
        let mut elsewhere = fields.clone();
        elsewhere["region"] = json!("ap-south-1");
        let mut attempts =
            Vec::from_iter((!fixture.kind.global).then(|| ("region".to_owned(), elsewhere)));
        for given in given(&fixture.kind.spec, fields) {
            if is_leaf(given.field)
                && given.field.mutability == Mutability::Immutable
                && given.field.ty.values.len() != 1
            {
                let mut edited = fields.clone();
                change(&mut edited, &path::join(&given.parent, given.key), &Value::Null);
                change(
                    &mut edited,
                    &path::join(&given.parent, &given.field.name),
                    &another(given.field, &run.resolve(&given)),
                );
                attempts.push((path::segments(&given.path).next().unwrap().to_owned(), edited));
            }
        }
        for (name, edited) in attempts {
            match run.stage.try_put(&fixture.manifest(&edited)) {
                Err(refusal) => assert_mentions(&refusal, &[&name, "immutable"]),
                Ok(subject) => {
                    assert_mentions(&subject.wait_for("ChangeRefused"), &[&name]);
                    assert_eq!(
                        run.stage.aws.writes(),
                        writes,
                        "a refused change of {name} caused a write"
                    );
                    run.apply(fields, None);
                }
            }
        }
        assert_eq!(run.stage.aws.writes(), writes);
        run.delete();
    }
}

/// A different value that is as valid.
fn another(field: &Field, value: &Value) -> Value {
    match value {
        Value::Bool(on) => json!(!on),
        Value::Number(number) => json!(number.as_i64().unwrap() + 1),
        Value::Array(items) => {
            [another(field, &items[0])].iter().chain(&items[1..]).cloned().collect()
        }
        Value::Object(entries) => {
            entries.iter().map(|(key, value)| (key, another(field, value))).collect()
        }
        Value::String(text) => match field.ty.values.iter().find(|other| *other != text) {
            Some(other) => json!(other),
            None => json!(format!(
                "{}{}",
                &text[..text.len() - 1],
                if text.ends_with('z') { 'y' } else { 'z' }
            )),
        },
        other => panic!("cannot vary {other}"),
    }
}

/// A survey must agree with a direct read, or it spares nothing, and must differ after drift.
pub fn surveys(fixture: &Fixture) {
    let mut run = Run::start(fixture, Weather::Surveyed);
    let fields = &fixture.stories()[0][0];
    run.apply(fields, None);
    run.stage.kill();
    let mut operator = run.stage.replica(&["--poll-interval=300ms", "--survey-from=1"]);
    let kind = format!("kind=\"{}\"", fixture.kind.id());
    until("polls find no change", || {
        operator.metric(&["reconciles_total", &kind, "Unchanged"]) >= 3
    });
    let calls = run.stage.aws.journal();
    for survey in fixture.kind.surveys() {
        let is_it = |call: &Call| match survey {
            Survey::List { listing, .. } | Survey::Within { listing, .. } => {
                call.operation == listing.call.operation
            }
            Survey::Tags(name) => call.input["ResourceTypeFilters"][0] == *name,
        };
        assert!(calls.iter().any(|call| is_it(call) && call.error.is_none()), "{survey:?}");
    }

    operator.signal("STOP");
    run.by_hand(&fixture.file.drift);
    until("the change shows in AWS", || !run.differences(fields, None).is_empty());
    operator.signal("CONT");
    until("it is repaired", || run.differences(fields, None).is_empty());
    // The periodic whole pass would have repaired it too, but not this early.
    let polls = operator.log();
    let before_repair = polls.split("Drifted").next().unwrap();
    let subject = format!("{} {}/subject ", fixture.kind.id(), run.stage.namespace);
    let is_drift_check = |line: &&str| line.contains(&subject) && line.contains("Unchanged");
    assert!(before_repair.lines().filter(is_drift_check).count() < 32);
    run.apply(fields, None);
    run.delete();
}

pub fn drift(fixture: &Fixture) {
    let mut run = Run::start(fixture, Weather::Indoors);
    let fields = &fixture.stories()[0][0];
    run.apply(fields, None);
    run.stage.kill();
    run.by_hand(&fixture.file.drift);
    let drifted =
        eventually("the change shows in AWS", || run.differences(fields, None).pop().ok_or(()));

    run.stage.restart_with("--poll-interval", "100ms");
    until("it is repaired", || run.differences(fields, None).is_empty());
    assert_mentions(
        &run.stage.wait_for_event("Warning Drifted"),
        &[drifted.split(['.', ' ']).next().unwrap()],
    );
    run.apply(fields, None);
    run.delete();
}

pub fn vanishing(fixture: &Fixture) {
    let mut run = Run::start(fixture, Weather::Indoors);
    let fields = &fixture.stories()[0][0];
    run.apply(fields, None);
    run.stage.kill();
    fixture.file.destroy.iter().for_each(|call| run.by_hand(call));
    until("it is gone from AWS", || run.resources().is_empty());

    let writes = run.stage.aws.writes();
    run.stage.restart();
    if fixture.kind.holds_data {
        let message = run.subject.wait_for("NotFound");
        assert_eq!(run.subject.condition("Ready")["status"], "False");
        run.stage.poll_times(3, &[&run.subject]);
        assert_eq!(run.stage.aws.writes(), writes);
        let (key, approval) = message.rsplit(' ').next().unwrap().split_once('=').unwrap();
        run.subject.annotate(key, Some(approval));
    }
    until("it is back in AWS", || {
        !run.resources().is_empty() && run.differences(fields, None).is_empty()
    });
    run.apply(fields, None);
    run.delete();
}
