//! ACM's kinds.

use super::{Health, Hooks, Obstacle, Related, items, text};
use ferrule_api::path;
use ferrule_core::plan::{Desired, Step};
use serde_json::Value;
use std::collections::HashSet;

const OTHER_NAMES: &str = "subjectAlternativeNames";

pub struct Certificate;

impl Hooks for Certificate {
    fn tidy_observed(&self, certificate: &mut Value) {
        let mut domains = Vec::from_iter(items(&certificate["domainValidationOptions"]).cloned());
        // AWS's order varies, and manifests go by position.
        domains.sort_by_key(|one| {
            (one["domainName"] != certificate["domainName"], text(&one["domainName"]).to_owned())
        });
        certificate["validationMethod"] =
            domains.first().map(|one| one["validationMethod"].clone()).into();
        // The records appear one by one, and each would move the later ones.
        if domains.iter().all(|one| one["resourceRecord"].is_object()) {
            // A wildcard has the same record as its domain.
            let mut seen = HashSet::new();
            domains.retain(|one| seen.insert(one["resourceRecord"].to_string()));
            certificate["validationRecords"] = domains.into();
        }
        // AWS takes `RSA_2048`, and returns `RSA-2048`.
        if let Some(algorithm) = path::text(certificate, "keyAlgorithm") {
            certificate["keyAlgorithm"] = algorithm.replace('-', "_").into();
        }
        let own = certificate["domainName"].clone();
        drop_name(certificate, &own);
    }

    fn health(&self, certificate: &Value) -> Option<Health> {
        let domains = items(&certificate["domainValidationOptions"]);
        let open = domains.filter(|one| one["validationStatus"] != "SUCCESS");
        let open = Vec::from_iter(open.map(|one| text(&one["domainName"]))).join(", ");
        let by = match text(&certificate["validationMethod"]) {
            "EMAIL" => "an answer to its email",
            _ => "the records in status.atProvider.validationRecords",
        };
        (certificate["status"] == "PENDING_VALIDATION")
            .then(|| Health::Recovering(format!("ACM waits for {by}, to validate {open}")))
    }

    /// AWS lists the domain among its other names, whether or not the request did.
    fn adjust_comparison(
        &self,
        desired: &mut Desired,
        certificate: &mut Value,
        related: &Related,
    ) -> Result<(), Obstacle> {
        if related.exists {
            drop_name(&mut desired.values, &certificate["domainName"]);
        }
        Ok(())
    }

    /// A private authority validates nothing, and AWS refuses an empty list.
    fn refine(&self, step: &mut Step, _: &Value, _: &Related) -> Result<(), Obstacle> {
        if step.request["certificateAuthorityArn"].is_string() {
            path::take(&mut step.request, "validationMethod");
        }
        if items(&step.request[OTHER_NAMES]).next().is_none() {
            path::take(&mut step.request, OTHER_NAMES);
        }
        Ok(())
    }
}

fn drop_name(certificate: &mut Value, name: &Value) {
    if let Some(Value::Array(names)) = certificate.get_mut(OTHER_NAMES) {
        names.retain(|other| !text(other).eq_ignore_ascii_case(text(name)));
    }
}
