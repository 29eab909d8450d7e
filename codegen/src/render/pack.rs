//! Packs the kinds of Cloud Control into the files that the binary embeds.

use super::{Files, crd, docs};
use crate::{names, resolve::cloud_control::Generated};
use anyhow::Result;
use ferrule_api::{crd::FIELD_COUNT, descriptor::Kind};
use flate2::{Compression, write::GzEncoder};
use serde_json::{Value, json};
use std::{collections::BTreeMap, io::Write};

const FOLDER: &str = "generated/cloudcontrol";
const ORIGIN: &str = "schemas/cloudcontrol/";

pub fn render(files: &mut Files, generated: &Generated, sources: &[String]) -> Result<()> {
    let shared = crd::kind(&Kind { cloud_control: Some(Default::default()), ..Kind::default() });
    let half = generated.kinds.len().div_ceil(2).max(1);
    let packed = std::thread::scope(|scope| {
        let pack_all =
            |kinds: &[(Kind, _)]| Vec::from_iter(kinds.iter().map(|(kind, _)| pack(kind, &shared)));
        let workers = Vec::from_iter(
            generated.kinds.chunks(half).map(|kinds| scope.spawn(move || pack_all(kinds))),
        );
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("packing does not panic"))
            .collect::<Result<Vec<_>>>()
    })?;
    let (lines, members): (String, Vec<_>) = packed.into_iter().unzip();
    files.output.0.insert(format!("{FOLDER}/index.tsv"), lines);
    files.output.0.insert(format!("{FOLDER}/shared-crd.json"), format!("{shared:#}\n"));
    files.output.1.insert(format!("{FOLDER}/kinds.jsonl.gz"), members.concat());

    let (mut reviewed, mut plurals) = (Vec::new(), BTreeMap::<_, BTreeMap<_, _>>::new());
    for (kind, example) in &generated.kinds {
        plurals.entry(&kind.service).or_default().insert(&kind.name, &kind.plural);
        let Some(example) = example.clone().map(|fields| docs::example(kind, fields)) else {
            continue;
        };
        let path = format!("{FOLDER}/examples/{}.{}.yaml", kind.service, names::snake(&kind.name));
        files.add_yaml(&path, ORIGIN, &example.documents, &example.needs)?;
        reviewed.push(json!({"id": kind.id(), "example": path}));
    }
    files.add_yaml("deploy/ferrule/generated/kinds.yaml", ORIGIN, &[json!(plurals)], &[])?;
    let page = json!({
        "origin": ORIGIN,
        "sources": sources,
        "count": generated.kinds.len(),
        "services": plurals.len(),
        "reviewed": reviewed,
        "skipped": generated.skipped,
    });
    files.add("docs/reference/cloudcontrol.md", "cloudcontrol.md", &page)
}

/// The kind's line of the index and its members, as [`ferrule_api::service::Pack`] describes them.
fn pack(kind: &Kind, shared: &Value) -> Result<(String, Vec<u8>)> {
    let (control, crd) =
        (kind.cloud_control.as_ref().expect("it is of Cloud Control"), crd::kind(kind));
    let members =
        [compress(serde_json::to_string(kind)?)?, compress(merge_patch(shared, &crd).to_string())?];
    let terraform_types = kind.conversions.iter().map(|conversion| &*conversion.resource_type);
    let terraform_types = Vec::from_iter(terraform_types.filter(|name| !name.is_empty()));
    let line = [
        &*kind.id(),
        &kind.plural,
        &control.type_name,
        kind.on_delete(),
        if control.reviewed { "reviewed" } else { "unreviewed" },
        crd["metadata"]["annotations"][FIELD_COUNT].as_str().unwrap_or_default(),
        &members[0].len().to_string(),
        &members[1].len().to_string(),
        &terraform_types.join(" "),
    ]
    .join("\t");
    Ok((line + "\n", members.concat()))
}

/// With a line's end, so that `zcat` prints the whole file as JSON lines.
fn compress(json: String) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all((json + "\n").as_bytes())?;
    Ok(encoder.finish()?)
}

/// The patch of RFC 7396 that turns `from` into `to`. The one list that holds a CRD's version counts as that version.
fn merge_patch(from: &Value, to: &Value) -> Value {
    let (Value::Object(old), Value::Object(new)) = (from, to) else { return to.clone() };
    let removed =
        old.keys().filter(|key| !new.contains_key(*key)).map(|key| (key.clone(), Value::Null));
    let changed =
        new.iter().filter(|(key, value)| old.get(*key) != Some(value)).map(|(key, value)| {
            match &**key {
                "versions" if from.get("scope").is_some() => {
                    (key.clone(), merge_patch(&from[key][0], &value[0]))
                }
                _ => (key.clone(), merge_patch(&from[key], value)),
            }
        });
    removed.chain(changed).collect()
}
