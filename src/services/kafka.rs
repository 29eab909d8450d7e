//! MSK's kinds.

mod inheritance;

use super::{
    Around, Hooks, Obstacle,
    ec2::{links_of, routes_of},
    items, text,
};
use crate::plan::Step;
use inheritance::Brokers;
use serde_json::Value;

pub struct Cluster;
pub struct Topic;

impl Hooks for Cluster {
    /// Clients outside the VPC reach the brokers only through these.
    fn needs(&self, cluster: &Value) -> Vec<String> {
        let brokers = &cluster["brokerNodeGroupInfo"];
        let is_public =
            brokers["connectivityInfo"]["publicAccess"]["type"] == "SERVICE_PROVIDED_EIPS";
        items(&brokers["clientSubnets"]).map(if is_public { routes_of } else { links_of }).collect()
    }
}

impl Hooks for Topic {
    /// AWS does not promise to keep the settings that an update omits, so undeclared ones go back
    /// with it. It also shows inherited settings among the topic's own, and those must stay out.
    fn refine(&self, step: &mut Step, topic: &Value, around: &Around) -> Result<(), Obstacle> {
        let configs = step.request.get_mut("configs").and_then(Value::as_object_mut);
        let Some(configs) = configs.filter(|_| around.exists) else {
            return Ok(());
        };
        let brokers = Brokers::of(&topic["cluster"], topic["serverProperties"].as_str())
            .ok_or_else(|| {
                Obstacle::Wait("AWS has not shown which settings the topic inherits".into())
            })?;
        let is_tiered = topic["configs"]["remote.storage.enable"] == "true";
        let mut unknown = Vec::new();
        configs.retain(|key, value| {
            let declared = &around.desired["configs"][key.as_str()];
            match brokers.pass_on(key, text(value)) {
                // MSK makes a tiered topic set this itself.
                Some(_) if is_tiered && key == "retention.ms" => true,
                // A declared setting has another value here only if its changes are ignored.
                Some(is_inherited) => *declared == *value || !is_inherited,
                None => {
                    unknown.extend(declared.is_null().then(|| key.clone()));
                    true
                }
            }
        });
        if unknown.is_empty() {
            return Ok(());
        }
        Err(Obstacle::Refusal(format!(
            "configs: AWS does not say whether the topic inherits {}, so an update could pin or \
             reset that; declare it in configs",
            unknown.join(", ")
        )))
    }
}
