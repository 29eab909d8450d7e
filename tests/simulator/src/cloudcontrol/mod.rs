//! The Cloud Control API for every type, by AWS's resource schemas, and the tagging API's writes to those resources.

mod native;
mod parts;
mod patch;
mod schema;

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::error::{AwsError, Outcome};
use crate::json::{items, strings, text};
use crate::options::Options;
use crate::world::Resource;
pub(crate) use native::is_native;
use schema::{Schema, invalid, select};

const TOKEN_LIFE: Duration = Duration::from_hours(36);
const REQUEST_LIFE: Duration = Duration::from_hours(7 * 24);

/// Calls another service: its name, the operation and the input.
pub type Services<'a> = &'a mut dyn FnMut(&str, &str, Value) -> Outcome;

pub struct Call<'a> {
    pub operation: &'a str,
    pub input: &'a Value,
    pub region: &'a str,
    pub options: &'a Options,
    pub now: Instant,
}

/// A region, a type and an identifier.
type Address = (String, String, String);

#[derive(Clone)]
struct Request {
    address: Address,
    operation: &'static str,
    model: Value,
    start: Instant,
    /// Empty until it has ended.
    ending: Value,
}

#[derive(Clone, Default)]
pub struct CloudControl {
    resources: BTreeMap<Address, Value>,
    requests: Vec<Request>,
    /// The positions of those that have not ended.
    running: Vec<usize>,
    /// For each client token: the input, and the position of its request.
    tokens: HashMap<String, (Value, usize)>,
    next_failure: Option<(Value, bool)>,
}

fn failure(code: &str, message: impl Into<String>) -> Value {
    json!({"OperationStatus": "FAILED", "ErrorCode": code, "StatusMessage": message.into()})
}

fn not_found((_, type_name, identifier): &Address) -> String {
    format!("Resource of type '{type_name}' with identifier '{identifier}' was not found.")
}

impl CloudControl {
    /// Without `services`, a part such as a bucket policy is stored like any other resource.
    pub fn serve(&mut self, call: &Call, mut services: Option<Services>) -> Outcome {
        for position in std::mem::take(&mut self.running) {
            match self.requests[position].start + call.options.step <= call.now {
                true => self.requests[position].ending = self.end(position, &mut services),
                false => self.running.push(position),
            }
        }
        let (input, type_name) = (call.input, text(&call.input["TypeName"]));
        let address =
            (call.region.to_owned(), type_name.to_owned(), text(&input["Identifier"]).to_owned());
        if let Some(services) = &mut services {
            self.resources.retain(|(_, other, _), model| {
                other != type_name || parts::is_there(other, model, services)
            });
        }
        let absent = || AwsError::new(400, "ResourceNotFoundException", not_found(&address));
        match call.operation {
            "TagResources" | "UntagResources" => return self.change_tags(call),
            "GetResourceRequestStatus" => {
                let position = text(&input["RequestToken"])
                    .strip_prefix("request-")
                    .and_then(|one| one.parse().ok());
                let is_kept = |at: &usize| {
                    self.requests.get(*at).is_some_and(|one| call.now < one.start + REQUEST_LIFE)
                };
                let unknown = || {
                    AwsError::new(
                        400,
                        "RequestTokenNotFoundException",
                        "The request was not found.",
                    )
                };
                return position
                    .filter(is_kept)
                    .map(|position| self.event(position))
                    .ok_or_else(unknown);
            }
            _ => {}
        }
        let schema = Schema::of(type_name)?;
        let handler = call
            .operation
            .trim_end_matches('s')
            .trim_end_matches("Resource")
            .replace("Get", "Read");
        if !schema.has_handler(&handler.to_lowercase()) {
            let message = format!(
                "Resource type {type_name} does not support {} action",
                handler.to_uppercase()
            );
            return Err(AwsError::new(400, "UnsupportedActionException", message));
        }
        if let Some((first, position)) = self.tokens.get(text(&input["ClientToken"]))
            && call.now < self.requests[*position].start + TOKEN_LIFE
        {
            let message = format!(
                "ClientToken is already associated with an existing operation with RequestToken request-{position}"
            );
            let conflict = AwsError::new(400, "ClientTokenConflictException", message);
            return if first == input { Ok(self.event(*position)) } else { Err(conflict) };
        }
        let (operation, address, model) = match call.operation {
            "GetResource" => {
                let shown =
                    schema.shown(self.resources.get(&address).ok_or_else(absent)?).to_string();
                return Ok(
                    json!({"TypeName": type_name, "ResourceDescription": {"Identifier": address.2, "Properties": shown}}),
                );
            }
            "ListResources" => return self.list(call, &schema),
            "CreateResource" => {
                let mut model: Value = text(&input["DesiredState"])
                    .parse()
                    .map_err(|_| invalid("The desired state is not JSON"))?;
                schema.check(&schema.0, &model, "")?;
                if let Some(at) = schema
                    .pointers("readOnlyProperties")
                    .iter()
                    .find(|at| !select(&model, at).is_empty())
                {
                    return Err(invalid(format!(
                        "Model validation failed (#{at}: it is read-only)"
                    )));
                }
                let place = format!("{}:{}", call.region, call.options.account);
                schema.assign(&mut model, &place, self.requests.len() as u64 + 1);
                (
                    "CREATE",
                    (address.0, address.1, schema.identifier(&model).unwrap_or_default()),
                    model,
                )
            }
            _ if self.running.iter().any(|other| self.requests[*other].address == address) => {
                let message =
                    "Another resource operation is currently being performed on this resource.";
                return Err(AwsError::new(400, "ConcurrentOperationException", message));
            }
            "UpdateResource" => {
                let model = patch::apply(
                    &schema,
                    self.resources.get(&address).ok_or_else(absent)?,
                    text(&input["PatchDocument"]),
                )?;
                ("UPDATE", address, model)
            }
            "DeleteResource" => ("DELETE", address, Value::Null),
            other => {
                return Err(AwsError::not_simulated(format!(
                    "Cloud Control's {other} is not simulated"
                )));
            }
        };
        let position = self.requests.len();
        self.requests.push(Request {
            address,
            operation,
            model,
            start: call.now,
            ending: Value::Null,
        });
        self.running.push(position);
        self.tokens.extend(
            input["ClientToken"].as_str().map(|token| (token.into(), (input.clone(), position))),
        );
        Ok(self.event(position))
    }

    /// AWS names a new resource early or only at the end, so every other create does each.
    fn event(&self, position: usize) -> Value {
        let Request { address: (_, type_name, identifier), operation, ending, .. } =
            &self.requests[position];
        let mut event = json!({
            "TypeName": type_name,
            "RequestToken": format!("request-{position}"),
            "Operation": operation,
            "OperationStatus": "IN_PROGRESS",
            "Identifier": (*operation != "CREATE" || !ending.is_null() || position % 2 == 1).then_some(identifier),
        });
        ending
            .as_object()
            .into_iter()
            .flatten()
            .for_each(|(name, value)| event[name] = value.clone());
        json!({"ProgressEvent": event})
    }

    fn end(&mut self, position: usize, services: &mut Option<Services>) -> Value {
        let Request { mut address, operation, mut model, .. } = self.requests[position].clone();
        let (injected, stored) = (self.next_failure.take(), self.resources.get(&address));
        match (&injected, operation, stored) {
            (Some((ending, false)), ..) => return ending.clone(),
            (_, "CREATE", Some(_)) => {
                return failure(
                    "AlreadyExists",
                    format!("Resource with identifier '{}' already exists.", address.2),
                );
            }
            (_, "UPDATE" | "DELETE", None) => return failure("NotFound", not_found(&address)),
            (_, "DELETE", Some(stored)) if stored["DeletionProtection"] == true => {
                return failure(
                    "InvalidRequest",
                    "Cannot delete a protected resource. Disable deletion protection and try again.",
                );
            }
            _ => {}
        }
        let passed_on = match (services, stored) {
            (Some(services), Some(stored)) if operation == "DELETE" => {
                parts::delete(&address.1, stored, services)
            }
            (Some(services), _) => parts::put(&address.1, &mut model, stored.is_some(), services),
            (None, _) => Ok(()),
        };
        if let Err(error) = passed_on {
            let is_duplicate =
                error.code.ends_with("Duplicate") || error.code.ends_with("AlreadyExists");
            return failure(
                if is_duplicate { "AlreadyExists" } else { "InvalidRequest" },
                error.message,
            );
        }
        if operation == "DELETE" {
            self.resources.remove(&address);
        } else {
            address.2 = Schema::of(&address.1)
                .ok()
                .and_then(|schema| schema.identifier(&model))
                .unwrap_or(address.2);
            self.requests[position].address = address.clone();
            self.resources.insert(address, model);
        }
        injected.map_or(json!({"OperationStatus": "SUCCESS"}), |(ending, _)| ending)
    }

    /// It yields only identifiers, and ignores `MaxResults`.
    fn list(&self, call: &Call, schema: &Schema) -> Outcome {
        let wanted: Value = text(&call.input["ResourceModel"]).parse().unwrap_or(json!({}));
        let needed = strings(&schema.0["handlers"]["list"]["handlerSchema"]["required"]);
        if let Some(name) = needed.iter().find(|name| wanted.get(**name).is_none()) {
            return Err(AwsError::new(
                400,
                "InvalidRequestException",
                format!("Required property: [{name}] not found"),
            ));
        }
        let type_name = text(&call.input["TypeName"]);
        let is_listed = |((region, other, identifier), model): &(&Address, &Value)| {
            let is_wanted =
                wanted.as_object().into_iter().flatten().all(|(name, value)| model[name] == *value);
            region == call.region
                && other == type_name
                && is_wanted
                && *hex::encode(identifier) > *text(&call.input["NextToken"])
        };
        let mut found =
            self.resources.iter().filter(is_listed).map(|((.., identifier), _)| identifier);
        let page = Vec::from_iter(found.by_ref().take(call.options.page_size));
        let next = found.next().and(page.last()).map(hex::encode);
        let rows = Vec::from_iter(page.iter().map(|identifier| json!({"Identifier": identifier})));
        Ok(json!({"TypeName": type_name, "ResourceDescriptions": rows, "NextToken": next}))
    }

    fn change_tags(&mut self, call: &Call) -> Outcome {
        let arn = text(&call.input["ResourceARNList"][0]);
        // IAM's users are not among what this API tags.
        let is_output = |type_name: &str, model: &Value| {
            let schema = Schema::of(type_name).ok();
            let outputs = schema.iter().flat_map(|schema| schema.pointers("readOnlyProperties"));
            outputs.into_iter().any(|at| model.pointer(at).is_some_and(|one| one == arn))
        };
        // Resources of several types can have one name, so the type that the ARN resembles most wins.
        let letters = arn.to_lowercase().replace(['-', '_'], "");
        let likeness = |((_, type_name, identifier), model): &(&Address, &mut Value)| {
            let is_named =
                identifier.split('|').all(|part| arn.split([':', '/']).any(|piece| piece == part));
            let lower = type_name.to_lowercase();
            let words = lower.split("::").filter(|word| letters.contains(word)).count();
            match is_output(type_name, model) {
                _ if type_name.starts_with("AWS::IAM::") => None,
                true => Some(usize::MAX),
                false => is_named.then_some(words),
            }
        };
        let candidates = self.resources.iter_mut().filter(|one| likeness(one).is_some());
        let Some(((_, type_name, _), model)) = candidates.max_by_key(likeness) else {
            let refusal = json!({"StatusCode": 400, "ErrorCode": "InvalidParameterException", "ErrorMessage": "Unrecognized service or resource type for tagging"});
            return Ok(json!({"FailedResourcesMap": {arn: refusal}}));
        };
        let schema = Schema::of(type_name)?;
        let (added, removed) = (
            call.input["Tags"].as_object().cloned().unwrap_or_default(),
            strings(&call.input["TagKeys"]),
        );
        let node = schema.node(&format!("/{}", schema.tag_property()));
        let tags = &mut model[schema.tag_property()];
        if node["type"] == "array" {
            let members = schema.resolved(&node["items"])["properties"]
                .as_object()
                .cloned()
                .unwrap_or_default();
            let [key, value] = ["key", "value"].map(|end| {
                members
                    .keys()
                    .find(|name| name.to_lowercase().ends_with(end))
                    .cloned()
                    .unwrap_or_default()
            });
            let stays = |item: &&Value| {
                !removed.contains(&text(&item[&key])) && !added.contains_key(text(&item[&key]))
            };
            let new = added.iter().map(|(name, text)| {
                let mut item = json!({&key: name, &value: text});
                members
                    .iter()
                    .filter(|(_, one)| one["type"] == "boolean")
                    .for_each(|(name, _)| item[name] = false.into());
                item
            });
            *tags = items(tags).iter().filter(stays).cloned().chain(new).collect();
        } else {
            let kept = tags.as_object().cloned().unwrap_or_default().into_iter();
            *tags = kept.filter(|(key, _)| !removed.contains(&&**key)).chain(added).collect();
        }
        Ok(json!({"FailedResourcesMap": {}}))
    }

    pub fn fail_next(&mut self, code: &str, message: &str, leaves_one: bool) {
        self.next_failure = Some((failure(code, message), leaves_one));
    }

    /// Each with its write-only values. Its kind is its type.
    pub fn inventory(&self) -> Vec<Resource> {
        let resource = |((region, type_name, identifier), model): (&Address, &Value)| {
            let arn = model["Arn"].as_str().unwrap_or(identifier);
            Resource::new(type_name, identifier, arn, model.clone())
                .located("cloudcontrolapi", region)
        };
        self.resources.iter().map(resource).collect()
    }
}
