//! Merges a block of an override file into the block that it overrides.

use super::{
    config::{Item, name_of},
    source::{Composed, File, quoted},
};
use ferrule_files::Problem;
use hcl::edit::{
    Span,
    structure::{Body, Structure},
};
use std::path::Path;

const LIFECYCLE: &str = "lifecycle";

pub fn is_override(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let stem = name.trim_end_matches(".json").rsplit_once('.').unwrap_or_default().0;
    stem == "override" || stem.ends_with("_override")
}

/// An argument replaces its namesake, and a nested block all those of its type. Only `lifecycle` is merged in turn.
pub fn merged(base: &Item, over: &Item) -> Result<Item, Problem> {
    let (mut text, place) = (Composed::default(), base.place());
    let labels = Vec::from_iter(base.block.labels.iter().map(|label| quoted(label.as_str())));
    text.write(&format!("{} {} {{", base.block.ident.as_str(), labels.join(" ")), &place);
    merge(&mut text, &[base, over].map(|item| (&*item.file, &item.block.body)));
    let lifecycles = Vec::from_iter([base, over].into_iter().flat_map(|item| {
        item.block.body.get_blocks(LIFECYCLE).map(|block| (&*item.file, &block.body))
    }));
    if !lifecycles.is_empty() {
        text.write("lifecycle {", &place);
        merge(&mut text, &lifecycles);
        text.write("}", &place);
    }
    text.write("}", &place);
    let (file, body) = text.parse()?;
    Ok(Item { file, block: body.into_blocks().next().expect("a block was written") })
}

fn merge(text: &mut Composed, bodies: &[(&File, &Body)]) {
    for (position, (file, body)) in bodies.iter().enumerate() {
        for part in body.iter() {
            let mut later = bodies[position + 1..].iter().flat_map(|(_, body)| body.iter());
            let is_lifecycle = part.as_block().is_some_and(|block| block.has_ident(LIFECYCLE));
            if !is_lifecycle && !later.any(|other| name(other) == name(part)) {
                text.copy(file, part.span().unwrap_or_default());
            }
        }
    }
}

fn name(part: &Structure) -> &str {
    match part {
        Structure::Attribute(attribute) => attribute.key.as_str(),
        Structure::Block(block) => name_of(block),
    }
}
