//! Builds the spec's fields from the model, and applies the `field` blocks to them.

use super::{Resolver, paths};
use crate::{diagnostics::Diagnostics, names, syntax::Block};
use ferrule_api::{
    descriptor::{Choice, Clear, Compare, Field, Mutability, OneWay, Shape, TAGS, Type},
    path,
};
use serde_json::Value;

impl Resolver<'_, '_> {
    pub(super) fn build_spec(&mut self) -> Option<()> {
        self.kind.spec = Shape::Object(Vec::new()).into();
        if let Some(create) = self.block.block("create") {
            let mut request = self.operation(&create.label)?.request;
            let flatten = paths::resolve_all(&request, &create.texts("flatten"), self.errors);
            let fixed = create.entries("input").iter().map(|(member, _)| member.clone());
            let unwanted: Vec<_> = create.texts("omit").into_iter().chain(fixed).collect();
            for at in paths::resolve_all(&request, &unwanted, self.errors) {
                paths::remove(&mut request, &at);
            }
            for (_, field) in paths::flattened(&request, &flatten) {
                self.add_field(field.clone(), create);
            }
        }
        for block in self.block.blocks("field") {
            if let Some(field) =
                self.field_from_later_call(block).or_else(|| self.typed_field(block))
            {
                self.add_field(field, block);
            }
        }
        let has_tag_calls = self.tag_calls().is_some();
        if let Some(tags) = self.kind.spec.field_mut(TAGS).filter(|_| has_tag_calls) {
            if !matches!(tags.ty.shape, Shape::Map(_)) {
                let help = "give its shape `codec = \"pairs\"` in the service";
                self.errors.error(self.block.site(), "`Tags` is not a map", help);
            }
            // The owner tags see to any lower limit.
            (tags.shared, tags.ty.min) = (true, None);
            self.kind.tagged = true;
        }
        Some(())
    }

    fn add_field(&mut self, field: Field, source: &Block) {
        if field.name == "region" || self.kind.spec.field(&field.name).is_some() {
            let message =
                format!("{} would be a second field named `{}`", field.member, field.name);
            self.errors.error(source.site(), message, "omit one, or add it under another name");
        }
        paths::add(&mut self.kind.spec, field);
    }

    /// A field that no request has: a bundle's own, or a switch that chooses between calls.
    fn typed_field(&self, block: &Block) -> Option<Field> {
        let written = block.text("type")?;
        let options = [
            ("string", Shape::String),
            ("strings", Shape::List(Box::default())),
            ("boolean", Shape::Boolean),
        ];
        let ty = self.errors.select(&written, "type", &options)?.into();
        let member = block.label.value.clone();
        let read = self.block.block("read").filter(|_| !self.kind.bundle);
        let description =
            read.map(|read| self.schema.model.link(&read.label.value)).unwrap_or_default();
        Some(Field { name: names::field(&member), member, ty, description, ..Field::default() })
    }

    fn field_from_later_call(&mut self, block: &Block) -> Option<Field> {
        let from = block.text("from")?;
        let (operation, member) = from.value.split_once('.').unwrap_or((&from.value, ""));
        let request = self.operation(&from.part(operation))?.request;
        let field = match member {
            "" => Field {
                ty: request,
                description: self.schema.model.link(operation),
                ..Field::default()
            },
            _ => {
                request.field(&paths::resolve(&request, &from.part(member), self.errors)?)?.clone()
            }
        };
        let (name, member) = (names::field(&block.label.value), block.label.value.clone());
        let mut field = Field { name, member, required: false, ..field };
        for at in paths::resolve_all(&field.ty, &block.texts("omit"), self.errors) {
            paths::remove(&mut field.ty, &at);
        }
        // The call's lower limit is about one request. A declared list may be empty.
        if field.ty.item().is_some() {
            field.ty.min = None;
        }
        if let Some(many) = block.text("many") {
            let item = Box::new(field.ty);
            let options = [("list", Shape::List(item.clone())), ("map", Shape::Map(item))];
            field.ty = self.errors.select(&many, "collection", &options)?.into();
        }
        Some(field)
    }

    pub(super) fn apply_declarations(&mut self) {
        for block in self.block.blocks("field") {
            if let Some(at) = paths::resolve(&self.kind.spec, &block.label, self.errors)
                && self.declarations.insert(at, block).is_some()
            {
                let message = format!("a second block for `{}`", block.label.value);
                self.errors.error(block.site(), message, "merge them");
            }
        }
        // Parents sort first, so the nearest declaration wins.
        for (at, block) in &self.declarations {
            if let Some(field) = self.kind.spec.field_mut(at) {
                declare(field, block, self.errors);
            }
        }
        for part in &self.kind.identity.named {
            if let Some(field) = self.kind.spec.field_mut(part) {
                field.mutability = Mutability::Immutable;
                field.required =
                    self.kind.identity.name.as_ref() != Some(part) && field.default.is_none();
            }
        }
    }

    /// Whether the switch is on for the field or for the nearest ancestor that sets it.
    pub(super) fn is_declared(&self, at: &str, switch: &str) -> bool {
        let enclosing = self.declarations.iter().filter(|(parent, _)| path::is_within(at, parent));
        enclosing.filter_map(|(_, block)| block.switch(switch)).next_back() == Some(true)
    }
}

fn declare(field: &mut Field, block: &Block, errors: &Diagnostics) {
    let misfit = |key: &str, needs: &str| {
        let site = block.get(key).map_or(block.site(), |node| &node.site);
        let message = format!("this `{key}` does not fit `{}`", block.label.value);
        errors.error(site, message, format!("it needs {needs}"));
    };
    for (key, mutability) in [
        ("immutable", Mutability::Immutable),
        ("create_only", Mutability::CreateOnly),
        ("request_only", Mutability::CreateOnly),
    ] {
        if let Some(on) = block.switch(key) {
            let mutability = if on { mutability } else { Mutability::Updatable };
            for_subtree(field, &mut |field| field.mutability = mutability);
        }
    }
    field.required = block.switch("required").unwrap_or(field.required);
    field.request_only = block.is_on("request_only");
    field.ty.max = block.count("max").map(|max| max as i64).or(field.ty.max);
    field.one_per = block.text("one_per").and_then(|at| paths::resolve(&field.ty, &at, errors));
    field.shared |= block.is_on("shared");
    if field.shared && field.ty.item().is_none() {
        misfit("shared", "a list or a map");
    }

    let strategies = [
        ("set", Compare::Set),
        ("json", Compare::Json),
        ("policy", Compare::Policy),
        ("name-or-arn", Compare::NameOrArn),
        ("caseless", Compare::Caseless),
        ("dns-name", Compare::DnsName),
        ("url", Compare::Url),
        ("cidr", Compare::Cidr),
        ("yaml", Compare::Yaml),
        ("version", Compare::Version),
    ];
    if let Some(name) = block.text("compare") {
        field.compare = errors.select(&name, "comparison", &strategies).unwrap_or_default();
        match field.compare {
            Compare::Exact => {}
            Compare::Set if field.ty.is_list() && field.ty.fields().is_empty() => {}
            Compare::Set => misfit("compare", "a list of plain values; objects take `key`"),
            Compare::Caseless | Compare::Cidr
                if field.ty.is_list() && field.ty.element().shape == Shape::String => {}
            Compare::Json | Compare::Policy
                if !field.ty.is_list() && field.ty.element().shape == Shape::String => {}
            _ if field.ty.shape != Shape::String => misfit("compare", "a string"),
            _ => {}
        }
    }

    let key = block.texts("key");
    if !key.is_empty() {
        let mut lists = 0;
        // A list stops the descent, since the lists in its items have other members.
        for_outer_lists(field, &mut |list| {
            list.key = paths::resolve_all(&list.ty, &key, errors);
            lists += 1;
        });
        if lists == 0 {
            misfit("key", "a list of objects, here or below");
        }
    }

    if let Some(node) = block.get("default") {
        field.default = paths::literal(node, &field.ty, errors);
    }
    field.wildcard = block.get("wildcard").and_then(|node| paths::literal(node, &field.ty, errors));
    field.send_default = block.is_on("send_default");
    field.omit_default = block.is_on("omit_default");
    for key in ["send_default", "omit_default"] {
        if block.is_on(key) && block.get("default").is_none() {
            misfit(key, "a `default`");
        }
    }
    match block.get("clear") {
        Some(node) if node.literal() == Some(Value::Null) => field.clear = Some(Clear::Omit),
        Some(node) => {
            if let Some(value) = paths::literal(node, &field.ty, errors) {
                clear_with(field, &value);
            }
        }
        None => {}
    }

    field.one_way = match block.texts("one_way").as_slice() {
        [] => None,
        [name] if !field.ty.values.contains(&name.value) => {
            errors.select(name, "direction", &[("up", OneWay::Up), ("at-least", OneWay::AtLeast)])
        }
        // The model has no values for what travels in a map of attributes.
        order if field.ty.values.is_empty() => {
            Some(OneWay::Through(order.iter().map(|text| text.value.clone()).collect()))
        }
        order => {
            let known = || field.ty.values.iter().map(|value| &**value);
            let order = order.iter().filter_map(|value| errors.choose(value, "value", known()));
            Some(OneWay::Through(order.map(String::from).collect()))
        }
    };

    for (key, required) in [("exactly_one_of", true), ("at_most_one_of", false)] {
        let fields = paths::resolve_all(&field.ty, &block.texts(key), errors);
        if !fields.is_empty() {
            field.ty.element_mut().choices.push(Choice { fields, required });
        }
    }
}

/// An object's clearing value also says how to clear each member that it names.
fn clear_with(field: &mut Field, value: &Value) {
    field.clear = Some(Clear::Send(value.clone()));
    for child in field.ty.fields_mut() {
        if let Some(value) = value.get(&child.name) {
            clear_with(child, value);
        }
    }
}

fn for_subtree(field: &mut Field, change: &mut impl FnMut(&mut Field)) {
    change(field);
    field.ty.fields_mut().iter_mut().for_each(|child| for_subtree(child, change));
}

fn for_outer_lists(field: &mut Field, change: &mut impl FnMut(&mut Field)) {
    if field.ty.item().is_some_and(Type::is_object) && field.ty.is_list() {
        change(field);
    } else {
        field.ty.fields_mut().iter_mut().for_each(|child| for_outer_lists(child, change));
    }
}
