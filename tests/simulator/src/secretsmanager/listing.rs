//! ListSecrets, whose filters match prefixes. It always sorts by name.

use serde_json::Value;

use super::{Secret, Secrets};
use crate::error::Outcome;
use crate::json::{is_true, items, strings, text};
use crate::request::Request;

impl Secret {
    fn passes(&self, filter: &Value) -> bool {
        let key = text(&filter["Key"]);
        let mut found = vec![
            ("name", text(&self.fields["Name"])),
            ("description", text(&self.fields["Description"])),
        ];
        for (name, value) in self.tags.entries() {
            found.push(("tag-key", name.as_str()));
            found.push(("tag-value", value.as_str()));
        }
        found.retain(|(kind, _)| key == "all" || key == *kind);
        let ignores_case = matches!(key, "all" | "description");
        let has = |prefix: &str| {
            found.iter().any(|(_, actual)| {
                if ignores_case {
                    actual.to_lowercase().starts_with(&prefix.to_lowercase())
                } else {
                    actual.starts_with(prefix)
                }
            })
        };
        let (excluded, wanted): (Vec<&str>, Vec<&str>) =
            strings(&filter["Values"]).into_iter().partition(|value| value.starts_with('!'));
        !excluded.into_iter().any(|value| has(&value[1..]))
            && (wanted.is_empty() || wanted.into_iter().any(has))
    }
}

impl Secrets {
    pub(super) fn list_secrets(&self, request: &Request) -> Outcome {
        let with_deleted = is_true(&request.input["IncludePlannedDeletion"]);
        let filters = items(&request.input["Filters"]);
        let secrets = self.by_name.iter().filter(|(_, secret)| {
            (with_deleted || secret.gone_at.is_none())
                && filters.iter().all(|filter| secret.passes(filter))
        });
        request.page("SecretList", secrets, |secret| secret.view("SecretVersionsToStages"))
    }
}
