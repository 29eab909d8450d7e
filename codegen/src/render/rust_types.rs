//! Prepares a kind's `ForProvider` and `AtProvider` structs.

use crate::names;
use ferrule_api::descriptor::{Field, Kind, Shape, Type};
use serde::Serialize;

#[derive(Serialize)]
pub struct Struct {
    name: String,
    /// A spec with a field that this build does not know must not be applied in part.
    strict: bool,
    members: Vec<Member>,
}

#[derive(Serialize)]
struct Member {
    key: String,
    identifier: String,
    ty: String,
}

impl Member {
    fn new(key: &str, ty: String) -> Self {
        Self { key: key.to_owned(), identifier: names::identifier(&names::snake(key)), ty }
    }
}

pub fn structs(kind: &Kind) -> Vec<Struct> {
    let mut spec = Structs { all: Vec::new(), strict: true };
    spec.declare("ForProvider", "", kind.spec.fields());
    spec.all[0].members.insert(0, Member::new("region", "String".into()));
    spec.strict = false;
    spec.declare("AtProvider", "Observed", kind.observed.fields());
    spec.all
}

struct Structs {
    all: Vec<Struct>,
    strict: bool,
}

impl Structs {
    /// A nested struct is named after its path, which keeps it apart from every other.
    fn declare(&mut self, name: &str, prefix: &str, fields: &[Field]) -> String {
        let is_taken = |name: &String| {
            ["Option", "String", "Vec"].contains(&&**name)
                || self.all.iter().any(|other| other.name == *name)
        };
        let mut candidates =
            std::iter::successors(Some(name.to_owned()), |name| Some(format!("{name}Value")));
        let name = candidates.find(|name| !is_taken(name)).unwrap_or_default();
        let index = self.all.len();
        self.all.push(Struct { name: name.clone(), strict: self.strict, members: Vec::new() });
        self.all[index].members =
            fields.iter().flat_map(|field| self.members(prefix, field)).collect();
        name
    }

    fn members(&mut self, prefix: &str, field: &Field) -> Vec<Member> {
        let mut members = Vec::new();
        if field.has_plain_form() {
            let name = format!("{prefix}{}", names::type_name(&field.name));
            let element = match &field.ty.element().shape {
                Shape::Object(fields) => self.declare(&name, &name, fields),
                Shape::Integer => "i64".into(),
                Shape::Number => "f64".into(),
                Shape::Boolean => "bool".into(),
                _ => "String".into(),
            };
            members.push(Member::new(&field.name, wrap(&field.ty, &element)));
        }
        if let Some(secret) = &field.secret {
            members.push(Member::new(
                &secret.key,
                wrap(&field.ty, "ferrule_api::envelope::CredentialRef"),
            ));
            let by_member =
                wrap(&Shape::Map(Box::default()).into(), "ferrule_api::envelope::CredentialRef");
            members.extend(secret.json_key.iter().map(|key| Member::new(key, by_member.clone())));
        }
        if let Some(reference) = &field.reference {
            members.push(Member::new(
                &reference.key,
                wrap(&field.ty, "ferrule_api::envelope::ObjectRef"),
            ));
            members.push(Member::new(
                &reference.selector_key,
                "ferrule_api::envelope::Selector".into(),
            ));
        }
        members
    }
}

/// `element` inside the lists and maps of `ty`.
fn wrap(ty: &Type, element: &str) -> String {
    match &ty.shape {
        Shape::List(item) => format!("Vec<{}>", wrap(item, element)),
        Shape::Map(item) => format!("std::collections::BTreeMap<String, {}>", wrap(item, element)),
        _ => element.to_owned(),
    }
}
