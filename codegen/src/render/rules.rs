//! The CEL validation rules of a CRD.
//!
//! Rules test presence with `has()`, because optional chaining is far over the API server's cost
//! budget.

use ferrule_api::{
    descriptor::{Choice, Field, Kind, Mutability, Shape, Type},
    path,
};
use serde_json::{Value, json};

pub const KEYWORD: &str = "x-kubernetes-validations";

const CANNOT_CREATE: &str = "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required'";

const ASKS_FOR_REPLACEMENT: &str = "(has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))";

/// More would be over the API server's budget for a CRD. The operator refuses an edit of the others.
const MAX_FROZEN: usize = 100;

/// A rule cannot name a field that takes any value.
fn is_typed(field: &Field) -> bool {
    field.ty.element().shape != Shape::Json
}

fn rule(rule: String, message: String) -> Value {
    json!({"rule": rule, "message": message})
}

fn access(root: &str, at: &str) -> String {
    path::segments(at).fold(root.to_owned(), |parent, name| {
        format!("{parent}.{}", ferrule_api::crd::cel_name(name))
    })
}

/// True when `at` and everything on the way to it is set.
fn exists(root: &str, at: &str) -> String {
    let ends = at.match_indices('.').map(|(end, _)| end).chain([at.len()]);
    let checks: Vec<_> = ends.map(|end| format!("has({})", access(root, &at[..end]))).collect();
    checks.join(" && ")
}

fn any_of(owner: &str, keys: &[&str]) -> String {
    keys.iter().map(|key| format!("has({})", access(owner, key))).collect::<Vec<_>>().join(" || ")
}

fn count(keys: &[&str]) -> String {
    let terms = keys.iter().map(|key| format!("(has({}) ? 1 : 0)", access("self", key)));
    terms.collect::<Vec<_>>().join(" + ")
}

fn choice_keys<'a>(object: &'a Type, choice: &Choice) -> Vec<&'a str> {
    choice.fields.iter().filter_map(|name| object.field(name)).flat_map(Field::spellings).collect()
}

/// The keys of which one satisfies a required field.
fn satisfying<'a>(object: &'a Type, field: &'a Field) -> Vec<&'a str> {
    let followed = field.follows.iter().filter_map(|follows| object.field(&follows.sibling));
    let references = followed.flat_map(|sibling| sibling.spellings().into_iter().skip(1));
    field.spellings().into_iter().chain(references).collect()
}

/// Rules on an object about keys that cannot be given together.
pub fn exclusions(object: &Type) -> Vec<Value> {
    let flagged = |field: &Field| field.secret.as_ref().is_some_and(|secret| secret.flag.is_some());
    let spelled = object.fields().iter().map(|field| (field.spellings(), flagged(field)));
    let chosen = object.choices.iter().map(|choice| (choice_keys(object, choice), false));
    let groups = spelled.chain(chosen).filter(|(keys, _)| keys.len() > 1);
    let exclude = |(keys, needs_one): (Vec<&str>, bool)| {
        let (comparison, how_many) = if needs_one { ("==", "exactly") } else { ("<=", "at most") };
        rule(
            format!("{} {comparison} 1", count(&keys)),
            format!("set {how_many} one of {}", keys.join(", ")),
        )
    };
    groups.map(exclude).collect()
}

pub fn required_in_item(object: &Type, field: &Field) -> Value {
    let keys = satisfying(object, field);
    rule(any_of("self", &keys), format!("{} is required", keys.join(" or ")))
}

pub fn required_choices_in_item(object: &Type) -> impl Iterator<Item = Value> {
    object.choices.iter().filter(|choice| choice.required).map(|choice| {
        let keys = choice_keys(object, choice);
        rule(any_of("self", &keys), format!("{} is required", keys.join(" or ")))
    })
}

/// Rules on `spec`. Fields are required only of an object that may create its resource.
pub fn on_spec(kind: &Kind) -> Vec<Value> {
    let mut rules = vec![rule(
        "self.managementPolicies == ['*'] || ('Observe' in self.managementPolicies && !('*' in self.managementPolicies))".into(),
        "managementPolicies must be [\"*\"], or Observe with any of Create, Update and Delete".into(),
    )];
    if kind.connection.observed.is_empty() && kind.connection.call.is_none() {
        let message = format!("a {} has no connection details to write", kind.name);
        rules.push(rule("!has(self.writeConnectionSecretToRef)".into(), message));
    }
    if kind.bundle {
        let message = format!("a {} takes no adoption and no ignoreChanges", kind.name);
        rules.push(rule("!has(self.adoption) && !has(self.ignoreChanges)".into(), message));
    } else if !kind.tagged {
        let message = format!("a {} has no tags for adoption.matchTags to match", kind.name);
        rules.push(rule("!has(self.adoption) || !has(self.adoption.matchTags) || size(self.adoption.matchTags) == 0".into(), message));
    }
    rules.push(rule(
        "!has(self.replacement) || self.replacement == '' || !(has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required')".into(),
        "spec.replacement cannot go with the adoption policy Required, which never creates".into(),
    ));
    require(&kind.spec, "forProvider", &mut rules);
    rules
}

fn require(object: &Type, at: &str, rules: &mut Vec<Value>) {
    let fields = object
        .fields()
        .iter()
        .filter(|field| field.required && is_typed(field))
        .map(|field| satisfying(object, field));
    let choices = object.choices.iter().filter(|choice| choice.required);
    for keys in fields.chain(choices.map(|choice| choice_keys(object, choice))) {
        let given = any_of(&access("self", at), &keys);
        let message = format!("spec.{at}.{} is required", keys.join(" or "));
        rules.push(rule(
            format!("{CANNOT_CREATE} || !({}) || {given}", exists("self", at)),
            message,
        ));
    }
    for field in object.fields().iter().filter(|field| field.ty.is_object()) {
        require(&field.ty, &path::join(at, &field.name), rules);
    }
}

/// Rules on the whole object, which freeze each immutable field that status lists as matched.
///
/// A field may still be dropped, or be given by reference instead: the runtime compares those.
pub fn on_root(kind: &Kind) -> Vec<Value> {
    let frozen = kind.spec.descendants().into_iter().filter(|(at, field)| {
        let is_immutable = |field: &Field| field.mutability == Mutability::Immutable;
        is_immutable(field)
            && is_typed(field)
            && field.has_plain_form()
            && !field.ty.is_object()
            && field.ty.descendants().iter().all(|(_, field)| is_immutable(field))
            && kind.spec.enclosing_collection(at).is_none()
    });
    let freeze = |at: String| {
        let full = format!("spec.forProvider.{at}");
        let [new, old] = ["self", "oldSelf"].map(|root| (exists(root, &full), access(root, &full)));
        let unchanged = if kind.identity.name.as_ref() == Some(&at) {
            let prefix = match &*kind.identity.prefix {
                "" => String::new(),
                prefix => format!("{prefix:?} + "),
            };
            let effective =
                |(exists, value)| format!("({exists} ? {value} : {prefix}self.metadata.name)");
            format!("{} == {}", effective(new), effective(old))
        } else {
            format!("!({} && {}) || {} == {}", new.0, old.0, new.1, old.1)
        };
        let is_frozen = format!(
            "{} && '{at}' in oldSelf.status.frozenFields",
            exists("oldSelf", "status.frozenFields")
        );
        let (way_out, advice) = match kind.create {
            Some(_) => (
                format!(" || {ASKS_FOR_REPLACEMENT}"),
                ". To replace the resource, give spec.replacement a new text in the same edit",
            ),
            None => Default::default(),
        };
        json!({
            "rule": format!("!({is_frozen}) || {unchanged}{way_out}"),
            "message": format!("{full} is immutable: AWS cannot change it on an existing resource{advice}"),
            "fieldPath": format!(".{full}"),
        })
    };
    frozen
        .map(|(at, _)| at)
        .take(MAX_FROZEN)
        .chain(["region".to_owned()])
        .map(freeze)
        .chain(plain_secrets(kind))
        .collect()
}

/// A field that is a secret only beside some values has a plain form, which those must not use. An
/// object that was stored with one keeps working.
fn plain_secrets(kind: &Kind) -> Vec<Value> {
    let mut rules = Vec::new();
    for read in kind.reads.iter().filter(|read| !read.when.is_empty()) {
        let field = read.for_secret.as_ref().and_then(|at| kind.spec.field(at));
        let Some((field, secret)) = field.and_then(|field| Some((field, field.secret.as_ref()?)))
        else {
            continue;
        };
        let is_exposed = |root: &str| {
            let conditions = read.when.iter().map(|(at, values)| {
                let at = format!("spec.forProvider.{at}");
                // An object that adopts may leave out what decides it.
                format!("(!({}) || {} in {})", exists(root, &at), access(root, &at), json!(values))
            });
            let plain = exists(root, &format!("spec.forProvider.{}", field.name));
            conditions.chain([plain]).collect::<Vec<_>>().join(" && ")
        };
        let sorts = read.when.values().flatten().cloned().collect::<Vec<_>>().join(" or ");
        let message = format!(
            "spec.forProvider.{}: anyone who may read the object would see this {sorts}; use {}, or state another {}",
            field.name,
            secret.key,
            Vec::from_iter(read.when.keys().map(String::as_str)).join(" or ")
        );
        let is_stored = "has(self.status) && self.status.observedGeneration >= 0";
        for excuse in [is_stored.to_owned(), is_exposed("oldSelf")] {
            rules.push(rule(format!("!({}) || {excuse}", is_exposed("self")), message.clone()));
        }
    }
    rules
}

pub fn on_output() -> Vec<Value> {
    vec![rule(
        "has(self.configMap) || has(self.secret)".into(),
        "set configMap, secret or both".into(),
    )]
}

/// Rules on a provider config's `spec`. The operator checks the same, for objects stored without them.
pub fn on_provider_config(is_namespaced: bool) -> Vec<Value> {
    let web = "self.credentials.webIdentity";
    let mut rules = vec![
        (
            "(self.credentials.source == 'Secret') == has(self.credentials.secretRef)".to_owned(),
            "credentials.secretRef goes with the source Secret",
        ),
        (
            format!("(self.credentials.source == 'WebIdentity') == has({web})"),
            "credentials.webIdentity goes with the source WebIdentity",
        ),
        (
            format!("!has({web}) || has({web}.tokenFile) != has({web}.tokenSecretRef)"),
            "set exactly one of tokenFile, tokenSecretRef",
        ),
    ];
    if is_namespaced {
        rules.extend([
            (format!("self.credentials.source != 'Default' && !(has({web}) && has({web}.tokenFile))"), "a ProviderConfig cannot use the operator's own identity: take its credentials from a Secret"),
            ("!has(self.endpoint)".into(), "a ProviderConfig cannot have an endpoint of its own"),
            ("!has(self.namespaceSelector)".into(), "a ProviderConfig serves only its own namespace, so it takes no namespaceSelector"),
        ]);
    }
    rules.into_iter().map(|(check, message)| rule(check, message.into())).collect()
}
