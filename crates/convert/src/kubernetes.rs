//! Reads Crossplane's and ACK's objects.

use super::{
    EXTERNAL_NAME_IN_STATE, Options,
    foreign::{self, Foreign, Mapping},
    report::{Place, Report},
    symbols::{Pointer, Symbol, Symbols},
};
use ferrule_api::{
    descriptor::conversion::{Conversion, Tool, letters, same_name, stem},
    path,
};
use ferrule_core::{
    PAUSED, Registered,
    manifest::{names, passwords},
    plan::compare,
};
use ferrule_files::Source;
use serde_json::{Map, Value, json};

/// How each tool's API groups go on after the service.
const GROUPS: [(&str, Tool); 5] = [
    ("aws.upbound.io", Tool::Terraform),
    ("aws.m.upbound.io", Tool::Terraform),
    ("aws.jet.crossplane.io", Tool::Terraform),
    ("aws.crossplane.io", Tool::ProviderAws),
    ("services.k8s.aws", Tool::Ack),
];

/// Labels, annotations and groups that are the tools' own.
const DOMAINS: [&str; 3] = ["crossplane.io", "upbound.io", "services.k8s.aws"];

pub struct Reader<'a> {
    pub symbols: &'a Symbols,
    pub report: &'a Report,
    pub options: &'a Options,
}

impl Reader<'_> {
    /// `None` for what has nothing to do with these tools.
    pub fn read(&self, source: Source, mut object: Value) -> Option<Foreign> {
        let text = |at| path::text(&object, at).map(String::from);
        let (version, kind, name) =
            (text("apiVersion")?, text("kind")?, text("metadata.name").unwrap_or_default());
        let group = version.split('/').next().filter(|group| is_tools_own(group))?;
        let (service, rest) = group.split_once('.').unwrap_or_default();
        let tool = GROUPS.into_iter().find(|(ending, _)| *ending == rest).map(|(_, tool)| tool);
        let mappings = tool.map(|tool| self.mappings(tool, service, &kind)).unwrap_or_default();
        let namespace = text("metadata.namespace");
        let (subject, place) =
            (format!("{kind}.{group} {name:?}"), Place::Within(source, Vec::new()));
        let mut foreign =
            Foreign::new(format!("{subject} {namespace:?}"), subject, place, mappings);
        if foreign.mappings.is_empty() {
            return Some(foreign);
        }
        let is_valid = name.len() <= 200
            && name.split('.').all(|label| ferrule_core::manifest::names::dns_label(label).is_ok());
        foreign.name = if is_valid { name.clone() } else { names::dashed(&name) };
        (foreign.namespace, foreign.labels) = (namespace, object["metadata"]["labels"].clone());
        if rest.ends_with("upbound.io") {
            let kind = format!("{kind}.{group}").to_lowercase();
            foreign.own_tags = json!({"crossplane-kind": kind, "crossplane-name": name});
        }
        let owners = object["metadata"]["ownerReferences"].as_array().into_iter().flatten();
        foreign.controller = owners
            .into_iter()
            .find(|owner| owner["controller"] == true)
            .map(|owner| json!([owner["kind"], owner["name"]]));
        for part in ["labels", "annotations"] {
            let entries = object["metadata"][part].as_object().into_iter().flatten();
            for (key, value) in entries.filter(|(key, _)| {
                !is_tools_own(key.split('/').next().unwrap_or_default())
                    && !key.starts_with("kubectl.kubernetes.io/")
            }) {
                foreign.envelope["metadata"][part][key] =
                    passwords::removed(&compare::text(value)).into();
            }
        }
        if is_out_of_sync(&object) {
            self.report.lose(
                &foreign.place,
                &foreign.subject,
                "its controller has not applied its spec, so adopting may change the resource",
            );
        }
        let at = if tool == Some(Tool::Ack) {
            vec!["spec".to_owned()]
        } else {
            vec!["spec".into(), "forProvider".into()]
        };
        foreign.arguments_place = foreign.place.below(&at);
        let mut arguments = if tool == Some(Tool::Ack) {
            self.ack(&mut foreign, &mut object)
        } else {
            self.crossplane(&mut foreign, &mut object, &name)
        };
        self.mark_references(&foreign, &mut arguments, &[]);
        match arguments {
            Value::Object(arguments) => foreign.arguments = arguments,
            Value::Null => {}
            _ => self.report.lose(
                &foreign.arguments_place,
                &foreign.subject,
                format!("{} is left out: it is no object", at.join(".")),
            ),
        }
        // Crossplane copies what AWS chose into the spec.
        if !object["status"]["atProvider"].is_null() {
            foreign.recorded = foreign.arguments.keys().cloned().collect();
        }
        Some(foreign)
    }

    fn mappings(&self, tool: Tool, service: &str, kind: &str) -> Vec<Mapping> {
        let (catalog, wanted) = (self.options.catalog, String::from_iter(letters(kind)));
        let is_in_group = |registered: &Registered| {
            registered.service.replace('-', "") == service
                || registered.kind.other_groups.iter().any(|other| other == service)
        };
        let fits = |registered: &Registered, conversion: &Conversion| {
            let is_whole_type =
                same_name(conversion.resource_type.trim_start_matches("aws_"), kind);
            conversion.tool == tool
                && (same_name(&conversion.kind, kind) || is_whole_type && !registered.is_sdk())
                && is_in_group(registered)
        };
        let of_sdk = foreign::mappings(catalog.sdk_kinds(), fits);
        if !of_sdk.is_empty() {
            return of_sdk;
        }
        // The names spare unpacking every kind.
        let may_fit = |registered: &&Registered| {
            let ends_so = |name: &str| String::from_iter(letters(name)).ends_with(&wanted);
            registered.foreign_types().into_iter().any(ends_so)
        };
        let mut found = foreign::mappings(catalog.kinds().iter().filter(may_fit), fits);
        let first = found.first().map(|(_, conversion)| &conversion.resource_type);
        found.retain(|(_, conversion)| Some(&conversion.resource_type) == first);
        found
    }

    fn ack(&self, foreign: &mut Foreign, object: &mut Value) -> Value {
        let annotation = |name: &str| {
            object["metadata"]["annotations"][format!("services.k8s.aws/{name}")]
                .as_str()
                .map(String::from)
        };
        let recorded = &object["status"]["ackResourceMetadata"];
        foreign.region = annotation("region").or(path::text(recorded, "region").map(String::from));
        let adopted = annotation("adoption-fields").and_then(|text| text.parse::<Value>().ok());
        let known = [adopted.as_ref(), Some(&object["status"]), Some(recorded)]
            .into_iter()
            .filter_map(|part| part?.as_object())
            .flatten();
        let known: Map<_, _> = known
            .filter(|(name, value)| {
                value.is_string() && !["region", "ownerAccountID"].contains(&name.as_str())
            })
            .map(|(name, value)| (name.clone(), value.clone()))
            .collect();
        foreign.implied_name = known.get("name").and_then(Value::as_str).map(String::from);
        if !known.is_empty() {
            foreign.state = known.into();
        }
        if annotation("read-only").as_deref() == Some("true") {
            foreign.envelope["spec"]["managementPolicies"] = json!(["Observe"]);
        }
        let mut annotations = object["metadata"]["annotations"].as_object().into_iter().flatten();
        if annotations.any(|(key, value)| {
            key.ends_with("/desired-size-managed-by") && value == "external-autoscaler"
        }) {
            foreign.ignore_changes.push(vec!["scalingConfig".into(), "desiredSize".into()]);
        }
        object["spec"].take()
    }

    fn crossplane(&self, foreign: &mut Foreign, object: &mut Value, name: &str) -> Value {
        let annotations = &object["metadata"]["annotations"];
        let external =
            annotations["crossplane.io/external-name"].as_str().filter(|text| !text.is_empty());
        let observed = object["status"]["atProvider"]
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(_, value)| value.is_string() || value.is_array());
        observed.for_each(|(name, value)| foreign.state[name] = value.clone());
        external.inspect(|text| foreign.state[EXTERNAL_NAME_IN_STATE] = (*text).into());
        foreign.implied_name =
            Some(external.filter(|text| !text.contains([':'])).unwrap_or(name).into());
        if annotations["crossplane.io/paused"] == "true" {
            foreign.envelope["metadata"]["annotations"][PAUSED] = "true".into();
            self.report.note(
                &foreign.place,
                &foreign.subject,
                format!("it is paused, and so is the new object until {PAUSED} is removed"),
            );
        }
        let mut arguments = path::take(object, "spec.forProvider").unwrap_or_default();
        let has_details = foreign
            .mappings
            .iter()
            .any(|(registered, _)| !registered.kind.connection.observed.is_empty());
        for (key, value) in
            object["spec"].as_object().into_iter().flatten().filter(|(_, value)| !value.is_null())
        {
            let place = foreign.place.below(&["spec".into(), key.clone()]);
            match &**key {
                "deletionPolicy" => {}
                "initProvider" => {
                    add_initial(&mut arguments, value, &[], &mut foreign.ignore_changes)
                }
                "managementPolicies"
                    if value.as_array().is_some_and(|all| all.contains(&"*".into())) => {}
                "managementPolicies" => {
                    let writes = ["Create", "Update"].into_iter().filter(|policy| {
                        value.as_array().is_some_and(|all| all.contains(&json!(policy)))
                    });
                    foreign.envelope["spec"][key] = ["Observe"].into_iter().chain(writes).collect();
                }
                "providerConfigRef" | "providerRef"
                    if value["name"] == "default" && value["kind"] != "ProviderConfig" => {}
                "providerConfigRef" | "providerRef" => {
                    let config: Value = ["kind", "name"]
                        .into_iter()
                        .filter_map(|part| Some((part, value.get(part)?.clone())))
                        .collect();
                    foreign.envelope["spec"]["providerConfigRef"] = config;
                    self.report.note(
                        &place,
                        &foreign.subject,
                        "Ferrule needs a provider config of this name",
                    );
                }
                "writeConnectionSecretToRef" if has_details => {
                    foreign.envelope["spec"][key] = json!({"name": value["name"]});
                    self.report.note(&place, &foreign.subject, "the connection Secret gets Ferrule's keys, in the object's namespace, once Crossplane's is gone");
                }
                _ => self.report.lose(
                    &place,
                    &foreign.subject,
                    format!("spec.{key} is left out: Ferrule has nothing like it for this kind"),
                ),
            }
        }
        foreign.region = path::take(&mut arguments, "region")
            .and_then(|region| region.as_str().map(String::from));
        path::take(&mut arguments, "tagsAll");
        // The password that it has made is in the Secret by now.
        path::take(&mut arguments, "autoGeneratePassword");
        arguments
    }

    /// Puts a symbol in the place of each `xRef`, `xRefs`, `xSelector` and `xSecretRef`, under the name of `x`.
    fn mark_references(&self, foreign: &Foreign, value: &mut Value, from: &[String]) {
        let below = |step: String| [from, &[step]].concat();
        let members = match value {
            Value::Object(members) => members,
            Value::Array(items) => {
                return items.iter_mut().enumerate().for_each(|(index, item)| {
                    self.mark_references(foreign, item, &below(index.to_string()))
                });
            }
            _ => return,
        };
        // A reference goes before a selector, which has only chosen it.
        let mut marked = Map::new();
        for ending in ["SecretRef", "Refs", "Ref", "Selector"] {
            for key in Vec::from_iter(
                members
                    .iter()
                    .filter(|(key, value)| {
                        key.ends_with(ending) && (value.is_object() || value.is_array())
                    })
                    .map(|(key, _)| key.clone()),
            ) {
                let start = key[..key.len() - ending.len()].trim_end_matches("FromRole");
                let given = members.remove(&key).unwrap_or_default();
                let is_namesake = |other: &&String| stem(other) == stem(start);
                let name = members
                    .keys()
                    .chain(marked.keys())
                    .find(is_namesake)
                    .map_or(start, String::as_str)
                    .to_owned();
                let literal = members.remove(&name).filter(|literal| !compare::is_zero(literal));
                let symbol = match ending {
                    "SecretRef" if given.get("key").is_some() => {
                        Symbol::SecretKey(self.secret_key(foreign, &given, &below(key)))
                    }
                    _ => Symbol::Pointer(Pointer { literal, ..self.pointer(foreign, &given) }),
                };
                marked.entry(name).or_insert_with(|| self.symbols.mark(symbol).into());
            }
        }
        members
            .iter_mut()
            .for_each(|(key, member)| self.mark_references(foreign, member, &below(key.clone())));
        members.extend(marked);
    }

    fn pointer(&self, foreign: &Foreign, given: &Value) -> Pointer {
        let all = given
            .as_array()
            .map_or(std::slice::from_ref(given), Vec::as_slice)
            .iter()
            .map(|one| one.get("from").unwrap_or(one));
        let elsewhere = all.clone().find_map(|one| path::text(one, "namespace"));
        Pointer {
            names: all.filter_map(|one| path::text(one, "name")).map(String::from).collect(),
            labels: given["matchLabels"].as_object().cloned().unwrap_or_default(),
            controller: (given["matchControllerRef"] == true)
                .then(|| foreign.controller.clone().unwrap_or_default()),
            namespace: elsewhere.map(String::from).or(foreign.namespace.clone()),
            literal: None,
        }
    }

    fn secret_key(&self, foreign: &Foreign, given: &Value, from: &[String]) -> Value {
        let own = self.options.namespace.as_deref().or(foreign.namespace.as_deref());
        if let Some(namespace) =
            path::text(given, "namespace").filter(|namespace| Some(*namespace) != own)
        {
            let message = format!(
                "the Secret {} is in {namespace}, and must be in the object's namespace; copy it, or pass --namespace {namespace}",
                given["name"]
            );
            self.report.lose(&foreign.place_of(from), &foreign.subject, message);
        }
        json!({"name": given["name"], "key": given["key"]})
    }
}

fn is_out_of_sync(object: &Value) -> bool {
    object["status"]["conditions"].as_array().into_iter().flatten().any(|condition| {
        (condition["type"] == "Synced" || condition["type"] == "ACK.ResourceSynced")
            && condition["status"] == "False"
            && condition["reason"] != "ReconcilePaused"
    })
}

fn is_tools_own(domain: &str) -> bool {
    DOMAINS.iter().any(|own| {
        domain.strip_suffix(own).is_some_and(|start| start.is_empty() || start.ends_with('.'))
    })
}

/// What is only in `initProvider` is sent on create and then left alone.
fn add_initial(
    arguments: &mut Value,
    initial: &Value,
    from: &[String],
    ignored: &mut Vec<Vec<String>>,
) {
    let below = |step: String| [from, &[step]].concat();
    match (arguments, initial) {
        (Value::Object(own), Value::Object(initial)) => {
            initial.iter().for_each(|(key, member)| {
                add_initial(
                    own.entry(key).or_insert(Value::Null),
                    member,
                    &below(key.clone()),
                    ignored,
                )
            });
        }
        (Value::Array(own), Value::Array(initial)) if own.len() == 1 && initial.len() == 1 => {
            add_initial(&mut own[0], &initial[0], &below("0".into()), ignored)
        }
        (own @ Value::Null, initial)
            if !compare::is_zero(initial) || initial.is_number() || initial.is_boolean() =>
        {
            *own = initial.clone();
            ignored.push(from.to_vec());
        }
        _ => {}
    }
}
