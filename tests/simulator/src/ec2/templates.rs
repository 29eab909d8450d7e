//! Launch templates. As in AWS, nothing that a version names is checked.

use serde_json::{Value, json};

use super::types::TEMPLATE;
use super::{Ec2, refusal, refuse_if};
use crate::error::{AwsError, Outcome};
use crate::json::{items, merge, number, pick, strings, with_defaults};
use crate::lifecycle::Record;
use crate::request::{Request, timestamp};

const NAME: &str = "LaunchTemplateName";
const DATA: &str = "LaunchTemplateData";
const DEFAULT: &str = "DefaultVersionNumber";

/// Hidden, and oldest first.
const VERSIONS: &str = "Versions";

impl Ec2 {
    pub(super) fn create_template(&mut self, request: &Request) -> Outcome {
        let is_taken = self.having(TEMPLATE, NAME, &request.input[NAME]).next().is_some();
        refuse_if(
            is_taken,
            "InvalidLaunchTemplateName.AlreadyExistsException",
            "Launch template name already in use.",
        )?;
        let fields = json!({
            NAME: request.input[NAME],
            "CreateTime": timestamp(),
            "CreatedBy": request.caller,
            DEFAULT: 1,
            VERSIONS: [version(request, 1)?],
        });
        Ok(json!({ "LaunchTemplate": self.create(request, TEMPLATE, Record::steady(fields))? }))
    }

    pub(super) fn add_version(&mut self, request: &Request) -> Outcome {
        refuse_if(
            request.has("SourceVersion"),
            "NotSimulated",
            "the simulator does not implement SourceVersion",
        )?;
        let template = self.template(request)?;
        let added = version(request, items(&template[VERSIONS]).len() + 1)?;
        template[VERSIONS] = items(&template[VERSIONS]).iter().chain([&added]).cloned().collect();
        Ok(json!({ "LaunchTemplateVersion": shown(template, &added) }))
    }

    pub(super) fn describe_versions(&mut self, request: &Request) -> Outcome {
        let template = &*self.template(request)?;
        let asked = strings(&request.input[VERSIONS]).into_iter().map(|name| find(template, name));
        let mut versions = asked.collect::<Result<Vec<_>, _>>()?;
        if versions.is_empty() {
            versions.extend(items(&template[VERSIONS]));
        }
        request.page_in_order("LaunchTemplateVersions", versions.into_iter(), |one| {
            shown(template, one)
        })
    }

    pub(super) fn modify_template(&mut self, request: &Request) -> Outcome {
        let template = self.template(request)?;
        template[DEFAULT] =
            find(template, request.text("DefaultVersion"))?["VersionNumber"].clone();
        Ok(json!({ "LaunchTemplate": summary(template) }))
    }

    pub(super) fn delete_template(&mut self, request: &Request) -> Outcome {
        let reply = json!({ "LaunchTemplate": summary(self.template(request)?) });
        self.remove(TEMPLATE, request).and(Ok(reply))
    }

    fn template(&mut self, request: &Request) -> Result<&mut Value, AwsError> {
        let message = "Either provide launch template ID or launch template name in the request.";
        refuse_if(
            request.has(NAME) && request.has(TEMPLATE.id),
            "InvalidParameterCombination",
            message,
        )?;
        Ok(&mut self.named_mut(TEMPLATE, request)?.fields)
    }
}

/// Puts the latest version's members in place of the list.
pub(super) fn complete(template: &mut Value) {
    let latest = items(&template[VERSIONS]).last().cloned().unwrap_or_default();
    merge(template, &latest[DATA]);
    template["VersionDescription"] = latest["VersionDescription"].clone();
    template["DefaultVersion"] = template[DEFAULT].to_string().into();
    (template["LatestVersionNumber"], template[VERSIONS]) =
        (latest["VersionNumber"].clone(), Value::Null);
}

pub(super) fn summary(template: &Value) -> Value {
    let own =
        [TEMPLATE.id, NAME, "CreateTime", "CreatedBy", DEFAULT, "LatestVersionNumber", "Tags"];
    with_defaults(
        &pick(template, &own),
        json!({ "LatestVersionNumber": items(&template[VERSIONS]).len() }),
    )
}

fn version(request: &Request, number: usize) -> Outcome {
    refuse_if(
        !request.has(DATA),
        "MissingParameter",
        "The request must contain the parameter launchTemplateData",
    )?;
    let own =
        json!({ "VersionNumber": number, "CreateTime": timestamp(), "CreatedBy": request.caller });
    Ok(with_defaults(&pick(request.input, &[DATA, "VersionDescription"]), own))
}

fn shown(template: &Value, version: &Value) -> Value {
    let mut shown = with_defaults(version, pick(template, &[TEMPLATE.id, NAME]));
    shown["DefaultVersion"] = (version["VersionNumber"] == template[DEFAULT]).into();
    shown
}

fn find<'t>(template: &'t Value, name: &str) -> Result<&'t Value, AwsError> {
    let versions = items(&template[VERSIONS]);
    let wanted = match name {
        "$Latest" => versions.len() as i64,
        "$Default" => number(&template[DEFAULT]),
        other => other.parse().unwrap_or_default(),
    };
    versions.iter().find(|one| one["VersionNumber"] == wanted).ok_or_else(|| {
        refusal(
            "InvalidLaunchTemplateId.VersionNotFound",
            format!("Could not find launch template version {name}"),
        )
    })
}
