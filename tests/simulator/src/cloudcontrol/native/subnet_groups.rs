//! The subnet groups of ElastiCache and Redshift.

use serde_json::{Value, json};

use super::Store;
use crate::error::Outcome;
use crate::json::items;

impl Store<'_> {
    pub(super) fn subnet_groups(&mut self) -> Outcome {
        let (request, input) = (self.request, self.request.input);
        let (type_name, noun, description) = match request.service {
            "elasticache" => {
                ("AWS::ElastiCache::SubnetGroup", "CacheSubnetGroup", "CacheSubnetGroupDescription")
            }
            _ => ("AWS::Redshift::ClusterSubnetGroup", "ClusterSubnetGroup", "Description"),
        };
        let (name, absent) = (format!("{noun}Name"), format!("{noun}NotFoundFault"));
        let view = |model: Value| {
            let subnets =
                items(&model["SubnetIds"]).iter().map(|id| json!({ "SubnetIdentifier": id }));
            let mut view = json!({ &name: model[&name], description: model["Description"], "Subnets": Value::from_iter(subnets) });
            match request.service {
                "elasticache" => {
                    view["ARN"] =
                        request.arn(&format!("subnetgroup:{}", request.text(&name))).into()
                }
                _ => view["Tags"] = model["Tags"].clone(),
            }
            view
        };
        match request.operation.split_once(noun) {
            Some(("Create", "")) => {
                let model = json!({ &name: input[&name], "Description": input[description], "SubnetIds": input["SubnetIds"], "Tags": input["Tags"] });
                Ok(json!({ noun: view(self.put(type_name, model)?) }))
            }
            Some(("Describe", "s")) => Ok(
                json!({ format!("{noun}s"): [view(self.get(type_name, request.text(&name), &absent)?)] }),
            ),
            _ if request.operation == "ListTagsForResource" => {
                let name = request.text("ResourceName").rsplit(':').next().unwrap_or_default();
                Ok(json!({ "TagList": self.get(type_name, name, &absent)?["Tags"] }))
            }
            _ => Err(request.unsupported()),
        }
    }
}
