//! Reads HCL into blocks whose keys and value types have been checked against the grammar.

mod expr;
pub mod grammar;

pub use expr::{Expr, Node};

use crate::diagnostics::{Diagnostics, Site, SourceFile, Text};
use grammar::Rule;
use hcl::edit::{Span, structure};
use serde_json::Value;
use std::{ops::Range, rc::Rc};

/// The parser recurses, so deeper input is refused before it can exhaust the stack.
const MAX_NESTING: usize = 32;

#[derive(Clone)]
pub struct Block {
    pub name: &'static str,
    /// Empty, and standing at the block's name, where the grammar has no label.
    pub label: Text,
    attributes: Vec<(&'static str, Node)>,
    blocks: Vec<Block>,
}

impl Block {
    pub fn site(&self) -> &Site {
        &self.label.site
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.attributes.iter().find(|(name, _)| *name == key).map(|(_, node)| node)
    }

    pub fn text(&self, key: &str) -> Option<Text> {
        self.get(key)?.text()
    }

    /// A list of strings. A single string counts as a list of one.
    pub fn texts(&self, key: &str) -> Vec<Text> {
        self.get(key).map(Node::texts).unwrap_or_default()
    }

    pub fn literal(&self, key: &str) -> Option<Value> {
        self.get(key)?.literal()
    }

    pub fn switch(&self, key: &str) -> Option<bool> {
        self.literal(key)?.as_bool()
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.switch(key) == Some(true)
    }

    pub fn count(&self, key: &str) -> Option<u64> {
        self.literal(key)?.as_u64()
    }

    pub fn entries(&self, key: &str) -> &[(Text, Node)] {
        self.get(key).map(Node::entries).unwrap_or_default()
    }

    pub fn blocks(&self, name: &'static str) -> impl Iterator<Item = &Block> {
        self.blocks.iter().filter(move |block| block.name == name)
    }

    pub fn block(&self, name: &'static str) -> Option<&Block> {
        self.blocks(name).next()
    }

    /// Takes the keys and blocks of `base` that this lacks, but for those that `without` names.
    pub fn inherit(&mut self, base: &Block, without: &[&str]) {
        let keys = base.attributes.iter();
        let keys = keys.filter(|(key, _)| self.get(key).is_none() && !without.contains(key));
        let keys = Vec::from_iter(keys.cloned());
        let is_taken = |theirs: &&Block| {
            let has_own = self.blocks(theirs.name).any(|own| own.label.value == theirs.label.value);
            let whole = format!("{}.{}", theirs.name, theirs.label.value);
            !has_own && !without.contains(&theirs.name) && !without.contains(&&*whole)
        };
        let blocks = Vec::from_iter(base.blocks.iter().filter(is_taken).cloned());
        self.attributes.extend(keys);
        self.blocks.splice(..0, blocks);
    }
}

/// The file as one block, or `None` if it is not HCL.
pub fn parse(file: SourceFile, rule: &'static Rule, errors: &Diagnostics) -> Option<Block> {
    let reader = Reader { file: Rc::new(file), errors };
    if let Some(offset) = first_too_deep(&reader.file.text) {
        let message = format!("brackets are nested more than {MAX_NESTING} deep");
        errors.error(&reader.site(Some(offset..offset + 1)), message, "close the outer ones");
        return None;
    }
    match hcl::edit::parser::parse_body(&reader.file.text) {
        Ok(body) => Some(reader.block(rule, reader.text("", None), &body)),
        Err(error) => {
            let offset = error.location().offset();
            errors.error(&reader.site(Some(offset..offset + 1)), "invalid HCL", error.message());
            None
        }
    }
}

fn first_too_deep(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    text.bytes().position(|byte| {
        match byte {
            b'{' | b'[' | b'(' => depth += 1,
            b'}' | b']' | b')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MAX_NESTING
    })
}

struct Reader<'a> {
    file: Rc<SourceFile>,
    errors: &'a Diagnostics,
}

impl Reader<'_> {
    fn site(&self, span: Option<Range<usize>>) -> Site {
        Site { file: self.file.clone(), span: span.unwrap_or_default() }
    }

    fn text(&self, value: &str, span: Option<Range<usize>>) -> Text {
        Text { value: value.to_owned(), site: self.site(span) }
    }

    fn block(&self, rule: &'static Rule, label: Text, body: &structure::Body) -> Block {
        let mut block =
            Block { name: rule.name, label, attributes: Vec::new(), blocks: Vec::new() };
        let mut given = Vec::new();
        for attribute in body.attributes() {
            let written = self.text(attribute.key.as_str(), attribute.key.span());
            let options: Vec<_> = rule.keys.iter().map(|key| (key.name, key)).collect();
            let Some(key) = self.errors.select(&written, &format!("{} key", rule.name), &options)
            else {
                continue;
            };
            given.push(key.name);
            match self.node(&attribute.value) {
                Some(node) if key.ty.accepts(&node) => block.attributes.push((key.name, node)),
                Some(node) => self.errors.error(
                    &node.site,
                    format!("wrong type of value for `{}`", key.name),
                    format!("it takes {}", key.ty.label()),
                ),
                None => {}
            }
        }
        for key in rule.keys.iter().filter(|key| key.required && !given.contains(&key.name)) {
            let message = format!("`{}` lacks the key `{}`", rule.name, key.name);
            self.errors.error(block.site(), message, key.doc);
        }
        for child in body.blocks() {
            if let Some(child) = self.child(rule, child, &block) {
                block.blocks.push(child);
            }
        }
        block
    }

    fn child(&self, rule: &Rule, child: &structure::Block, parent: &Block) -> Option<Block> {
        let name = self.text(child.ident.as_str(), child.ident.span());
        let options: Vec<_> = rule.blocks.iter().map(|rule| (rule.name, *rule)).collect();
        let rule = self.errors.select(&name, &format!("{} block", rule.name), &options)?;
        if !rule.repeats && parent.block(rule.name).is_some() {
            self.errors.error(&name.site, format!("a second `{}` block", rule.name), "keep one");
        }
        let label = match (child.labels.as_slice(), rule.label) {
            ([], None) => name.part(""),
            ([label], Some(_)) => self.text(label.as_str(), label.span()),
            (_, label) => {
                let label = label.map(|label| format!(" \"{label}\"")).unwrap_or_default();
                let help = format!("write `{}{label} {{ ... }}`", rule.name);
                self.errors.error(&name.site, "wrong number of labels", help);
                return None;
            }
        };
        Some(self.block(rule, label, &child.body))
    }
}
