//! Lists what a `forProvider` gives for each field.

use ferrule_api::{
    descriptor::{Field, Type},
    path,
};
use serde_json::Value;

/// One occurrence of a field. A field in a list has one for each item.
#[derive(Clone)]
pub struct Given<'k> {
    pub field: &'k Field,
    /// Without positions: `targets.arn`.
    pub path: String,
    /// Its parent's path with positions: `targets.0`.
    pub parent: String,
    /// Where AWS reports it.
    pub observed: String,
    /// The key that it is written under, such as `arnRef`.
    pub key: &'k str,
    pub written: Value,
}

impl Given<'_> {
    /// The innermost list item around it: `targets.0`.
    pub fn item(&self) -> Option<&str> {
        let mut ancestors =
            std::iter::successors(Some(&*self.parent), |at| Some(at.rsplit_once('.')?.0));
        ancestors.find(|at| path::split_last(at).1.parse::<usize>().is_ok())
    }
}

/// Whether it holds values, rather than other fields.
pub fn is_leaf(field: &Field) -> bool {
    field.ty.fields().is_empty()
}

pub fn given<'k>(spec: &'k Type, for_provider: &Value) -> Vec<Given<'k>> {
    let mut all = Vec::new();
    collect(spec, for_provider, ["", "", ""], &mut all);
    all
}

fn collect<'k>(
    ty: &'k Type,
    object: &Value,
    [at, parent, scope]: [&str; 3],
    all: &mut Vec<Given<'k>>,
) {
    for field in ty.fields() {
        let Some(key) = field.spellings().into_iter().find(|key| object.get(key).is_some()) else {
            continue;
        };
        let (path, written) = (path::join(at, &field.name), &object[key]);
        let observed = field.read.as_ref().map_or(path.clone(), |read| path::join(scope, read));
        let here = path::join(parent, key);
        match written {
            _ if is_leaf(field) => {}
            Value::Array(items) => {
                for (index, item) in items.iter().enumerate() {
                    collect(&field.ty, item, [&path, &format!("{here}.{index}"), &observed], all);
                }
            }
            _ => collect(&field.ty, written, [&path, &here, scope], all),
        }
        all.push(Given {
            field,
            path,
            parent: parent.to_owned(),
            observed,
            key,
            written: written.clone(),
        });
    }
}
