//! Reads the annotation that names an existing resource, by the forms that its kind allows.

use crate::{Arn, Identity};
use ferrule_api::descriptor::{
    Kind, Type,
    cloud_control::{CloudControl, SEPARATOR},
};
use std::collections::BTreeMap;

/// The limit of an ARN.
const MAX_LENGTH: usize = 2048;

type Pieces = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq)]
pub struct External {
    pub text: String,
    /// The parts of the identity that it gives.
    pub parts: Identity,
    /// Those, and the other fields that it gives.
    pub fields: Identity,
    pub partition: Option<String>,
    pub account: Option<String>,
    pub region: Option<String>,
    /// It is the resource's own ARN.
    pub is_arn: bool,
}

impl External {
    pub fn parse(kind: &Kind, written: &str) -> Result<Self, String> {
        let text = written.trim();
        if text.len() > MAX_LENGTH {
            return Err(format!("it is longer than {MAX_LENGTH} bytes"));
        }
        if let Some(control) = &kind.cloud_control {
            return Self::by_identifier(kind, control, text).ok_or_else(|| {
                let forms = kind.external_forms().join(" or ");
                format!("{text:?} is malformed: that of a {} is {forms}", kind.id())
            });
        }
        // Only a name that may be any text can have spaces.
        let may_fit = |form: &&String| {
            let name = form.strip_suffix("*}").and_then(|form| form.rsplit('{').next());
            let field = name.and_then(|name| kind.spec.field(name));
            let is_free = field.is_some_and(|field| field.ty.pattern.is_none());
            let is_spaced = text.contains(char::is_whitespace);
            !text.contains(char::is_control) && (!is_spaced || is_free && !is_other_arn(form))
        };
        let mut forms = kind.identity.external.iter().filter(may_fit);
        let found = forms.find_map(|form| Self::by_form(kind, form, text)).ok_or_else(|| {
            let forms = kind.external_forms();
            format!("{text:?} is malformed: that of a {} is {}", kind.id(), forms.join(" or "))
        })?;
        for (part, value) in &found.fields {
            if kind.spec.field(part).is_some_and(|field| !fits(&field.ty, value)) {
                return Err(format!("{text:?} is malformed: {value:?} is no valid {part}"));
            }
        }
        Ok(found)
    }

    /// Whether it is another name for the resource, which may come to stand for a different one.
    pub fn is_alias(&self, kind: &Kind) -> bool {
        kind.identity.is_alias(&self.parts)
    }

    /// Cloud Control's identifier, or an ARN that has all of it. Where the spec gives the rest, the name is enough.
    fn by_identifier(kind: &Kind, control: &CloudControl, text: &str) -> Option<Self> {
        let (mut pieces, identity) = (Pieces::new(), &kind.identity);
        let is_arn = control.arn.as_ref().is_some_and(|form| capture(form, text, &mut pieces));
        let from_arn = control.identifier.iter().map(|at| pieces.get(at).map(String::as_str));
        let values: Vec<_> = match from_arn.collect::<Option<_>>().filter(|_| is_arn) {
            Some(values) => values,
            None => text.splitn(control.identifier.len(), SEPARATOR).collect(),
        };
        let names = match &values[..] {
            _ if text.contains(char::is_control) || text.is_empty() => return None,
            all if all.len() == control.identifier.len() => &control.identifier[..],
            [_] if identity.assigned.is_none() => {
                std::slice::from_ref(identity.name.iter().chain(&identity.named).next()?)
            }
            _ => return None,
        };
        let given = names.iter().cloned().zip(values.iter().map(ToString::to_string));
        let fields = identity.named_parts(&given.collect());
        let whole = identity.assigned.clone().map(|part| (part, values.join("|")));
        // A part of a compound identifier may be the ARN of a resource elsewhere.
        let arn = Arn::parse(text).filter(|_| is_arn || identity.arn.as_slice() == names);
        let stated =
            |piece: Option<&str>| piece.filter(|piece| !piece.is_empty()).map(String::from);
        Some(Self {
            text: text.to_owned(),
            parts: fields.clone().into_iter().chain(whole).collect(),
            fields,
            partition: stated(arn.map(|arn| arn.partition)),
            account: stated(arn.map(|arn| arn.account)),
            region: stated(arn.map(|arn| arn.region).filter(|_| !kind.global)),
            is_arn: false,
        })
    }

    fn by_form(kind: &Kind, form: &str, text: &str) -> Option<Self> {
        let mut pieces = Pieces::new();
        // The ARN up to its resource.
        let mut start = None;
        if let Some(form) = form.strip_prefix("arn:") {
            let Arn { partition, service, region, account, resource } = Arn::parse(text)?;
            let is_in_service = partition.starts_with("aws") && service == kind.service;
            (is_in_service
                && region.is_empty() == (kind.global || kind.bare_arns)
                && account.is_empty() == kind.bare_arns
                && capture(form, resource, &mut pieces))
            .then_some(())?;
            start = text.strip_suffix(resource);
            let stated = [("partition", partition), ("region", region), ("account", account)]
                .into_iter()
                .filter(|(_, piece)| !piece.is_empty());
            pieces.extend(stated.map(|(name, piece)| (name.into(), piece.into())));
        } else if text.starts_with("arn:") != is_other_arn(form)
            || text.contains("://") != form.contains("://")
            || !capture(form, text, &mut pieces)
        {
            return None;
        }
        let compose = |(part, template): (&String, &String)| {
            let value = match template.strip_prefix("arn:") {
                Some(rest) if !rest.starts_with("{partition}") => {
                    start?.to_owned() + &fill(rest, &pieces)?
                }
                None if template == "arn" => start.map(|_| text.to_owned())?,
                _ => fill(template, &pieces)?,
            };
            Some((part.clone(), value))
        };
        let mut parts: Identity = kind.identity.composed.iter().filter_map(compose).collect();
        let (account, region) = (pieces.remove("account"), pieces.remove("region"));
        let partition = pieces.remove("partition");
        let is_account = |id: &String| {
            id == "aws" || id.len() == 12 && id.bytes().all(|byte| byte.is_ascii_digit())
        };
        let is_part = |name: &String| {
            kind.identity.named.iter().chain(&kind.identity.assigned).any(|part| part == name)
        };
        parts.extend(pieces.into_iter().filter(|(name, _)| is_part(name)));
        let fields = parts.clone();
        parts.retain(|name, _| is_part(name));
        account.as_ref().is_none_or(is_account).then(|| Self {
            text: text.to_owned(),
            parts,
            fields,
            partition,
            account,
            region,
            is_arn: start.is_some(),
        })
    }
}

/// Whether the form is one part that is another resource's ARN, such as `{principalArn*}`.
fn is_other_arn(form: &str) -> bool {
    form.rfind('{') == Some(0) && form.ends_with("Arn*}")
}

/// `None` if a placeholder has no piece.
fn fill(template: &str, pieces: &Pieces) -> Option<String> {
    let mut sections = template.split('{');
    let start = sections.next()?.to_owned();
    sections.try_fold(start, |text, section| {
        let (name, rest) = section.split_once('}')?;
        Some(text + pieces.get(name)? + rest)
    })
}

/// Whether `text` has this form. Each placeholder takes as little as it can.
fn capture(form: &str, text: &str, pieces: &mut Pieces) -> bool {
    let Some((literal, (name, rest))) =
        form.split_once('{').and_then(|(literal, after)| Some((literal, after.split_once('}')?)))
    else {
        return form == text;
    };
    let Some(text) = text.strip_prefix(literal) else {
        return false;
    };
    let (least, most) = match name.split_once(':').and_then(|(_, length)| length.parse().ok()) {
        Some(length) => (length, length),
        None if name.ends_with('*') => (0, text.len()),
        None => (1, text.find('/').unwrap_or(text.len())),
    };
    let mut ends = (least..=most)
        .filter(|end| text.is_char_boundary(*end) && (!rest.is_empty() || *end == text.len()));
    let end = ends.find(|end| capture(rest, &text[*end..], pieces));
    end.inspect(|end| _ = pieces.insert(name.trim_end_matches('*').into(), text[..*end].into()))
        .is_some()
}

/// What admission would have checked, had the value been in the spec.
fn fits(ty: &Type, value: &str) -> bool {
    let length = value.chars().count() as i64;
    let pattern = ty.pattern.as_ref().and_then(|pattern| regex_lite::Regex::new(pattern).ok());
    (ty.min.unwrap_or(1)..=ty.max.unwrap_or(i64::MAX)).contains(&length)
        && pattern.is_none_or(|pattern| pattern.is_match(value))
}
