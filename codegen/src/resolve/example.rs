//! Checks a kind's minimal example against its fields.

use super::{ResolvedKind, paths};
use crate::{
    diagnostics::Diagnostics,
    syntax::{Expr, Node},
};
use ferrule_api::descriptor::{Field, Shape, Type};

pub fn check(kind: &ResolvedKind, errors: &Diagnostics) {
    if let Some(example) = kind.block.get("example") {
        check_value(example, &kind.descriptor.spec, errors);
    }
}

pub fn check_value(node: &Node, ty: &Type, errors: &Diagnostics) {
    match (&node.expr, &ty.shape) {
        (Expr::Object(_), Shape::Object(fields)) => check_object(node, fields, errors),
        (Expr::List(items), Shape::List(item)) => {
            items.iter().for_each(|node| check_value(node, item, errors));
        }
        _ => drop(paths::literal(node, ty, errors)),
    }
}

fn check_object(node: &Node, fields: &[Field], errors: &Diagnostics) {
    let spellings = fields.iter().flat_map(|field| {
        field.spellings().into_iter().map(move |spelling| (spelling, (spelling, field)))
    });
    let options: Vec<_> = spellings.collect();
    let mut given = Vec::new();
    for (key, value) in node.entries() {
        if let Some((spelling, field)) = errors.select(key, "field", &options) {
            given.push(&field.name);
            if spelling == field.name {
                check_value(value, &field.ty, errors);
            }
        }
    }
    for field in fields.iter().filter(|field| field.required && field.follows.is_none()) {
        if !given.contains(&&field.name) {
            let help = format!("add `{}`", field.spellings().join("` or `"));
            errors.error(
                &node.site,
                format!("the example lacks the required {}", field.member),
                help,
            );
        }
    }
}
