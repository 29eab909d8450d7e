//! Runs the commands that read or write manifests.

use super::{Stage, documents, ferrule};
use serde_json::{Value, json};
use std::{
    collections::BTreeMap,
    io::Write,
    process::{Command, Stdio},
};

#[derive(Debug)]
pub struct Printed {
    pub code: i32,
    pub out: String,
    pub errors: String,
}

/// With `input` on its standard input.
pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Printed {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // It may refuse the input before it has read it all.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Printed { code: output.status.code().unwrap(), out, errors }
}

impl Stage<'_> {
    /// `ferrule plan` for this stage's namespace, which is to be given its files.
    pub fn planner(&self) -> Command {
        let mut command = self.ferrule();
        command.args(["plan", "--confined", "--namespace", &self.namespace]);
        command
    }

    /// The objects of the JSON plan. Planning must write nothing, and exit as the plan says.
    #[track_caller]
    pub fn plan(&self, manifests: &[Value]) -> Vec<Value> {
        let manifests: Value =
            manifests.iter().map(|manifest| self.with_config(manifest)).collect();
        let writes = self.aws.writes();
        let printed = run(self.planner().args(["-o", "json", "-f", "-"]), manifests.to_string());
        assert_eq!(self.aws.writes(), writes, "planning wrote");
        let plan =
            printed.out.parse::<Value>().ok().and_then(|plan| plan["objects"].as_array().cloned());
        let objects = plan.unwrap_or_else(|| panic!("{printed:#?}"));
        let has = |action: &str| objects.iter().any(|object| object["action"] == action);
        let code = if has("refuse") {
            1
        } else {
            2 * i32::from(["create", "adopt", "update", "replace", "move"].into_iter().any(has))
        };
        assert_eq!(printed.code, code, "{printed:#?}");
        objects
    }

    /// What `ferrule import` prints, which must be valid.
    #[track_caller]
    pub fn import(&self, arguments: &str) -> Vec<Value> {
        let writes = self.aws.writes();
        // A name that follows `=` may have spaces.
        let (words, name) =
            arguments.split_at(arguments.find("--name=").unwrap_or(arguments.len()));
        let arguments = words.split(' ').chain([name]).filter(|word| !word.is_empty());
        let printed = run(self.ferrule().arg("import").args(arguments), "");
        assert_eq!(printed.code, 0, "{printed:#?}");
        assert_eq!(self.aws.writes(), writes, "importing wrote");
        let checked = run(self.ferrule().args(["validate", "-f", "-"]), &printed.out);
        assert_eq!(checked.code, 0, "{}{}{}", printed.out, checked.out, checked.errors);
        documents(&printed.out)
    }
}

/// `ferrule convert`. Whatever it prints must be valid.
#[track_caller]
pub fn convert(arguments: &[&str], input: impl AsRef<[u8]>) -> Printed {
    let printed = run(ferrule().arg("convert").args(arguments), input);
    if printed.out.contains("apiVersion") {
        let checked = run(ferrule().args(["validate", "-f", "-"]), &printed.out);
        assert_eq!(checked.code, 0, "{}{}", printed.out, checked.out);
    }
    printed
}

impl Printed {
    /// The one of its manifests that is written `Kind/name`.
    #[track_caller]
    pub fn manifest(&self, object: &str) -> Value {
        let is_it = |manifest: &Value| {
            object.split_once('/').is_some_and(|(kind, name)| {
                manifest["kind"] == kind && manifest["metadata"]["name"] == name
            })
        };
        documents(&self.out)
            .into_iter()
            .find(is_it)
            .unwrap_or_else(|| panic!("no {object} in\n{}{}", self.out, self.errors))
    }

    /// Its `forProvider` is exactly this YAML, beside its region.
    #[track_caller]
    pub fn assert_fields(&self, object: &str, expected: &str) {
        let mut fields = self.manifest(object)["spec"]["forProvider"].take();
        fields.as_object_mut().unwrap().remove("region");
        assert_eq!(fields, documents(&format!("{{{expected}}}"))[0], "{object}\n{}", self.errors);
    }
}

/// The operations that these objects of a plan have, in order.
pub fn planned_calls(objects: &[Value]) -> Vec<String> {
    let calls = objects.iter().flat_map(|object| object["calls"].as_array().unwrap());
    calls.map(|call| call["operation"].as_str().unwrap().to_owned()).collect()
}

/// The Secrets that an imported manifest names, with a value for each key.
pub fn secrets_for(manifest: &Value) -> Vec<Value> {
    let (mut open, mut secrets) = (vec![manifest], BTreeMap::<_, Value>::new());
    while let Some(value) = open.pop() {
        open.extend(value.as_array().into_iter().flatten());
        for (field, member) in value.as_object().into_iter().flatten() {
            match (member["name"].as_str(), member["key"].as_str()) {
                (Some(name), Some(key)) if field.ends_with("SecretRef") => {
                    secrets.entry(name).or_default()[key] = "imported-value".into()
                }
                _ => open.push(member),
            }
        }
    }
    let secret = |(name, data)| json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name}, "stringData": data});
    secrets.into_iter().map(secret).collect()
}
