//! A kind's generated minimal example, and its file in `tests/conformance/kinds`.

use super::{documents, read};
use ferrule_api::{descriptor::Kind, path};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// Values by dotted path. Null removes the field.
pub type Edit = BTreeMap<String, Value>;

/// Looks up a kind by its id.
pub type Find = fn(&str) -> &'static Kind;

pub struct Fixture {
    pub kind: &'static Kind,
    pub file: File,
    /// The minimal example's `forProvider`.
    pub minimal: Value,
    find: Find,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct File {
    /// The data of the Secret `values`.
    #[serde(default)]
    pub secrets: BTreeMap<String, String>,
    /// A file in `surroundings/`, with needs that several kinds share.
    surroundings: Option<String>,
    #[serde(default)]
    needs: Vec<Need>,
    /// Each is a full `forProvider`, and then edits of it.
    stories: Vec<Vec<Edit>>,
    /// Changes what the first story creates.
    pub drift: HandCall,
    #[serde(default)]
    pub destroy: Vec<HandCall>,
    /// Changes a little of the first story's second version.
    pub small_edit: Edit,
    /// The fields that may keep their value when they leave the spec.
    #[serde(default)]
    pub cannot_be_unset: Vec<String>,
    /// Fields that the simulator's inventory keeps under another path.
    #[serde(default)]
    pub stored_as: BTreeMap<String, String>,
    /// Items for each list or map that is changed item by item, except the tags.
    #[serde(default)]
    pub lists: BTreeMap<String, List>,
}

/// Either a pattern, in which `$n` is a number and `$long` 3,000 letters, or two items. An entry of a
/// map is written as a map.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct List {
    pub item: Value,
    pub items: Vec<Value>,
    /// How many of them AWS has room for.
    pub quota: Option<usize>,
    /// The call that adds one names the resource and not the item, and no other call does.
    pub unnamed: bool,
}

/// Another kind's minimal example, with some fields changed.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Need {
    pub kind: String,
    pub name: String,
    #[serde(default)]
    with: Edit,
}

impl Need {
    /// The Secrets that its example names, and then the object.
    pub fn manifests(&self, find: Find) -> Vec<Value> {
        let kind = find(&self.kind);
        let mut all = example(kind);
        let mut fields = all.pop().unwrap()["spec"]["forProvider"].take();
        all.push(manifest(kind, &self.name, edited(&mut fields, &self.with)));
        all
    }
}

/// A call in the console. `$Member` stands for that path in the resource's state, `$id` for its
/// external name, and `$name` for that of the needed object of this name.
#[derive(Default, Deserialize)]
pub struct HandCall(pub String, pub Value);

impl Fixture {
    pub fn load(id: &str, find: Find) -> Self {
        let mut file: File = parse(&format!("kinds/{id}"));
        let shared = file
            .surroundings
            .iter()
            .flat_map(|name| parse::<Vec<Need>>(&format!("surroundings/{name}")));
        file.needs.splice(..0, shared);
        let minimal = example(find(id)).pop().unwrap()["spec"]["forProvider"].take();
        Self { kind: find(id), file, minimal, find }
    }

    /// For a kind without a file. Its one story is its example, and then these edits.
    pub fn of_example(id: &str, edits: &[Edit], find: Find) -> Self {
        let minimal = example(find(id)).pop().unwrap()["spec"]["forProvider"].take();
        let first = Edit::deserialize(&minimal).unwrap();
        let stories = vec![[&[first], edits].concat()];
        Self { kind: find(id), file: File { stories, ..File::default() }, minimal, find }
    }

    /// Every version of `forProvider` in each story.
    pub fn stories(&self) -> Vec<Vec<Value>> {
        let tell = |edits: &Vec<Edit>| {
            let mut state = json!({});
            edits.iter().map(|edit| edited(&mut state, edit).clone()).collect()
        };
        self.file.stories.iter().map(tell).collect()
    }

    pub fn manifest(&self, for_provider: &Value) -> Value {
        manifest(self.kind, "subject", for_provider)
    }

    /// The Secrets and the other objects that the examples name.
    pub fn surroundings(&self) -> Vec<Value> {
        let is_secret = |manifest: &Value| manifest["apiVersion"] == "v1";
        let mut all: Vec<_> = example(self.kind).into_iter().filter(is_secret).collect();
        all.push(json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "values"}, "stringData": self.file.secrets}));
        all.extend(self.file.needs.iter().flat_map(|need| need.manifests(self.find)));
        all
    }

    /// This kind, and those that it needs.
    pub fn kinds(&self) -> Vec<String> {
        self.file.needs.iter().map(|need| need.kind.clone()).chain([self.kind.id()]).collect()
    }

    pub fn needs_moto(&self) -> bool {
        self.kind.service == "sqs"
            || self.file.needs.iter().any(|need| need.kind.starts_with("sqs."))
    }
}

fn parse<T: DeserializeOwned>(name: &str) -> T {
    let path = format!("tests/conformance/{name}.yaml");
    serde_saphyr::from_str(&read(&path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn example(kind: &Kind) -> Vec<Value> {
    let dashed =
        |letter: char| if letter.is_uppercase() { format!("_{letter}") } else { letter.into() };
    let file = kind.name.chars().map(dashed).collect::<String>().to_lowercase();
    documents(&read(&match kind.cloud_control {
        Some(_) => format!("generated/cloudcontrol/examples/{}.{}.yaml", kind.service, &file[1..]),
        None => format!("generated/examples/{}/{}.yaml", kind.service, &file[1..]),
    }))
}

fn manifest(kind: &Kind, name: &str, for_provider: &Value) -> Value {
    json!({"apiVersion": kind.api_version(), "kind": kind.name, "metadata": {"name": name}, "spec": {"forProvider": for_provider}})
}

pub fn edited<'v>(fields: &'v mut Value, edit: &Edit) -> &'v Value {
    edit.iter().for_each(|(at, value)| change(fields, at, value));
    fields
}

pub fn change(fields: &mut Value, at: &str, value: &Value) {
    if !value.is_null() {
        return path::set(fields, at, value.clone());
    }
    let (parent, name) = path::split_last(at);
    let pointer: String = path::segments(parent).map(|segment| format!("/{segment}")).collect();
    let removed = fields
        .pointer_mut(&pointer)
        .and_then(Value::as_object_mut)
        .and_then(|object| object.remove(name));
    assert!(removed.is_some(), "there is no {at} to remove");
}
