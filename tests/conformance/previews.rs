//! `ferrule plan` and `ferrule import`, each for any kind.

use crate::{
    fixture::Fixture,
    run::{Run, Weather, added_kinds},
};
use ferrule_harness::{planned_calls, secrets_for};
use serde_json::json;

pub fn plans(fixture: &Fixture) {
    // A plan learns of the kinds of Cloud Control by discovery, which only a real API server has.
    let is_plain = added_kinds(fixture).next().is_none();
    let mut run = Run::start(fixture, if is_plain { Weather::Indoors } else { Weather::Calm });
    for story in fixture.stories().into_iter().chain([vec![fixture.minimal.clone()]]) {
        for fields in &story {
            let (manifest, start) = ([run.manifest(fields)], run.stage.aws.writes().len());
            let plan = run.stage.plan(&manifest);
            run.apply(fields, None);
            assert_eq!(planned_calls(&plan), run.stage.aws.writes()[start..], "{:#}", plan[0]);
        }
        let settled = run.stage.plan(&[run.manifest(story.last().unwrap())]);
        assert_eq!(settled[0]["action"], "none", "{:#}", settled[0]);
        run.delete();
    }
}

pub fn import(fixture: &Fixture) {
    for story in fixture.stories() {
        let mut run = Run::start(fixture, Weather::Indoors);
        let versions = &story[..story.len().min(2)];
        versions.iter().for_each(|fields| run.apply(fields, None));
        let id = run.subject.get()["status"]["externalName"].take();
        run.subject.patch(json!({"spec": {"deletionPolicy": "Orphan"}})).delete().wait_gone();

        let arguments =
            format!("{} --region us-east-1 --name={}", fixture.kind.id(), id.as_str().unwrap());
        let [imported] = &run.stage.import(&arguments)[..] else {
            panic!("there should be one manifest")
        };
        let secrets = secrets_for(imported);
        secrets.iter().for_each(|secret| drop(run.stage.put(secret)));
        let plan = run.stage.plan(std::slice::from_ref(imported));
        let expected =
            if fixture.kind.create.is_some() || fixture.kind.tagged { "adopt" } else { "none" };
        assert_eq!(plan[0]["action"], expected, "{imported:#}\n{:#}", plan[0]);
        for change in plan[0]["changes"].as_array().unwrap() {
            let is_claim = change["path"].as_str().unwrap().starts_with("tags[ferrule.dev/");
            assert!(is_claim || change["desired"] == "(redacted)", "{imported:#}\n{change:#}");
        }

        let start = run.stage.aws.journal().len();
        run.subject = run.stage.put(imported);
        run.subject.wait_synced();
        let writes = run.own_writes(start);
        assert_eq!(writes, planned_calls(&plan));
        assert_eq!(
            writes.len(),
            usize::from(fixture.kind.tagged) + usize::from(!secrets.is_empty()),
            "{writes:#?}"
        );
        if secrets.is_empty() {
            assert_eq!(run.differences(versions.last().unwrap(), None), [""; 0], "{imported:#}");
        }
    }
}
