//! What works is not removed until what replaces it is in, for each list and map that is changed
//! item by item. One that is sent whole changes in one call.

use crate::{
    fixture::{Fixture, List},
    run::{Run, Weather},
    truth::texts,
};
use ferrule_api::descriptor::{Edit, TAGS};
use ferrule_harness::eventually;
use ferrule_simulator::{AwsError, Effect, Fault, FaultHandle};
use serde_json::{Map, Value, json};

/// The number of the item that replaces the first.
const NEW: usize = 250;

struct Case {
    at: String,
    list: List,
    /// The operation that adds an item.
    adds: String,
}

fn cases(fixture: &Fixture) -> Vec<Case> {
    let adding = fixture.kind.updates.iter().filter(|update| update.on.contains(&Edit::Add));
    let case = |(at, operation): (&str, &String)| {
        // Ferrule has two tags of its own.
        let tags = List { item: json!({"key-$n": "x"}), quota: Some(48), ..List::default() };
        let list = fixture.file.lists.get(at).cloned().or((at == TAGS).then_some(tags));
        let list = list.unwrap_or_else(|| panic!("the kind's file needs lists.{at}"));
        Case { at: at.into(), list, adds: operation.clone() }
    };
    adding
        .filter_map(|update| Some((update.each.as_deref()?, &update.call.operation)))
        .map(case)
        .collect()
}

impl Case {
    fn item(&self, run: &Run, number: usize) -> Value {
        if let [old, new] = &self.list.items[..] {
            return run.with_ids(if number == NEW { new } else { old }.clone());
        }
        let text = self.list.item.to_string().replace("$n", &number.to_string());
        text.replace("$long", &"a".repeat(3000)).parse().unwrap()
    }

    fn fields(&self, run: &Run, numbers: impl IntoIterator<Item = usize>) -> Value {
        let items = numbers.into_iter().map(|number| self.item(run, number));
        let mut fields = run.fixture.minimal.clone();
        fields[&self.at] = match run.fixture.kind.spec.field(&self.at).unwrap().ty.is_list() {
            true => items.collect(),
            false => {
                Map::from_iter(items.flat_map(|entry| entry.as_object().unwrap().clone())).into()
            }
        };
        fields
    }

    /// Has AWS refuse the new item, as it would a typo, after `passed` calls.
    fn refuse_new(&self, run: &Run, passed: usize) -> FaultHandle {
        let words = |number| {
            let text = self.item(run, number).to_string();
            Vec::from_iter(text.split('"').map(String::from))
        };
        let old = words(1);
        let word = match self.list.unnamed {
            true => run.subject.get()["status"]["externalName"].as_str().unwrap().to_owned(),
            false => words(NEW).into_iter().find(|word| !old.contains(word)).unwrap(),
        };
        let typo = Effect::Error(AwsError::new(400, "Mistyped", "There is no such thing"));
        run.stage.aws.inject(Fault::on(&self.adds, typo).mentioning(&word).skip(passed))
    }
}

/// The old items are all there once the refusal is reported, and stay so without a further write.
fn assert_refused(run: &mut Run, old: &Value, new: &Value) {
    run.stage.put(&run.manifest(new));
    run.subject.wait_for_message("AwsError", "There is no such thing");
    eventually("AWS has the old items", || run.differences(old, None).pop().map_or(Ok(()), Err));
    let start = run.stage.aws.journal().len();
    run.stage.poll_times(2, &[&run.subject]);
    let accepted =
        run.stage.aws.writes_since(start).into_iter().filter(|call| call.error.is_none());
    assert_eq!(Vec::from_iter(accepted.map(|call| call.operation)), [""; 0]);
}

pub fn refusals(fixture: &Fixture) {
    let mut run = Run::start(fixture, Weather::Indoors);
    for case in cases(fixture) {
        let (old, new) = (case.fields(&run, [1]), case.fields(&run, [NEW]));
        run.apply(&old, None);
        let (start, fault) = (run.stage.aws.journal().len(), case.refuse_new(&run, 0));
        assert_refused(&mut run, &old, &new);
        assert!(
            run.stage.aws.writes_since(start).iter().all(|call| call.error.is_some()),
            "{}",
            case.at
        );
        fault.remove();
        run.apply(&new, Some(&old));
    }
}

pub fn quotas(fixture: &Fixture) {
    let mut run = Run::start(fixture, Weather::Indoors);
    for case in cases(fixture) {
        let Some(quota) = case.list.quota else { continue };
        let numbers = || (1..).filter(|number| ![NEW, NEW + 1].contains(number));
        let old = case.fields(&run, numbers().take(quota));
        let new = case.fields(&run, numbers().take(quota).skip(1).chain([NEW]));
        run.weather = Weather::Indoors;
        run.apply(&old, None);

        // Unless the limit is known, AWS first says that there is no room, and only then finds the typo.
        let is_known = case.at == TAGS
            || fixture.kind.spec.field(&case.at).unwrap().ty.max == Some(quota as i64);
        let (start, fault) =
            (run.stage.aws.journal().len(), case.refuse_new(&run, usize::from(!is_known)));
        assert_refused(&mut run, &old, &new);
        let accepted =
            run.stage.aws.writes_since(start).into_iter().filter(|call| call.error.is_none());
        assert_eq!(accepted.count(), 2, "one item of {} goes and comes back", case.at);
        fault.remove();

        run.weather = Weather::Crashes(Effect::HangAfter);
        let newer = case.fields(&run, numbers().take(quota).skip(2).chain([NEW, NEW + 1]));
        run.apply(&newer, Some(&old));
    }
}

/// The other writer is an earlier object, which leaves its items behind.
pub fn sharing(fixture: &Fixture) {
    let mut run = Run::start(fixture, Weather::Indoors);
    for case in cases(fixture) {
        let [both, own, theirs] =
            [&[1, NEW][..], &[1], &[NEW]].map(|numbers| case.fields(&run, numbers.iter().copied()));
        run.recast(json!({"spec": {"deletionPolicy": "Orphan"}}));
        run.apply(&both, None);
        run.subject.delete().wait_gone();
        run.recast(json!({"spec": {"deletionPolicy": "Orphan", "sharedLists": [case.at]}}));
        run.apply(&own, None);
        assert_eq!(run.differences(&both, None), [""; 0]);
        let shown = texts(&run.subject.get()["status"]["sharedItems"]);
        assert!(shown.len() == 1 && shown[0].starts_with(&case.at), "{shown:?}");

        // Also when the list and its sharing leave the spec together.
        if !fixture.kind.spec.field(&case.at).unwrap().required {
            run.recast(json!({"spec": {"deletionPolicy": "Orphan"}}));
            let mut without = own.clone();
            without.as_object_mut().unwrap().remove(&case.at);
            run.apply(&without, None);
            assert_eq!(run.differences(&theirs, Some(&both)), [""; 0]);
        }
    }
}
