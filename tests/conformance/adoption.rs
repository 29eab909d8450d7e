//! Adoption and failover, each for any kind.

use crate::{
    fixture::Fixture,
    run::{Run, Weather},
};
use ferrule_harness::{Managed, assert_allowed, assert_mentions, eventually};
use serde_json::{Value, json};

/// The old cluster's object and the new one's, on two API servers and one AWS.
pub fn failover(fixture: &Fixture) {
    let mut old = Run::start_beside(fixture, Weather::Calm, &["events.EventBus".into()]);
    // A kind without tags or a parent learns of its successor through another object.
    let anchor = |run: &Run| run.stage.declare("events.EventBus/anchor", "forProvider: {}");
    anchor(&old).wait_synced();
    old.take_surroundings();
    let story = fixture.stories().remove(0);
    story[..2].iter().for_each(|fields| old.apply(fields, None));
    old.stage.kill();
    let (before, start) = (old.resources(), old.stage.aws.journal().len());

    let mut new = old.successor("{}");
    let objects: Vec<_> =
        fixture.surroundings().iter().map(|manifest| new.stage.put(manifest)).collect();
    new.stage.put(&fixture.manifest(&story[1]));
    anchor(&new).wait_for("AlreadyExists");
    eventually("it says that something exists already", || {
        let synced = new.subject.condition("Synced").to_string();
        synced.contains("AlreadyExists").then_some(()).ok_or(synced)
    });
    assert_eq!(old.stage.aws.writes_since(start).len(), 0, "it wrote without a policy");

    new.stage.configure("adoption: {policy: IfOwned}");
    new.apply(&story[1], None);
    let others = objects.iter().filter(|object| object.get()["apiVersion"] != "v1");
    others.chain([&anchor(&new)]).for_each(|object| _ = Managed::wait_synced(object));
    new.stage.aws.assert_only_handed_over(start);
    assert_eq!(
        new.resources().iter().map(|left| &left.arn).collect::<Vec<_>>(),
        before.iter().map(|left| &left.arn).collect::<Vec<_>>()
    );

    let writes = new.stage.aws.writes();
    old.stage.put(&fixture.manifest(&story[0]));
    old.stage.restart();
    old.subject.wait_for("Superseded");
    old.subject.delete().wait_gone();
    assert_eq!(new.stage.aws.writes(), writes, "the old cluster wrote");
    new.delete();
}

/// Kept by default where it holds data, and else by its policy.
pub fn taken_back(fixture: &Fixture) {
    let mut run = Run::start(fixture, Weather::Indoors);
    if !fixture.kind.holds_data {
        run.recast(json!({"spec": {"deletionPolicy": "Orphan"}}));
    }
    run.apply(&fixture.minimal, None);
    let arns = |run: &Run| Vec::from_iter(run.resources().into_iter().map(|found| found.arn));
    let (before, id) = (arns(&run), run.subject.get()["status"]["externalName"].take());
    run.subject.delete().wait_gone();
    assert_eq!(arns(&run), before);
    assert_mentions(&run.stage.wait_for_event("Warning Kept"), &[id.as_str().unwrap()]);
    let listed = |run: &Run| {
        let orphans = run.stage.orphans(&format!("{} --region=us-east-1", fixture.kind.id()));
        orphans.iter().filter(|one| one["name"] == "subject" && one["externalName"] == id).count()
    };
    assert_eq!(listed(&run), usize::from(fixture.kind.create.is_some() || fixture.kind.tagged));

    let start = run.stage.aws.journal().len();
    run.recast(json!({}));
    run.apply(&fixture.minimal, None);
    for call in run.stage.aws.writes_since(start) {
        let is_secret =
            call.redacted_input() != call.input && !call.operation.starts_with("Create");
        let is_own_tag = call.operation.to_lowercase().contains("tag")
            && call.input.to_string().contains("ferrule.dev/");
        assert!(is_secret || is_own_tag, "{} {}", call.operation, call.input);
    }
    assert_eq!((arns(&run), listed(&run)), (before, 0));
    run.delete();
}

/// Under another name, with nothing but the identifier at first.
pub fn by_external_name(fixture: &Fixture) {
    let mut run = Run::start(fixture, Weather::Calm);
    let story = fixture.stories().remove(0);
    story[..2].iter().for_each(|fields| run.apply(fields, None));
    let status = run.subject.get()["status"].take();
    let id = status["atProvider"].get("arn").unwrap_or(&status["externalName"]);
    run.subject.patch(json!({"spec": {"deletionPolicy": "Orphan"}})).delete().wait_gone();

    let heir = |spec: Value| json!({"metadata": {"name": "heir", "annotations": {"ferrule.dev/external-name": id}}, "spec": spec});
    // Without an ARN, a name says nothing of the parent that it is in.
    let (identity, mut bare) = (&fixture.kind.identity, story[1].clone());
    let lacks_scope = identity.named.len() > 1
        && identity.assigned.is_none()
        && !id.as_str().unwrap().starts_with("arn:");
    bare.as_object_mut().unwrap().retain(|field, value| {
        lacks_scope && value != id && identity.named.iter().any(|part| field.starts_with(part))
    });
    let writes = run.stage.aws.writes();
    let observed_from = run.stage.aws.journal().len();
    run.recast(heir(json!({"managementPolicies": ["Observe"]})));
    run.apply(&bare, None);
    assert_eq!(run.subject.get()["status"]["externalName"], status["externalName"]);
    assert_eq!(run.subject.get()["status"]["atProvider"]["arn"], status["atProvider"]["arn"]);
    assert_eq!(run.stage.aws.writes(), writes, "an observer wrote");
    let observer = [fixture.kinds(), vec!["--observe-only".into()]].concat();
    assert_allowed(&run.stage.aws.journal()[observed_from..], &observer);

    run.recast(heir(json!({"adoption": {"policy": "Required"}})));
    run.apply(&bare, None);
    let added = run.own_writes(observed_from);
    assert_eq!(added.len(), usize::from(fixture.kind.tagged), "{added:?}");
    assert_eq!(run.differences(&story[1], None), [""; 0], "a partial spec lost a value");
    run.apply(&story[1], None);
    story.get(2).inspect(|edited| run.apply(edited, Some(&story[1])));
    run.delete();

    if fixture.kind.create.is_some() {
        let writes = run.stage.aws.writes();
        run.stage.put(&run.manifest(&story[0]));
        assert_mentions(&run.subject.wait_for("NotFound"), &[id.as_str().unwrap()]);
        assert_eq!(run.stage.aws.writes(), writes);
    }
}
