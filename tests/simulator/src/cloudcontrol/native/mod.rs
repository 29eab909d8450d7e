//! Some calls of services that are otherwise simulated only behind Cloud Control, on the same resources.
//!
//! They let the Terraform provider create what Ferrule then adopts. They create and read, and check no value.

mod endpoints;
mod lambda;
mod network;
mod subnet_groups;

use serde_json::Value;

use super::schema::Schema;
use super::{CloudControl, Services};
use crate::error::{AwsError, Outcome};
use crate::json::pruned;
use crate::request::Request;

pub fn is_native(request: &Request) -> bool {
    let nouns = ["CustomerGateway", "DhcpOptions", "PrefixLists", "VpcEndpoint", "VpnGateway"];
    match request.service {
        "ec2" => nouns.iter().any(|noun| request.operation.contains(noun)),
        other => ["elasticache", "lambda", "redshift"].contains(&other),
    }
}

/// The resources of Cloud Control in the request's region.
struct Store<'a> {
    control: &'a mut CloudControl,
    request: &'a Request<'a>,
}

impl CloudControl {
    pub(crate) fn serve_native(&mut self, request: &Request, services: Services) -> Outcome {
        let mut store = Store { control: self, request };
        match request.service {
            "lambda" => store.lambda(),
            "elasticache" | "redshift" => store.subnet_groups(),
            _ if request.operation.contains("VpcEndpoint") => store.endpoints(services),
            _ => store.network(services),
        }
    }
}

impl Store<'_> {
    fn put(&mut self, type_name: &str, model: Value) -> Outcome {
        let model = pruned(model);
        let schema = Schema::of(type_name)?;
        schema.check(&schema.0, &model, "")?;
        let identifier = schema.identifier(&model).unwrap_or_default();
        let address = (self.request.region.to_owned(), type_name.to_owned(), identifier);
        self.control.resources.insert(address, model.clone());
        Ok(model)
    }

    /// `if_absent` is the service's code.
    fn get(&self, type_name: &str, identifier: &str, if_absent: &str) -> Outcome {
        let address = (self.request.region.to_owned(), type_name.to_owned(), identifier.to_owned());
        let status = if self.request.service == "ec2" { 400 } else { 404 };
        let absent = || AwsError::new(status, if_absent, format!("{identifier} does not exist"));
        self.control.resources.get(&address).cloned().ok_or_else(absent)
    }

    fn all<'s>(&'s self, type_name: &'s str) -> impl Iterator<Item = &'s Value> {
        let all = self.control.resources.iter();
        all.filter(move |((region, own, _), _)| region == self.request.region && own == type_name)
            .map(|(_, model)| model)
    }
}
