//! `ferrule plan` and `ferrule import`, each for any kind.

use crate::{
    fixture::Fixture,
    run::{Run, Weather},
};
use ferrule_harness::planned_calls;
use serde_json::{Value, json};

pub fn plans(fixture: &Fixture) {
    let mut run = Run::start(fixture, Weather::Indoors);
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
            format!("{} --region us-east-1 --name {}", fixture.kind.id(), id.as_str().unwrap());
        let [imported] = &run.stage.import(&arguments)[..] else {
            panic!("there should be one manifest")
        };
        let secrets = provide_secrets(&run, imported);
        let plan = run.stage.plan(std::slice::from_ref(imported));
        let expected = if fixture.kind.create.is_some() { "adopt" } else { "none" };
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
            usize::from(fixture.kind.tagged) + usize::from(secrets > 0),
            "{writes:#?}"
        );
        if secrets == 0 {
            assert_eq!(run.differences(versions.last().unwrap(), None), [""; 0], "{imported:#}");
        }
    }
}

/// Returns how many values it names.
fn provide_secrets(run: &Run, value: &Value) -> usize {
    let provide = |(field, member): (&String, &Value)| {
        if !field.ends_with("SecretRef") {
            return provide_secrets(run, member);
        }
        let secret = run.stage.secret(member["name"].as_str().unwrap());
        let mut data = secret.data();
        data.insert(member["key"].as_str().unwrap().into(), "imported-value".into());
        run.stage.put(&json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": secret.name}, "stringData": data}));
        1
    };
    match value {
        Value::Object(members) => members.iter().map(provide).sum(),
        Value::Array(items) => items.iter().map(|item| provide_secrets(run, item)).sum(),
        _ => 0,
    }
}
