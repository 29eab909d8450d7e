//! The part of a cluster's objects that one operator manages.

use crate::registry;
use ferrule_core::{
    ConfigKey, Key, Registered,
    cache::{Cache, Cached, View},
    manifest::names::dns_label,
    output::Output,
};
use kube::core::{Expression, Selector, SelectorExt};
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, clap::Args)]
pub struct Shard {
    /// Manage only the objects in these namespaces [default: all]
    #[arg(long = "namespace", env = "FERRULE_NAMESPACES", value_name = "NAME", value_delimiter = ',', value_parser = dns_label)]
    namespaces: Vec<String>,

    /// Also read the objects in these, which may then be referred to, and refer to the managed ones
    #[arg(long, env = "FERRULE_READ_NAMESPACES", value_name = "NAME", value_delimiter = ',', requires = "namespaces", value_parser = dns_label)]
    read_namespaces: Vec<String>,

    /// Manage only the kinds of these services. Others are still read, for references [default: all]
    #[arg(long, env = "FERRULE_SERVICES", value_name = "SERVICE", value_delimiter = ',', value_parser = registry::service)]
    services: Vec<&'static str>,

    /// Read only these besides. The rest cannot be referred to, and hold up no deletion [default: all]
    #[arg(long, value_name = "SERVICE", value_delimiter = ',', requires = "services", value_parser = registry::service)]
    read_services: Vec<&'static str>,

    /// Manage only the objects whose labels match, written as for kubectl [default: all]
    #[arg(long, value_name = "SELECTOR", value_parser = selector)]
    selector: Option<Selector>,

    /// Names this operator among several, so that it reads its own queue of a change feed
    #[arg(long = "shard", env = "FERRULE_SHARD", value_name = "NAME", value_parser = dns_label)]
    pub name: Option<String>,
}

impl Shard {
    pub fn is_whole_cluster(&self) -> bool {
        self.namespaces.is_empty()
    }

    /// Where to watch. `None` is the whole cluster.
    pub fn places(&self) -> BTreeSet<Option<String>> {
        let named = self.namespaces.iter().cloned().map(Some);
        named.chain(self.is_whole_cluster().then_some(None)).collect()
    }

    /// Those, and the namespaces that it only reads.
    pub fn places_read(&self) -> BTreeSet<Option<String>> {
        self.places().into_iter().chain(self.read_namespaces.iter().cloned().map(Some)).collect()
    }

    pub fn reads_several_namespaces(&self) -> bool {
        self.places_read().len() > 1
    }

    pub fn has_namespace(&self, namespace: &str) -> bool {
        self.is_whole_cluster() || self.namespaces.iter().any(|own| own == namespace)
    }

    /// Before any namespace's labels are known.
    pub fn view(&self) -> View {
        View { namespaces: self.places_read().into_iter().collect(), ..View::default() }
    }

    /// Otherwise its role chooses: a kind that it may not list is none of its business.
    pub fn names_services(&self) -> bool {
        !self.services.is_empty()
    }

    pub fn reads_every_service(&self) -> bool {
        self.read_services.is_empty()
    }

    pub fn has_service(&self, service: &str) -> bool {
        self.services.is_empty() || self.services.contains(&service)
    }

    /// Its SDK kinds, and its own among those that are `installed` on request.
    pub fn kinds(&self, installed: &[&'static Registered]) -> Vec<&'static Registered> {
        let all = registry::sdk_kinds().chain(installed.iter().copied());
        all.filter(|registered| self.has_service(registered.service)).collect()
    }

    /// Its own kinds, and those that its objects may refer to or be referred to by.
    pub fn kinds_read(&self) -> impl Iterator<Item = &'static Registered> {
        registry::kinds().iter().filter(|registered| self.reads_service(registered.service))
    }

    fn reads_service(&self, name: &str) -> bool {
        self.reads_every_service() || self.read_services.contains(&name) || self.has_service(name)
    }

    pub fn manages(&self, object: &Cached) -> bool {
        self.has_service(object.registered.service)
            && self.selects(&object.key, || object.label_map())
    }

    /// Whether no other shard can have an object that uses this provider config.
    pub fn has_all_users(&self, config: &ConfigKey) -> bool {
        // The chart names every service.
        let has_all_services = registry::sdk_kinds().all(|one| self.has_service(one.service));
        self.sees_all_users(config) && has_all_services && self.selector.is_none()
    }

    /// Under `--namespace`, a cluster-scoped config may have users that this operator cannot see.
    pub fn sees_all_users(&self, config: &ConfigKey) -> bool {
        config.namespace.as_ref().map_or(self.is_whole_cluster(), |name| self.has_namespace(name))
    }

    /// It goes with the service of its first source that exists. Until there is one, any shard may say so.
    pub fn manages_output(&self, output: &Output, cache: &Cache) -> bool {
        let service = |key: &Key| key.kind.split_once('.').map_or("", |(service, _)| service);
        let first = output.sources().find(|key| cache.cached(key).is_some());
        self.selects(&output.key, || output.labels.clone())
            && output.sources().all(|key| self.reads_service(service(key)))
            && first.is_none_or(|key| self.has_service(service(key)))
    }

    fn selects(&self, key: &Key, labels: impl FnOnce() -> BTreeMap<String, String>) -> bool {
        self.has_namespace(&key.namespace)
            && self.selector.as_ref().is_none_or(|selector| selector.matches(&labels()))
    }

    /// The same text for the same flags in any order, and empty for everything.
    pub fn describe(&self) -> String {
        let terms = self.selector.clone().into_iter().flatten().map(|term| term.to_string());
        let parts: [(_, BTreeSet<String>); 3] = [
            ("namespaces", self.namespaces.iter().cloned().collect()),
            ("services", self.services.iter().map(ToString::to_string).collect()),
            ("selector", terms.collect()),
        ];
        let given = parts.into_iter().filter(|(_, values)| !values.is_empty());
        let words =
            given.map(|(name, values)| format!("{name} {}", Vec::from_iter(values).join(",")));
        words.collect::<Vec<_>>().join("; ")
    }
}

fn selector(text: &str) -> Result<Selector, String> {
    const KEY: &str = r"(?:[a-z0-9.-]+/)?[A-Za-z0-9][\w.-]*";
    const VALUE: &str = r"[\w.-]*";
    let term = Regex::new(&format!(
        r"^\s*(?:!\s*(?<absent>{KEY})|(?<key>{KEY})(?:\s*(?<sign>==?|!=)\s*(?<value>{VALUE})|\s+(?<word>in|notin)\s*\((?<values>[\w.,\s-]+)\))?)\s*(?:(?<more>,)|$)"
    ))
    .expect("a valid pattern");
    let (mut rest, mut terms) = (text, Vec::new());
    loop {
        let found = term.captures(rest).ok_or_else(|| {
            format!(
                "cannot read {rest:?}; write it like 'team=sales,tier!=test,zone in (a,b),!legacy'"
            )
        })?;
        let part = |name| found.name(name).map_or("", |part| part.as_str());
        let (key, value) = (part("key").to_owned(), part("value").to_owned());
        let values = part("values").split(',').map(|value| value.trim().to_owned()).collect();
        terms.push(match (part("sign"), part("word")) {
            ("=" | "==", _) => Expression::Equal(key, value),
            ("!=", _) => Expression::NotEqual(key, value),
            (_, "in") => Expression::In(key, values),
            (_, "notin") => Expression::NotIn(key, values),
            _ if key.is_empty() => Expression::DoesNotExist(part("absent").to_owned()),
            _ => Expression::Exists(key),
        });
        if part("more").is_empty() {
            return Ok(terms.into_iter().collect());
        }
        rest = &rest[found[0].len()..];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn selectors_read_as_kubectls_do() {
        let read = |text| selector(text).map(|selector| selector.to_string());
        assert_eq!(
            read(" a.io/team == sales, tier!=test,zone in (b, a),x notin (c), !old,new").unwrap(),
            "a.io/team=sales,tier!=test,zone in (a,b),x notin (c),!old,new"
        );
        for wrong in ["", "a=b,", "a=b c", "a in ()", "=b", "a>1", "!a=b"] {
            assert!(read(wrong).unwrap_err().starts_with("cannot read"), "{wrong}");
        }
    }
}
