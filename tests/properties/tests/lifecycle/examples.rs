//! Each kind's generated example, as an object that needs no other.

use ferrule_api::descriptor::Type;
use ferrule_core::{Metadata, Object, Registered, yaml};
use ferrule_properties::{GENERATED, NAME, files_in};
use serde_json::{Value, json};
use std::{
    fs,
    path::{Path, PathBuf},
};

pub fn object(registered: &'static Registered) -> Object {
    let files = files_in(&Path::new(GENERATED).join("examples").join(registered.service));
    let last_document = |file: PathBuf| {
        let last = yaml::parts(&fs::read_to_string(file).unwrap()).last().unwrap();
        yaml::parse(&last.text, 0).unwrap()
    };
    let mut manifests = files.into_iter().map(last_document);
    let mut spec = manifests.find(|manifest: &Value| manifest["kind"] == registered.name).unwrap()
        ["spec"]
        .take();
    spell_out(&registered.kind.spec, &mut spec["forProvider"]);
    spec["deletionPolicy"] = "Delete".into();
    let metadata = Metadata {
        namespace: "shop".into(),
        name: NAME.into(),
        generation: 1,
        ..Metadata::default()
    };
    Object::new(registered, metadata, spec, json!({}))
}

/// Puts made-up ids in the place of references.
fn spell_out(object: &Type, values: &mut Value) {
    for field in object.fields() {
        let pointer =
            field.reference.as_ref().and_then(|to| values.as_object_mut()?.remove(&to.key));
        match (pointer, values.get_mut(&field.name)) {
            (Some(Value::Array(all)), _) => {
                values[&field.name] = (0..all.len()).map(|n| format!("id-{n}")).collect()
            }
            (Some(_), _) => values[&field.name] = NAME.into(),
            (None, Some(Value::Array(items))) => {
                items.iter_mut().for_each(|item| spell_out(field.ty.element(), item))
            }
            (None, Some(inner)) => spell_out(&field.ty, inner),
            (None, None) => {}
        }
    }
}
