//! Checks paths and literals written in AWS's member names, and respells them for manifests.

use crate::{
    diagnostics::{Diagnostics, Text},
    syntax::{Expr, Node},
};
use ferrule_api::{
    descriptor::{Field, Shape, Type},
    path,
};
use serde_json::Value;

/// The path in manifest names, and the type that it leads to. It may skip or index list items.
pub fn find<'t>(
    root: &'t Type,
    written: &Text,
    errors: &Diagnostics,
) -> Option<(String, &'t Type)> {
    let (mut resolved, mut ty) = (String::new(), root);
    let mut parent = None;
    for segment in written.value.split('.') {
        let name = match ty.item().filter(|_| segment.parse::<u8>().is_ok()) {
            Some(item) => {
                ty = item;
                segment
            }
            None => {
                let what = parent.map_or("member".into(), |parent| format!("{parent} member"));
                let options: Vec<_> = ty.fields().iter().map(|f| (&*f.member, f)).collect();
                let field = errors.select(&written.part(segment), &what, &options)?;
                (parent, ty) = (Some(&field.member), &field.ty);
                &field.name
            }
        };
        resolved = path::join(&resolved, name);
    }
    Some((resolved, ty))
}

pub fn resolve(root: &Type, written: &Text, errors: &Diagnostics) -> Option<String> {
    find(root, written, errors).map(|(resolved, _)| resolved)
}

pub fn resolve_all(root: &Type, written: &[Text], errors: &Diagnostics) -> Vec<String> {
    written.iter().filter_map(|written| resolve(root, written, errors)).collect()
}

/// The same for fields of a spec.
pub fn fields(spec: &Type, written: &[Text], errors: &Diagnostics) -> Vec<path::FieldPath> {
    resolve_all(spec, written, errors).into_iter().map(Into::into).collect()
}

pub fn without_positions(at: &str) -> String {
    let names: Vec<_> =
        path::segments(at).filter(|segment| segment.parse::<u8>().is_err()).collect();
    names.join(".")
}

/// A resolved path in AWS's member names again.
pub fn members(root: &Type, resolved: &str) -> String {
    let ends = resolved.match_indices('.').map(|(end, _)| end).chain([resolved.len()]);
    let fields = ends.filter_map(|end| root.field(&resolved[..end]));
    fields.map(|field| &*field.member).collect::<Vec<_>>().join(".")
}

/// The fields of `ty`, with those at `flatten` replaced by their own. Each comes with its path.
pub fn flattened<'t>(ty: &'t Type, flatten: &[String]) -> Vec<(String, &'t Field)> {
    fn collect<'t>(ty: &'t Type, at: &str, flatten: &[String], all: &mut Vec<(String, &'t Field)>) {
        for field in ty.fields() {
            let at = path::join(at, &field.name);
            if flatten.contains(&at) {
                collect(&field.ty, &at, flatten, all);
            } else {
                all.push((at, field));
            }
        }
    }
    let mut all = Vec::new();
    collect(ty, "", flatten, &mut all);
    all
}

pub fn remove(root: &mut Type, at: &str) {
    let (parent, name) = path::split_last(at);
    let owner =
        if parent.is_empty() { Some(root) } else { root.field_mut(parent).map(|f| &mut f.ty) };
    if let Some(Shape::Object(fields)) = owner.map(|owner| &mut owner.element_mut().shape) {
        fields.retain(|field| field.name != name);
    }
}

/// Adds the field to an object, unless it has one of that name.
pub fn add(object: &mut Type, field: Field) {
    if let Shape::Object(fields) = &mut object.shape
        && fields.iter().all(|other| other.name != field.name)
    {
        fields.push(field);
        fields.sort_by(|a, b| a.name.cmp(&b.name));
    }
}

/// A literal of type `ty`, with manifest names as its keys.
pub fn literal(node: &Node, ty: &Type, errors: &Diagnostics) -> Option<Value> {
    match (&node.expr, &ty.shape) {
        (Expr::Object(entries), Shape::Object(_)) => (entries.iter())
            .map(|(member, node)| {
                let (name, ty) = find(ty, member, errors)?;
                Some((name, literal(node, ty, errors)?))
            })
            .collect(),
        (Expr::Object(entries), Shape::Map(item)) => (entries.iter())
            .map(|(key, node)| Some((&key.value, literal(node, item, errors)?)))
            .collect(),
        (Expr::List(items), Shape::List(item)) => {
            items.iter().map(|node| literal(node, item, errors)).collect()
        }
        (Expr::Scalar(Value::String(_)), Shape::String) if !ty.values.is_empty() && !ty.open => {
            errors.choose(&node.text()?, "value", ty.values.iter().map(|v| &**v)).map(Value::from)
        }
        (_, Shape::Json | Shape::Like(_))
        | (Expr::Scalar(Value::String(_)), Shape::String | Shape::Timestamp)
        | (Expr::Scalar(Value::Bool(_)), Shape::Boolean)
        | (Expr::Scalar(Value::Number(_)), Shape::Integer | Shape::Number) => node.literal(),
        _ => {
            errors.error(&node.site, "wrong type of value", format!("expected {}", ty.label()));
            None
        }
    }
}

/// Whether a value of one type can stand where the other is expected. Objects always can: the
/// bindings take the members that they know.
pub fn fits(a: &Type, b: &Type) -> bool {
    let same_shape = std::mem::discriminant(&a.shape) == std::mem::discriminant(&b.shape);
    same_shape && a.item().zip(b.item()).is_none_or(|(a, b)| fits(a, b))
}
