//! ECS's task definitions in one region. Each revision has tags of its own.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::error::{AwsError, Outcome};
use crate::json::{items, text, with_defaults, without};
use crate::request::{Request, timestamp};
use crate::tag_set::TagSet;
use crate::world::Resource;

#[derive(Clone, Default)]
pub struct Ecs {
    /// By family, oldest first. A number is never used again.
    families: BTreeMap<String, Vec<Revision>>,
}

#[derive(Clone)]
struct Revision {
    fields: Value,
    tags: TagSet,
}

impl Revision {
    fn is_active(&self) -> bool {
        self.fields["status"] == "ACTIVE"
    }

    fn reply(&self, with_tags: bool) -> Value {
        let tags = self.tags.entries().iter().filter(|_| with_tags);
        let tags = Vec::from_iter(tags.map(|(key, value)| json!({ "key": key, "value": value })));
        json!({ "taskDefinition": self.fields, "tags": tags })
    }
}

impl Ecs {
    pub fn serve(&mut self, request: &Request) -> Outcome {
        match request.operation {
            "RegisterTaskDefinition" => self.register(request),
            "DescribeTaskDefinition" => {
                Ok(self.named(request.text("taskDefinition"))?.reply(request.has("include")))
            }
            "DeregisterTaskDefinition" => {
                let name = request.text("taskDefinition");
                refuse_if(!name.contains(':'), "Revision is missing")?;
                let revision = self.named(name)?;
                revision.fields["status"] = "INACTIVE".into();
                Ok(json!({ "taskDefinition": revision.fields }))
            }
            // A prefix is enough for a match, which is the worse of the two readings of the reference.
            "ListTaskDefinitions" => {
                let active = self.active().filter(|one| {
                    text(&one.fields["family"]).starts_with(request.text("familyPrefix"))
                });
                let arns =
                    BTreeSet::from_iter(active.map(|one| text(&one.fields["taskDefinitionArn"])));
                request.page(
                    "taskDefinitionArns",
                    arns.into_iter().map(|arn| (arn, arn)),
                    Value::from,
                )
            }
            "ListTaskDefinitionFamilies" => {
                let names =
                    BTreeSet::from_iter(self.active().map(|one| text(&one.fields["family"])));
                request.page("families", names.into_iter().map(|name| (name, name)), Value::from)
            }
            "TagResource" => self.named(request.text("resourceArn"))?.tags.add(request, "tags"),
            "UntagResource" => {
                self.named(request.text("resourceArn"))?.tags.remove(request, "tagKeys")
            }
            _ => Err(request.unsupported()),
        }
    }

    /// Each family that has an active revision, as its latest.
    pub fn inventory(&self) -> Vec<Resource> {
        let resource = |(family, revisions): (&String, &Vec<Revision>)| {
            let latest = revisions.iter().rfind(|one| one.is_active())?;
            let (arn, _) = text(&latest.fields["taskDefinitionArn"]).rsplit_once(':')?;
            let state = with_defaults(&latest.fields, json!({ "tags": latest.tags.entries() }));
            Some(Resource::new("TaskDefinition", family, arn, state))
        };
        self.families.iter().filter_map(resource).collect()
    }

    fn active(&self) -> impl Iterator<Item = &Revision> {
        self.families.values().flatten().filter(|one| one.is_active())
    }

    /// A family alone stands for its latest active revision.
    fn named(&mut self, given: &str) -> Result<&mut Revision, AwsError> {
        let name = given.rsplit('/').next().unwrap_or(given);
        let (family, number) = name.split_once(':').unwrap_or((name, ""));
        let is_it = |one: &&mut Revision| match number {
            "" => one.is_active(),
            _ => one.fields["revision"].as_u64() == number.parse().ok(),
        };
        let found = self.families.get_mut(family).and_then(|all| all.iter_mut().rfind(is_it));
        found.ok_or_else(|| {
            AwsError::new(400, "ClientException", "Unable to describe task definition.")
        })
    }

    fn register(&mut self, request: &Request) -> Outcome {
        let (family, tags) = (request.text("family"), TagSet::given(request, "tags")?);
        let containers = items(&request.input["containerDefinitions"]).iter();
        let containers =
            containers.map(|one| container(request, one)).collect::<Result<Vec<_>, _>>()?;
        let is_essential = |one: &Value| one["essential"] == true;
        refuse_if(
            !containers.iter().any(is_essential),
            "Task definition doesn't have any essential container.",
        )?;
        let revisions = self.families.entry(family.to_owned()).or_default();
        let number = revisions.len() + 1;
        let own = json!({
            "taskDefinitionArn": request.arn(&format!("task-definition/{family}:{number}")),
            "revision": number,
            "status": "ACTIVE",
            "volumes": [],
            "placementConstraints": [],
            "compatibilities": ["EC2"],
            "registeredAt": timestamp(),
        });
        let mut fields = with_defaults(&without(request.input.clone(), &["tags"]), own);
        fields["containerDefinitions"] = containers.into();
        Ok(revisions.push_mut(Revision { fields, tags }).reply(true))
    }
}

/// With what ECS fills in, and its environment in another order.
fn container(request: &Request, given: &Value) -> Outcome {
    let has_memory = request.has("memory")
        || ["memory", "memoryReservation"].iter().any(|member| given[member].is_number());
    refuse_if(!has_memory, "At least one of 'memory' or 'memoryReservation' must be specified.")?;
    refuse_if(given["image"].is_null(), "Container.image should not be null or empty.")?;
    let defaults = json!({ "cpu": 0, "essential": true, "mountPoints": [], "volumesFrom": [], "systemControls": [] });
    let mut container = with_defaults(given, defaults);
    container["environment"] = items(&given["environment"]).iter().rev().cloned().collect();
    let shares_ports = ["awsvpc", "host"].contains(&request.text("networkMode"));
    let mapping = |given: &Value| {
        let host_port = if shares_ports { given["containerPort"].clone() } else { 0.into() };
        with_defaults(given, json!({ "protocol": "tcp", "hostPort": host_port }))
    };
    container["portMappings"] = items(&given["portMappings"]).iter().map(mapping).collect();
    if given["healthCheck"].is_object() {
        let defaults = json!({ "interval": 30, "timeout": 5, "retries": 3 });
        container["healthCheck"] = with_defaults(&given["healthCheck"], defaults);
    }
    Ok(container)
}

fn refuse_if(broken: bool, message: &str) -> Result<(), AwsError> {
    if broken { Err(AwsError::new(400, "ClientException", message)) } else { Ok(()) }
}
