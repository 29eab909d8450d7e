//! Unfolds an operation's request or reply into a tree of fields.
//!
//! Sensitive marks become secret references here, at any depth. Shapes that a structural CRD
//! cannot hold are refused by name.

use super::{Codec, Member, Model, pattern};
use crate::{
    diagnostics::{Diagnostics, Site},
    names,
};
use ferrule_api::descriptor::{Field, Secret, Shape, Type};

/// Shapes that share their parts unfold exponentially, and a CRD must fit in one request.
const MAX_FIELDS: usize = 5000;

impl Model {
    /// The fields' descriptions hold a link to AWS's reference, which later passes add to.
    pub fn expand(
        &self,
        operation: &str,
        root: Option<&Member>,
        site: &Site,
        errors: &Diagnostics,
    ) -> Type {
        let mut expansion = Expansion { model: self, site, errors, stack: Vec::new(), count: 0 };
        let fields = root.map(|root| expansion.fields(root, &self.link(operation), false));
        Shape::Object(fields.unwrap_or_default()).into()
    }
}

struct Expansion<'a> {
    model: &'a Model,
    site: &'a Site,
    errors: &'a Diagnostics,
    stack: Vec<&'a str>,
    count: usize,
}

impl<'a> Expansion<'a> {
    fn fields(&mut self, owner: &'a Member, link: &str, sensitive: bool) -> Vec<Field> {
        let shape = self.model.shape(owner);
        let mut fields: Vec<Field> = Vec::new();
        self.stack.push(&owner.shape);
        for (name, member) in &shape.members {
            self.count += 1;
            if self.count > MAX_FIELDS + 1 {
                break;
            }
            let field = self.field(name, member, sensitive).and_then(|field| {
                match fields.iter().find(|other| other.name == field.name) {
                    Some(twin) => Err(format!("spelled `{}`, as {} is", twin.name, twin.member)),
                    None => Ok(field),
                }
            });
            match field {
                Ok(field) => fields.push(Field {
                    required: member.correction.required.unwrap_or(shape.required.contains(name)),
                    description: link.to_owned(),
                    ..field
                }),
                Err(what) => {
                    let member = format!("{}.{name}", owner.shape);
                    let help =
                        format!("add `member \"{member}\" {{ skip = true }}` to the service");
                    self.errors.error(
                        self.site,
                        format!("cannot generate {member}: it is {what}"),
                        help,
                    );
                }
            }
        }
        self.stack.pop();
        fields
    }

    fn field(&mut self, name: &str, member: &'a Member, inherited: bool) -> Result<Field, String> {
        if self.count > MAX_FIELDS {
            return Err(format!("past the limit of {MAX_FIELDS} fields in one call"));
        }
        let correction = &member.correction;
        let sensitive = correction.sensitive.unwrap_or(inherited || self.is_marked(member));
        let mut ty = self.ty(member, sensitive)?;
        ty.min = correction.min.unwrap_or(ty.min);
        ty.max = correction.max.unwrap_or(ty.max);
        let element = ty.element_mut();
        element.open = correction.open;
        if let Some(corrected) = &correction.pattern {
            element.pattern = corrected.as_deref().and_then(pattern::to_re2);
        }

        let field = names::field(name);
        let secret = match &ty.element().shape {
            Shape::String if sensitive => Some(Secret {
                key: format!("{field}SecretRef{}", if ty.item().is_some() { "s" } else { "" }),
                plain: correction.plain,
                json_key: correction.json.then(|| format!("{field}JsonSecretRefs")),
                flag: correction.secret_flag.as_deref().map(names::field),
            }),
            // An object hands its mark down, and a flag or a number in it is no secret.
            Shape::Object(_) => None,
            _ if sensitive && !inherited => return Err("sensitive but not text".into()),
            _ => None,
        };
        Ok(Field { name: field, member: name.to_owned(), secret, ty, ..Field::default() })
    }

    /// Whether the member's shape is sensitive, or that of its items.
    fn is_marked(&self, member: &Member) -> bool {
        let shapes = std::iter::successors(Some(self.model.shape(member)), |shape| {
            shape.member.as_ref().or(shape.value.as_ref()).map(|item| self.model.shape(item))
        });
        // A list may hold itself.
        shapes.take(8).any(|shape| shape.sensitive)
    }

    fn ty(&mut self, member: &'a Member, sensitive: bool) -> Result<Type, String> {
        let shape = self.model.shape(member);
        let name = &member.shape;
        match self.model.codec(member) {
            Some(Codec::Attributes(ty)) => return Ok(ty.clone()),
            Some(Codec::Presence) => return Ok(Shape::Boolean.into()),
            Some(Codec::Percent) | None => {}
            Some(_) => return Ok(Shape::Map(Box::default()).into()),
        }
        let resolved = match shape.r#type.as_str() {
            _ if self.stack.contains(&&**name) => return Err(format!("recursive ({name})")),
            _ if shape.union => return Err(format!("a union ({name})")),
            _ if shape.document => return Err(format!("a document ({name})")),
            _ if shape.eventstream || shape.streaming || member.streaming => {
                return Err(format!("a stream ({name})"));
            }
            "structure" => Shape::Object(self.fields(member, &self.model.link(name), sensitive)),
            "list" => Shape::List(self.item(name, shape.member.as_ref(), sensitive)?),
            "map" => Shape::Map(self.item(name, shape.value.as_ref(), sensitive)?),
            "string" | "blob" => Shape::String,
            "integer" | "long" => Shape::Integer,
            "float" | "double" => Shape::Number,
            "boolean" => Shape::Boolean,
            "timestamp" => Shape::Timestamp,
            other => return Err(format!("of the unknown type {other}")),
        };
        Ok(Type {
            min: shape.min.map(|min| min.floor() as i64),
            max: shape.max.map(|max| max.ceil() as i64),
            pattern: shape.pattern.as_deref().and_then(pattern::to_re2),
            values: shape.r#enum.clone(),
            ..resolved.into()
        })
    }

    fn item(
        &mut self,
        collection: &'a str,
        item: Option<&'a Member>,
        sensitive: bool,
    ) -> Result<Box<Type>, String> {
        let item = item.ok_or("a collection without an item shape")?;
        if self.model.codec(item).is_some() {
            return Err(format!("a collection of {}, which has a codec", item.shape));
        }
        self.stack.push(collection);
        let ty = self.ty(item, sensitive);
        self.stack.pop();
        ty.map(Box::new)
    }
}
