//! Systems Manager's Parameter Store in one region. Only a parameter's latest version is kept.

mod put;

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use crate::error::{AwsError, Outcome};
use crate::json::{is_true, items, pick, strings, text};
use crate::kms::Kms;
use crate::random;
use crate::request::Request;
use crate::tag_set::TagSet;
use crate::world::Resource;

#[derive(Clone, Default)]
pub struct Ssm {
    /// By `path`.
    parameters: BTreeMap<String, Parameter>,
}

#[derive(Clone)]
struct Parameter {
    /// What DescribeParameters shows.
    fields: Value,
    value: String,
    tags: TagSet,
}

impl Parameter {
    fn read(&self, request: &Request, kms: &Kms) -> Outcome {
        let shown = ["Name", "ARN", "Type", "Version", "LastModifiedDate", "DataType"];
        let mut view = pick(&self.fields, &shown);
        view["Value"] = json!(self.value);
        if let Some(key) = self.fields["KeyId"].as_str() {
            if is_true(&request.input["WithDecryption"]) {
                check_key(request, kms, key)?;
            } else {
                view["Value"] = json!(format!("AQICAH{}", STANDARD.encode(random::hex(32))));
            }
        }
        Ok(view)
    }

    fn passes(&self, filter: &Value) -> bool {
        let key = text(&filter["Key"]);
        let actual = match key.strip_prefix("tag:") {
            Some(tag) => self.tags.entries().get(tag).map(String::as_str),
            None => self.fields[key].as_str(),
        };
        let Some(actual) = actual else { return false };
        let values = strings(&filter["Values"]);
        values.is_empty()
            || values.into_iter().any(|wanted| match text(&filter["Option"]) {
                "BeginsWith" => actual.starts_with(wanted),
                "Contains" => actual.contains(wanted),
                _ if key == "Name" => path(actual) == path(wanted),
                _ => actual == wanted,
            })
    }
}

impl Ssm {
    pub fn serve(&mut self, request: &Request, kms: &Kms) -> Outcome {
        match request.operation {
            "PutParameter" => self.put_parameter(request, kms),
            "GetParameter" => self.get_parameter(request, kms),
            "DescribeParameters" => self.describe_parameters(request),
            "DeleteParameter" => {
                self.parameters.remove(path(request.text("Name"))).ok_or_else(not_found)?;
                Ok(json!({}))
            }

            "AddTagsToResource" => self.tags(request)?.add(request, "Tags"),
            "RemoveTagsFromResource" => self.tags(request)?.remove(request, "TagKeys"),
            "ListTagsForResource" => {
                let list = self.tags(request)?.list();
                Ok(json!({ "TagList": list }))
            }
            _ => Err(request.unsupported()),
        }
    }

    pub fn inventory(&self) -> Vec<Resource> {
        let mut resources = Vec::new();
        for Parameter { fields, value, tags } in self.parameters.values() {
            let mut state = fields.clone();
            state["Value"] = json!(value);
            state["Tags"] = tags.list().into();
            resources.push(Resource::new(
                "Parameter",
                text(&fields["Name"]),
                text(&fields["ARN"]),
                state,
            ));
        }
        resources
    }

    fn get_parameter(&self, request: &Request, kms: &Kms) -> Outcome {
        let name = path_in(request, "Name");
        if name.contains(':') && !name.starts_with("arn:") {
            return Err(AwsError::not_simulated(
                "the simulator keeps no versions or labels of parameters",
            ));
        }
        let view = self.parameters.get(name).ok_or_else(not_found)?.read(request, kms)?;
        Ok(json!({ "Parameter": view }))
    }

    fn describe_parameters(&self, request: &Request) -> Outcome {
        if request.has("Filters") && request.has("ParameterFilters") {
            return Err(invalid(
                "You can use either Filters or ParameterFilters in a single request.",
            ));
        }
        let filters =
            items(request.input.get("Filters").unwrap_or(&request.input["ParameterFilters"]));
        filters.iter().try_for_each(check_filter)?;
        let found = self
            .parameters
            .iter()
            .filter(|(_, parameter)| filters.iter().all(|filter| parameter.passes(filter)));
        request.page("Parameters", found, |parameter| parameter.fields.clone())
    }

    fn tags(&mut self, request: &Request) -> Result<&mut TagSet, AwsError> {
        if request.text("ResourceType") != "Parameter" {
            return Err(request.unsupported());
        }
        match self.parameters.get_mut(path_in(request, "ResourceId")) {
            Some(parameter) => Ok(&mut parameter.tags),
            None => Err(refusal("InvalidResourceId", "The resource ID is not valid.")),
        }
    }
}

/// `a` and `/a` have one ARN, and so are one parameter.
fn path(name: &str) -> &str {
    let name = name.trim_matches(' ');
    name.strip_prefix('/').unwrap_or(name)
}

/// For members that take a name or an ARN.
fn path_in<'a>(request: &Request<'a>, member: &str) -> &'a str {
    let given = request.text(member);
    given.strip_prefix(request.arn("parameter/").as_str()).unwrap_or(path(given))
}

fn check_filter(filter: &Value) -> Result<(), AwsError> {
    let key = text(&filter["Key"]);
    match (key, text(&filter["Option"])) {
        ("Path", _) => Err(AwsError::not_simulated("the simulator does not filter by Path")),
        ("Label", _) => {
            Err(refusal("InvalidFilterKey", "The following filter key is not valid: Label."))
        }
        _ if !key.starts_with("tag:") && items(&filter["Values"]).is_empty() => {
            Err(refusal("InvalidFilterValue", format!("The filter {key} needs values.")))
        }
        (_, "" | "Equals" | "BeginsWith") | ("Name", "Contains") => Ok(()),
        (_, option) => {
            let message = format!("The following filter option is not valid: {option}.");
            Err(refusal("InvalidFilterOption", message))
        }
    }
}

fn check_key(request: &Request, kms: &Kms, key: &str) -> Result<(), AwsError> {
    if kms.is_unusable(request, key) {
        return Err(refusal("InvalidKeyId", format!("Invalid keyId {key}")));
    }
    Ok(())
}

fn refusal(code: &str, message: impl Into<String>) -> AwsError {
    AwsError::new(400, code, message)
}

fn invalid(message: impl Into<String>) -> AwsError {
    refusal("ValidationException", message)
}

/// AWS gives this one no message.
fn not_found() -> AwsError {
    refusal("ParameterNotFound", "")
}
