//! ECS's kinds.

use super::{Hooks, Obstacle, Related, items_mut, text};
use ferrule_api::{descriptor::TAGS, path};
use ferrule_core::plan::{Desired, Step};
use serde_json::Value;

pub struct TaskDefinition;

impl Hooks for TaskDefinition {
    fn tidy_desired(&self, definition: &mut Value) -> Vec<String> {
        // AWS takes `1 vCPU` and `2 GB`, and shows them in 1,024ths.
        for (field, unit) in [("cpu", "vcpu"), ("memory", "gb")] {
            let given = text(&definition[field]).to_lowercase();
            let count = given.strip_suffix(unit).and_then(|count| count.trim().parse::<f64>().ok());
            count.inspect(|count| definition[field] = (count * 1024.0).to_string().into());
        }
        // AWS fills the protocol in, and it tells two mappings apart.
        for mapping in port_mappings(definition).filter(|mapping| mapping["protocol"].is_null()) {
            mapping["protocol"] = "tcp".into();
        }
        Vec::new()
    }

    fn arn_resource(&self, definition: &Value) -> Option<String> {
        definition.get("taskDefinitionArn")?;
        Some(format!("task-definition/{}", text(&definition["family"])))
    }

    /// The latest revision has the owner tags, so it goes last. No other family's may be among them.
    fn tidy_details(&self, definition: &mut Value) {
        let (own, latest) =
            (format!("{}:", text(&definition["arn"])), definition["taskDefinitionArn"].clone());
        if let Some(Value::Array(revisions)) = definition.get_mut("earlierRevisions") {
            revisions.retain(|arn| text(arn).starts_with(&own) && *arn != latest);
        }
    }

    /// In these modes AWS repeats the container's port as the host's.
    fn adjust_comparison(
        &self,
        desired: &mut Desired,
        definition: &mut Value,
        _: &Related,
    ) -> Result<(), Obstacle> {
        if ["awsvpc", "host"].contains(&text(&definition["networkMode"])) {
            for mapping in port_mappings(&mut desired.values).chain(port_mappings(definition)) {
                if mapping["hostPort"] == mapping["containerPort"] {
                    path::take(mapping, "hostPort");
                }
            }
        }
        Ok(())
    }

    /// Each revision has tags of its own, so those that others have added are passed on.
    fn refine(&self, step: &mut Step, definition: &Value, _: &Related) -> Result<(), Obstacle> {
        if step.call.operation == "RegisterTaskDefinition" {
            for (key, value) in definition[TAGS].as_object().into_iter().flatten() {
                if step.request[TAGS][key].is_null() && !key.starts_with("aws:") {
                    step.request[TAGS][key] = value.clone();
                }
            }
        }
        Ok(())
    }
}

fn port_mappings(definition: &mut Value) -> impl Iterator<Item = &mut Value> {
    items_mut(definition, "containerDefinitions").flat_map(|one| items_mut(one, "portMappings"))
}
