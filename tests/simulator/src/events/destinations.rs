//! API destinations. They have no state of their own: it follows their connection.

use serde_json::{Value, json};

use super::{Events, already_exists, not_found, with_prefix};
use crate::error::{AwsError, Outcome};
use crate::json::{copy, merge, pick, text};
use crate::lifecycle::Record;
use crate::random;
use crate::request::{Request, timestamp};

const RATE_LIMIT: &str = "InvocationRateLimitPerSecond";
const DEFAULT_RATE_LIMIT: i64 = 300;

impl Events {
    pub(super) fn create_destination(&mut self, request: &Request) -> Outcome {
        let name = request.text("Name");
        self.check_connection(request, "create")?;
        if self.destinations.contains_key(name) {
            return Err(already_exists(format!(
                "Failed to create the api-destination(s). An api-destination with name '{name}' already exists."
            )));
        }
        let mut fields = json!({
            "ApiDestinationArn": request.arn(&format!("api-destination/{name}/{}", random::uuid())),
            "CreationTime": timestamp(),
        });
        merge(&mut fields, request.input);
        Ok(self.store_destination(name, fields))
    }

    pub(super) fn describe_destination(&self, request: &Request) -> Outcome {
        Ok(self.destination_view(self.destination(request, "describe")?))
    }

    pub(super) fn update_destination(&mut self, request: &Request) -> Outcome {
        let mut fields = self.destination(request, "update")?.clone();
        self.check_connection(request, "update")?;
        copy(&mut fields, request.input, &["ConnectionArn", "InvocationEndpoint", "HttpMethod"]);
        request.update_or_reset(&mut fields, &["Description", RATE_LIMIT]);
        Ok(self.store_destination(request.text("Name"), fields))
    }

    pub(super) fn delete_destination(&mut self, request: &Request) -> Outcome {
        self.destination(request, "delete")?;
        self.destinations.remove(request.text("Name"));
        Ok(json!({}))
    }

    pub(super) fn list_destinations(&self, request: &Request) -> Outcome {
        let matching = with_prefix(request, &self.destinations)
            .filter(|(_, fields)| request.admits("ConnectionArn", text(&fields["ConnectionArn"])));
        request.page("ApiDestinations", matching, |fields| {
            let mut row = self.destination_view(fields);
            row["Description"] = Value::Null;
            row
        })
    }

    /// A destination whose connection was deleted stays ACTIVE, with a dangling ARN.
    pub(super) fn destination_view(&self, fields: &Value) -> Value {
        let broken =
            self.connection_by_arn(text(&fields["ConnectionArn"])).is_some_and(|connection| {
                connection.life.is_in(&["DEAUTHORIZING", "DEAUTHORIZED", "FAILED_CONNECTIVITY"])
            });
        let mut view = fields.clone();
        view["ApiDestinationState"] = Value::from(if broken { "INACTIVE" } else { "ACTIVE" });
        view
    }

    fn store_destination(&mut self, name: &str, mut fields: Value) -> Value {
        if fields[RATE_LIMIT].is_null() {
            fields[RATE_LIMIT] = Value::from(DEFAULT_RATE_LIMIT);
        }
        fields["LastModifiedTime"] = Value::from(timestamp());
        let view = self.destination_view(&fields);
        self.destinations.insert(name.to_owned(), fields);
        pick(
            &view,
            &["ApiDestinationArn", "ApiDestinationState", "CreationTime", "LastModifiedTime"],
        )
    }

    fn destination(&self, request: &Request, verb: &str) -> Result<&Value, AwsError> {
        let name = request.text("Name");
        self.destinations.get(name).ok_or_else(|| {
            not_found(format!("Failed to {verb} the api-destination(s). An api-destination '{name}' does not exist."))
        })
    }

    fn connection_by_arn(&self, arn: &str) -> Option<&Record> {
        let connection = self.connections.get(arn.split('/').nth(1)?)?;
        (text(&connection.fields["ConnectionArn"]) == arn).then_some(connection)
    }

    fn check_connection(&self, request: &Request, verb: &str) -> Result<(), AwsError> {
        match request.optional("ConnectionArn") {
            Some(arn) if self.connection_by_arn(arn).is_none() => Err(not_found(format!(
                "Failed to {verb} the api-destination(s). Connection '{arn}' does not exist."
            ))),
            _ => Ok(()),
        }
    }
}
