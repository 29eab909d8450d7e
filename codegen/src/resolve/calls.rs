//! Resolves the calls that are not reads or updates: create, lookup, delete, connection details.

use super::{Resolver, inputs::Sources, paths};
use crate::{diagnostics::Text, syntax::Block};
use ferrule_api::descriptor::{
    Call, ConnectionCall, Create, Field, Listing, Lookup, Repeated, Restore, Shape, Source, Sweep,
    TAGS, Type,
};

impl Resolver<'_, '_> {
    pub(super) fn resolve_calls(&mut self) {
        let block = self.block;
        self.kind.create = block.block("create").and_then(|block| self.create(block));
        self.kind.lookup = block.block("lookup").and_then(|block| self.lookup(block));
        self.resolve_listing();
        self.kind.delete = block.block("delete").and_then(|block| {
            let operation = self.operation(&block.label)?;
            let allowed = |_: &str, field: &Field| field.request_only;
            Some(self.call(
                block,
                &operation,
                &Sources { spec: Some(&allowed), observed: true, ..Sources::default() },
            ))
        });
        self.kind.restore = block.block("restore").and_then(|block| self.restore(block));
        self.kind.before_delete =
            block.block("delete").map(|block| self.sweeps(block)).unwrap_or_default();
        let occupants = block.block("delete").map(|block| block.texts("waits_for"));
        self.kind.occupants =
            paths::resolve_all(&self.kind.observed, &occupants.unwrap_or_default(), self.errors);
        self.kind.rotated =
            paths::resolve_all(&self.kind.observed, &block.texts("rotated"), self.errors);
        self.kind.early =
            paths::resolve_all(&self.kind.observed, &block.texts("early"), self.errors);
        self.kind.interchangeable =
            paths::fields(&self.kind.spec, &block.texts("interchangeable"), self.errors);
        self.kind.is_setting = block.text("setting_of").is_some();
        let parent = block.text("setting_of").or(block.text("part_of"));
        self.kind.part_of =
            parent.and_then(|written| self.referring_field(&written)).map(Into::into);
        let protection = block.block("delete").and_then(|block| block.text("protected_by"));
        self.kind.protection = protection
            .and_then(|at| paths::resolve(&self.kind.spec, &at, self.errors))
            .map(Into::into);
        self.kind.parent = block.block("parent").and_then(|block| self.parent(block));
        self.kind.drain = paths::fields(&self.kind.spec, &block.texts("drain"), self.errors);
        if block.block("create").is_some() {
            self.needed_block("delete");
        }
        // Without it, a lost reply would lose the resource.
        if self.kind.identity.assigned.is_some() {
            self.needed_block("lookup");
        }
        if let Some(block) = block.block("connection") {
            let secret = |key: &Text| {
                let mut fields = self.kind.spec.fields().iter();
                let field =
                    fields.find(|field| field.secret.is_some() && field.member == key.value);
                field.map(|field| field.name.clone())
            };
            let mut keys = block.texts("keys");
            let secrets = keys.iter().filter_map(secret).collect();
            keys.retain(|key| secret(key).is_none());
            let keys = paths::resolve_all(&self.kind.observed, &keys, self.errors);
            let key = |at: &str| ferrule_api::path::split_last(at).1.to_owned();
            self.kind.connection.observed = keys.into_iter().map(|at| (key(&at), at)).collect();
            self.kind.connection.secrets = secrets;
            self.kind.connection.derived =
                block.texts("derived").into_iter().map(|key| key.value).collect();
            self.kind.connection.call =
                block.block("call").and_then(|block| self.connection_call(block));
        }
    }

    fn restore(&mut self, block: &Block) -> Option<Restore> {
        let operation = self.operation(&block.label)?;
        Some(Restore {
            call: self.call(block, &operation, &Sources { observed: true, ..Sources::default() }),
            marker: paths::resolve(&self.kind.observed, &block.text("marker")?, self.errors)?,
            unless: block
                .text("unless")
                .and_then(|at| paths::resolve(&self.kind.spec, &at, self.errors)),
        })
    }

    fn parent(&mut self, block: &Block) -> Option<Call> {
        let operation = self.operation(&block.label)?;
        if self.kind.tagged
            || !operation
                .reply
                .field(TAGS)
                .is_some_and(|tags| matches!(tags.ty.shape, Shape::Map(_)))
        {
            let help = "`parent` is for a kind without tags, and its call must return a `Tags` map";
            self.errors.error(block.site(), "this cannot say who holds the resource", help);
        }
        Some(self.call(block, &operation, &Sources { before_create: true, ..Sources::default() }))
    }

    pub(super) fn sweeps(&mut self, owner: &Block) -> Vec<Sweep> {
        owner.blocks("first").filter_map(|block| self.sweep(block)).collect()
    }

    fn sweep(&mut self, block: &Block) -> Option<Sweep> {
        let operation = self.operation(&block.label)?;
        let (items, list) = self.observed_list(&block.text("items")?)?;
        let unless = block.text("unless").and_then(|at| paths::resolve(&list.ty, &at, self.errors));
        let call =
            self.call(block, &operation, &Sources { each: Some(&list), ..Sources::default() });
        Some(Sweep { call, items, unless })
    }

    fn referring_field(&self, written: &Text) -> Option<String> {
        let at = paths::resolve(&self.kind.spec, written, self.errors)?;
        let refers =
            |(path, block): (&String, &&Block)| *path == at && block.get("references").is_some();
        if !self.declarations.iter().any(refers) {
            self.errors.error(
                &written.site,
                "this names no other kind",
                "give the field `references`",
            );
            return None;
        }
        Some(at)
    }

    pub(super) fn observed_list(&self, written: &Text) -> Option<(String, Field)> {
        let (at, ty) = paths::find(&self.kind.observed, written, self.errors)?;
        if !ty.is_list() {
            self.errors.error(&written.site, "this is not a list", format!("it is {}", ty.label()));
            return None;
        }
        Some((at, Field { ty: ty.clone(), ..Field::default() }))
    }

    fn create(&mut self, block: &Block) -> Option<Create> {
        let operation = self.operation(&block.label)?;
        let others = block.blocks("instead");
        let others =
            Vec::from_iter(others.filter_map(|one| Some((one, self.operation(&one.label)?))));
        let allowed = |at: &str, _: &Field| !self.is_declared(at, "after_create");
        let sources = Sources { spec: Some(&allowed), before_create: true, ..Sources::default() };
        let options = [
            ("refused", Repeated::Refused),
            ("overwrites", Repeated::Overwrites),
            ("duplicates", Repeated::Duplicates),
        ];
        let repeated =
            block.text("repeated").and_then(|text| self.errors.select(&text, "outcome", &options));
        let variants = others.iter().filter_map(|(block, operation)| {
            let given = paths::resolve(&self.kind.spec, &block.text("given")?, self.errors)?;
            Some((given.into(), self.call(block, operation, &sources)))
        });
        Some(Create {
            variants: variants.collect(),
            call: self.call(block, &operation, &sources),
            id: self.assigned_id(block, &operation.reply),
            repeated: repeated.unwrap_or(Repeated::Duplicates),
        })
    }

    fn assigned_id(&self, block: &Block, reply: &Type) -> Option<String> {
        let assigned = self.block.block("identity")?.text("assigned")?;
        paths::resolve(reply, &block.text("id").unwrap_or(assigned), self.errors)
    }

    fn lookup(&mut self, block: &Block) -> Option<Lookup> {
        if self.kind.identity.assigned.is_none() {
            let help = "remove it: the first read finds a resource that has no assigned id";
            self.errors.error(block.site(), "this lookup has no id to find", help);
        }
        let operation = self.operation(&block.label)?;
        let sources = Sources { before_create: true, ..Sources::default() };
        let call = self.call(block, &operation, &sources);
        let (items, candidate) = match block.text("items") {
            Some(items) => {
                paths::find(&operation.reply, &items, self.errors).map(|(at, ty)| (Some(at), ty))?
            }
            None => (None, &operation.reply),
        };
        let matches = self.matches(block, candidate, &sources);
        let tag_filters = block
            .text("tag_filters")
            .and_then(|filters| paths::resolve(&operation.request, &filters, self.errors));
        let screens = tag_filters.is_none()
            && self.kind.identity.named.is_empty()
            && !self.tag_blocks("read").is_empty();
        let exact = block.block("exact").and_then(|block| {
            let operation = self.operation(&block.label)?;
            Some(self.call(block, &operation, &sources))
        });
        Some(Lookup {
            call,
            exact,
            items,
            matches,
            id: self.assigned_id(block, candidate)?,
            tag_filters,
            screens,
        })
    }

    fn resolve_listing(&mut self) {
        let (block, spec) = (self.block, &self.kind.spec);
        let within =
            block.text("listed_within").and_then(|part| paths::resolve(spec, &part, self.errors));
        self.kind.not_imported = paths::fields(spec, &block.texts("not_imported"), self.errors);
        let usual = block.entries("usual").iter().filter_map(|(member, node)| {
            let (at, ty) = paths::find(spec, member, self.errors)?;
            Some((at, paths::literal(node, ty, self.errors)?))
        });
        self.kind.usual = usual.collect();
        self.kind.listed_within = within;
        self.kind.listing = block.block("list").and_then(|block| Some(self.listing(block)?.0));
    }

    /// Also the type of its items.
    pub(super) fn listing(&mut self, block: &Block) -> Option<(Listing, Type)> {
        let operation = self.operation(&block.label)?;
        let (items, list) = paths::find(&operation.reply, &block.text("items")?, self.errors)?;
        let id = match block.text("id") {
            Some(id) => paths::resolve(list, &id, self.errors)?,
            None => String::new(),
        };
        let sources = Sources { before_create: true, ..Sources::default() };
        let mut call = self.call(block, &operation, &sources);
        let within = self.kind.listed_within.as_ref();
        call.input.retain(
            |binding| !matches!(&binding.from, Source::Identity(part) if Some(part) != within),
        );
        Some((Listing { call, items, id }, list.element().clone()))
    }

    fn connection_call(&mut self, block: &Block) -> Option<ConnectionCall> {
        let operation = self.operation(&block.label)?;
        let strings =
            operation.reply.fields().iter().filter(|field| field.ty.shape == Shape::String);
        Some(ConnectionCall {
            call: self.call(block, &operation, &Sources { observed: true, ..Sources::default() }),
            keys: strings.map(|field| field.name.clone()).collect(),
            stable_while: paths::resolve_all(
                &self.kind.observed,
                &block.texts("stable_while"),
                self.errors,
            ),
        })
    }
}
