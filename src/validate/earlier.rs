//! Reads an earlier version of the files, which today's rules may refuse though it was applied.

use super::schema::Violation;
use serde_json::Value;

/// Takes out what would keep the object from being read, or would go into a host name.
pub fn drop_unusable(object: &mut Value, violations: &[Violation]) {
    for Violation { at, message } in violations {
        let steps: Vec<_> = at.iter().map(String::as_str).collect();
        let depth = match steps[..] {
            ["spec", "forProvider", "region"] => 3,
            ["spec", "forProvider", ..] if !message.contains("unknown field") => continue,
            ["spec", "forProvider", ..] => steps.len(),
            ["spec", _, ..] => 2,
            ["metadata", "name" | "namespace"] => continue,
            ["metadata", "labels" | "annotations", _] => 3,
            ["metadata", _, ..] => 2,
            _ => continue,
        };
        let mut parent = Some(&mut *object);
        for step in &steps[..depth - 1] {
            parent = match parent {
                Some(Value::Array(items)) => {
                    step.parse::<usize>().ok().and_then(|index| items.get_mut(index))
                }
                Some(other) => other.get_mut(*step),
                None => None,
            };
        }
        if let Some(Value::Object(members)) = parent {
            members.remove(steps[depth - 1]);
        }
    }
}
