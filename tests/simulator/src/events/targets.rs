//! The targets of a rule. Bad input fails the whole call; only an injected fault fails single items.

use serde_json::{Value, json};

use super::buses::check_dead_letter_queue;
use super::{Events, invalid, limit_exceeded, refuse_if};
use crate::arn::Arn;
use crate::error::{AwsError, Outcome};
use crate::json::{is_true, items, strings, text};
use crate::request::Request;

const MAX_PER_RULE: usize = 5;
const MAX_PER_CALL: usize = 10;
const SERVICES_NEEDING_A_ROLE: &[&str] =
    &["codebuild", "codepipeline", "ecs", "events", "kinesis", "states"];

impl Events {
    pub(super) fn put_targets(&mut self, request: &Request) -> Outcome {
        let given = items(&request.input["Targets"]);
        refuse_if(given.len() > MAX_PER_CALL, "At most 10 targets can be put in one call.")?;
        let rule = self.rule(request, "Rule")?;
        rule.refuse_if_managed()?;
        let mut targets = rule.targets.clone();
        for (index, sent) in given.iter().enumerate() {
            let id = text(&sent["Id"]);
            let repeated = given[..index].iter().any(|earlier| earlier["Id"] == sent["Id"]);
            refuse_if(repeated, &format!("Target id {id} is given more than once."))?;
            let mut target = sent.clone();
            if let Some(old) = targets.get(id)
                && is_foreign_bus(request, sent)
                && old["Arn"] == sent["Arn"]
                && sent["RoleArn"].is_null()
            {
                target["RoleArn"] = old["RoleArn"].clone();
            }
            check_target(request, &target)?;
            if target["EcsParameters"].is_object() && target["EcsParameters"]["TaskCount"].is_null()
            {
                target["EcsParameters"]["TaskCount"] = json!(1);
            }
            targets.insert(id.to_owned(), target);
        }
        if targets.len() > MAX_PER_RULE {
            return Err(limit_exceeded());
        }
        rule.targets = targets;
        Ok(no_failures())
    }

    pub(super) fn remove_targets(&mut self, request: &Request) -> Outcome {
        let ids = strings(&request.input["Ids"]);
        refuse_if(ids.len() > MAX_PER_CALL, "At most 10 targets can be removed in one call.")?;
        let rule = self.rule(request, "Rule")?;
        if !is_true(&request.input["Force"]) {
            rule.refuse_if_managed()?;
        }
        for id in ids {
            rule.targets.remove(id);
        }
        Ok(no_failures())
    }

    pub(super) fn list_targets(&mut self, request: &Request) -> Outcome {
        request.page("Targets", self.rule(request, "Rule")?.targets.iter(), Value::clone)
    }

    pub(super) fn list_rule_names_by_target(&mut self, request: &Request) -> Outcome {
        let bus = self.bus(request, "EventBusName")?;
        let matching = bus.rules.iter().filter(|(_, rule)| {
            rule.targets.values().any(|target| target["Arn"] == request.input["TargetArn"])
        });
        request.page("RuleNames", matching, |rule| rule.fields["Name"].clone())
    }
}

fn no_failures() -> Value {
    json!({ "FailedEntryCount": 0, "FailedEntries": [] })
}

fn is_foreign_bus(request: &Request, target: &Value) -> bool {
    Arn::parse(text(&target["Arn"])).is_some_and(|arn| {
        arn.resource.starts_with("event-bus/") && arn.account != request.options.account
    })
}

fn check_target(request: &Request, target: &Value) -> Result<(), AwsError> {
    let (id, arn) = (text(&target["Id"]), text(&target["Arn"]));
    let parts = Arn::parse(arn).ok_or_else(|| {
        invalid(format!(
            "Parameter {arn} is not valid. Reason: Provided Arn is not in correct format."
        ))
    })?;
    refuse_if(
        SERVICES_NEEDING_A_ROLE.contains(&parts.service) && target["RoleArn"].is_null(),
        &format!("RoleArn is required for target {arn}."),
    )?;
    check_dead_letter_queue(target)?;

    let inputs = ["Input", "InputPath", "InputTransformer"]
        .into_iter()
        .filter_map(|member| target.get(member))
        .count();
    refuse_if(
        inputs > 1,
        &format!(
            "Only one of Input, InputPath, or InputTransformer must be provided for target {id}."
        ),
    )?;
    refuse_if(
        inputs > 0 && is_foreign_bus(request, target),
        &format!("Modifying the input for target {id} is not supported."),
    )?;
    refuse_if(
        target["Input"].as_str().is_some_and(|input| input.parse::<Value>().is_err()),
        &format!("JSON syntax error in input for target {id}."),
    )?;

    let transformer = &target["InputTransformer"];
    let mapped =
        transformer["InputPathsMap"].as_object().into_iter().flatten().map(|(_, path)| path);
    for path in mapped.chain(target.get("InputPath")).map(text) {
        refuse_if(
            !path.starts_with('$') || path.contains("['"),
            &format!("The JSON path {path} for target {id} is not in dot notation."),
        )?;
    }
    for name in placeholders(text(&transformer["InputTemplate"])) {
        refuse_if(
            transformer["InputPathsMap"][name].is_null() && !name.starts_with("aws.events."),
            &format!("InputTemplate for target {id} contains invalid placeholder {name}."),
        )?;
    }
    Ok(())
}

fn placeholders(template: &str) -> impl Iterator<Item = &str> {
    template
        .split('<')
        .skip(1)
        .filter_map(|rest| rest.split_once('>').map(|(name, _)| name))
        .filter(|name| {
            !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
        })
}
