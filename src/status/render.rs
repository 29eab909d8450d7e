//! Shows the causes to people, and to programs.

use super::{
    causes::{Cause, Causes, Root},
    entry::Entry,
    feed::Snapshot,
};
use ferrule_core::Key;
use serde_json::{Value, json};

/// How many of the objects that one cause holds up get a line.
const MAX_LINES: usize = 20;
const MAX_DEPTH: usize = 8;

pub fn as_text(snapshot: &Snapshot, causes: &Causes) -> String {
    let Snapshot { namespace, entries, forbidden } = snapshot;
    let name =
        |key: &Key| match Some(&key.namespace) == namespace.as_ref() || key.namespace.is_empty() {
            true => format!("{} {}", key.kind, key.name).trim_end().to_owned(),
            false => key.to_string(),
        };
    let mut lines = Vec::new();
    for Root { cause, waiting } in &causes.roots {
        lines.push(match cause {
            Cause::Other(key, problem) => format!("! {} {problem}", name(key)),
            Cause::Entry(position) => {
                let Entry { key, reason, message, is_stalled, .. } = &entries[*position];
                format!(
                    "{} {} is {reason}: {message}",
                    if *is_stalled { '!' } else { '~' },
                    name(key)
                )
            }
        });
        for (position, depth) in waiting.iter().take(MAX_LINES) {
            lines.push(format!(
                "{}└ {}",
                "  ".repeat(MAX_DEPTH.min(*depth)),
                name(&entries[*position].key)
            ));
        }
        lines.extend(
            (waiting.len() > MAX_LINES)
                .then(|| format!("  └ and {} more", waiting.len() - MAX_LINES)),
        );
        lines.push(String::new());
    }
    let place =
        namespace.as_ref().map_or("all namespaces".into(), |name| format!("the namespace {name}"));
    let (healthy, total) =
        (entries.iter().filter(|entry| entry.is_healthy()).count(), entries.len());
    lines.push(match causes.roots.len() {
        _ if total == 0 => format!("There are no objects in {place}."),
        0 => format!("Ready and Synced in {place}: {healthy} of {total}."),
        count => {
            format!("Ready and Synced in {place}: {healthy} of {total}. Root causes: {count}.")
        }
    });
    lines.extend(
        (!forbidden.is_empty()).then(|| {
            format!("Kinds that you may not list, which are left out: {}.", forbidden.len())
        }),
    );
    lines.iter().map(|line| crate::printable(line) + "\n").collect()
}

pub fn as_json(Snapshot { entries, forbidden, .. }: &Snapshot, causes: &Causes) -> Value {
    let name = |key: &Key| json!({"kind": key.kind, "namespace": key.namespace, "name": key.name});
    let subject = |cause: &Cause| match cause {
        Cause::Entry(position) => name(&entries[*position].key),
        Cause::Other(key, _) => name(key),
    };
    let root = |Root { cause, waiting }: &Root| {
        let (mut shown, first) =
            (subject(cause), waiting.first().map(|(position, _)| &entries[*position]));
        (shown["reason"], shown["message"]) = match cause {
            Cause::Entry(position) => {
                (json!(entries[*position].reason), json!(entries[*position].message))
            }
            Cause::Other(_, problem) => (json!(first.map(|entry| &entry.reason)), json!(problem)),
        };
        shown["holdsUp"] =
            waiting.iter().map(|(position, _)| name(&entries[*position].key)).collect();
        shown
    };
    let object = |(entry, awaited): (&Entry, &Vec<Cause>)| {
        json!({
            "kind": entry.key.kind,
            "namespace": entry.key.namespace,
            "name": entry.key.name,
            "ready": entry.is_ready,
            "synced": entry.is_synced,
            "stalled": entry.is_stalled,
            "deleting": entry.is_deleting,
            "reason": entry.reason,
            "message": entry.message,
            "waitsFor": Vec::from_iter(awaited.iter().map(subject)),
            "lastDrift": entry.last_drift,
        })
    };
    json!({
        "causes": Vec::from_iter(causes.roots.iter().map(root)),
        "objects": Vec::from_iter(entries.iter().zip(&causes.awaited).map(object)),
        "summary": {"objects": entries.len(), "healthy": entries.iter().filter(|entry| entry.is_healthy()).count()},
        "forbiddenKinds": forbidden,
    })
}
