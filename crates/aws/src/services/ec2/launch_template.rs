//! A template's version numbers, which its users and AWS's own requests take as text.

use crate::services::text;
use ferrule_api::path;
use ferrule_core::{
    hooks::{Hooks, Obstacle, Related},
    plan::{Desired, Step, compare},
    unknown,
};
use serde_json::Value;

const LATEST: &str = "$Latest";

pub struct LaunchTemplate;

impl Hooks for LaunchTemplate {
    fn tidy_desired(&self, template: &mut Value) -> Vec<String> {
        let is_valid = |version: &&str| {
            *version == LATEST || version.parse::<u32>().is_ok() || unknown::is_in(version)
        };
        let wrong = path::text(template, "defaultVersion").filter(|version| !is_valid(version));
        Vec::from_iter(
            wrong.map(|_| format!("spec.forProvider.defaultVersion must be a number or {LATEST}")),
        )
    }

    fn tidy_observed(&self, template: &mut Value) {
        for (member, number) in
            [("latestVersion", "versionNumber"), ("defaultVersion", "defaultVersionNumber")]
        {
            template[member] = template[number].as_i64().map(|number| number.to_string()).into();
        }
    }

    fn adjust_comparison(
        &self,
        desired: &mut Desired,
        template: &mut Value,
        related: &Related,
    ) -> Result<(), Obstacle> {
        let Some(wanted) = desired.values.get_mut("defaultVersion") else { return Ok(()) };
        match related.exists {
            true if wanted == LATEST => *wanted = template["latestVersion"].clone(),
            // The first version is the default by itself.
            false if wanted == LATEST || wanted == "1" => {
                path::take(&mut desired.values, "defaultVersion");
            }
            _ => {}
        }
        Ok(())
    }

    /// EC2's protocol cannot send an empty object, and AWS requires this one.
    fn refine(&self, step: &mut Step, _: &Value, _: &Related) -> Result<(), Obstacle> {
        let is_empty = compare::is_zero(&step.request["launchTemplateData"]);
        if is_empty && step.call.operation.starts_with("CreateLaunchTemplate") {
            step.request["launchTemplateData"]["userData"] = "".into();
        }
        Ok(())
    }

    fn undeletable_reason(&self, template: &Value) -> Option<&'static str> {
        let is_a_copy = text(&template["launchTemplateName"]).starts_with("eks-")
            && template["tags"]["eks:nodegroup-name"].is_string();
        is_a_copy.then_some("EKS keeps it for a node group")
    }
}
