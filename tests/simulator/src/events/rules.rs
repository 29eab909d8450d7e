//! Rules. PutRule both creates and overwrites, without a word about which it did.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::buses::Bus;
use super::expressions::{check_pattern, check_schedule};
use super::tags::Tags;
use super::{DEFAULT_BUS, Events, not_found, refuse_if, with_prefix};
use crate::error::{AwsError, Outcome};
use crate::json::{is_true, replace, text};
use crate::request::Request;

#[derive(Clone)]
pub(super) struct Rule {
    pub fields: Value,
    pub targets: BTreeMap<String, Value>,
    pub tags: Tags,
}

impl Rule {
    pub fn new(request: &Request, bus: &Bus, name: &str) -> Self {
        let bus_name = text(&bus.fields["Name"]);
        let path = if bus_name == DEFAULT_BUS {
            format!("rule/{name}")
        } else {
            format!("rule/{bus_name}/{name}")
        };
        let fields = json!({
            "Name": name,
            "Arn": request.arn(&path),
            "EventBusName": bus_name,
            "State": "ENABLED",
            "CreatedBy": request.options.account,
        });
        Self { fields, targets: BTreeMap::new(), tags: Tags::default() }
    }

    pub fn is_managed(&self) -> bool {
        self.fields["ManagedBy"].is_string()
    }

    pub fn refuse_if_managed(&self) -> Result<(), AwsError> {
        if self.is_managed() {
            let message = format!("{} is a managed rule.", text(&self.fields["Name"]));
            return Err(AwsError::new(400, "ManagedRuleException", message));
        }
        Ok(())
    }

    pub fn truth(&self) -> Value {
        let mut truth = self.fields.clone();
        truth["Targets"] = Value::Array(self.targets.values().cloned().collect());
        truth["Tags"] = self.tags.list();
        truth
    }
}

impl Bus {
    pub fn rule(&mut self, name: &str) -> Result<&mut Rule, AwsError> {
        let bus = text(&self.fields["Name"]);
        self.rules
            .get_mut(name)
            .ok_or_else(|| not_found(format!("Rule {name} does not exist on EventBus {bus}.")))
    }
}

impl Events {
    pub(super) fn put_rule(&mut self, request: &Request) -> Outcome {
        let name = request.text("Name");
        let bus = self.bus(request, "EventBusName")?;
        let pattern = check_pattern(request)?;
        match request.optional("ScheduleExpression") {
            Some(schedule) => {
                check_schedule(schedule)?;
                refuse_if(
                    text(&bus.fields["Name"]) != DEFAULT_BUS,
                    "ScheduleExpression is supported only on the default event bus.",
                )?;
            }
            None => refuse_if(
                pattern.is_null(),
                "Parameter(s) EventPattern or ScheduleExpression must be specified.",
            )?,
        }
        // Tags count only when the rule is new.
        if !bus.rules.contains_key(name) {
            let mut rule = Rule::new(request, bus, name);
            rule.tags.add(&request.input["Tags"])?;
            bus.rules.insert(name.to_owned(), rule);
        }
        let rule = bus.rule(name)?;
        rule.refuse_if_managed()?;
        replace(&mut rule.fields, request.input, &["ScheduleExpression", "Description", "RoleArn"]);
        rule.fields["EventPattern"] = pattern;
        rule.fields["State"] = Value::from(request.optional("State").unwrap_or("ENABLED"));
        Ok(json!({ "RuleArn": rule.fields["Arn"] }))
    }

    pub(super) fn describe_rule(&mut self, request: &Request) -> Outcome {
        Ok(self.rule(request, "Name")?.fields.clone())
    }

    pub(super) fn switch_rule(&mut self, request: &Request, state: &str) -> Outcome {
        let rule = self.rule(request, "Name")?;
        rule.refuse_if_managed()?;
        rule.fields["State"] = Value::from(state);
        Ok(json!({}))
    }

    /// Succeeds for a rule that does not exist, as long as its bus does.
    pub(super) fn delete_rule(&mut self, request: &Request) -> Outcome {
        let name = request.text("Name");
        let bus = self.bus(request, "EventBusName")?;
        if let Some(rule) = bus.rules.get(name) {
            if !is_true(&request.input["Force"]) {
                rule.refuse_if_managed()?;
            }
            refuse_if(!rule.targets.is_empty(), "Rule can't be deleted since it has targets.")?;
        }
        bus.rules.remove(name);
        Ok(json!({}))
    }

    pub(super) fn list_rules(&mut self, request: &Request) -> Outcome {
        let bus = self.bus(request, "EventBusName")?;
        request.page("Rules", with_prefix(request, &bus.rules), |rule| {
            let mut row = rule.fields.clone();
            row["CreatedBy"] = Value::Null;
            row
        })
    }

    pub(super) fn rule(&mut self, request: &Request, member: &str) -> Result<&mut Rule, AwsError> {
        self.bus(request, "EventBusName")?.rule(request.text(member))
    }
}
