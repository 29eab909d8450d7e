// Generated from schemas/events.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! One function per operation that the events kinds use.

use crate::{Input, Output, Sdk};
use ferrule_api::{
    bind,
    service::{Calling, Client, Failure, Outcome},
};
use serde_json::Value;

impl Client for Sdk {
    fn call<'a>(&'a self, operation: &'a str, input: &'a Value) -> Calling<'a> {
        let input = Input::new(input);
        match operation {
            "CreateConnection" => Box::pin(self.create_connection(input)),
            "DeleteConnection" => Box::pin(self.delete_connection(input)),
            "DescribeConnection" => Box::pin(self.describe_connection(input)),
            "UpdateConnection" => Box::pin(self.update_connection(input)),
            _ => Box::pin(
                async move { Err(Failure::NotSent(format!("{operation} has no binding"))) },
            ),
        }
    }
}

impl Sdk {
    async fn create_connection(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_connection()
            .set_auth_parameters(input.get("authParameters")?)
            .set_authorization_type(input.get("authorizationType")?)
            .set_description(input.get("description")?)
            .set_invocation_connectivity_parameters(input.get("invocationConnectivityParameters")?)
            .set_kms_key_identifier(input.get("kmsKeyIdentifier")?)
            .set_name(input.get("name")?)
            .customize()
            .mutate_request(|request| bind::restore_false(request, CREATE_CONNECTION_FLAGS))
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("connectionArn", &output.connection_arn)
            .with("connectionState", &output.connection_state)
            .with("creationTime", &output.creation_time)
            .with("lastModifiedTime", &output.last_modified_time)
            .reply(&output)
    }

    async fn delete_connection(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_connection()
            .set_name(input.get("name")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("connectionArn", &output.connection_arn)
            .with("connectionState", &output.connection_state)
            .with("creationTime", &output.creation_time)
            .with("lastAuthorizedTime", &output.last_authorized_time)
            .with("lastModifiedTime", &output.last_modified_time)
            .reply(&output)
    }

    async fn describe_connection(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_connection()
            .set_name(input.get("name")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("authParameters", &output.auth_parameters)
            .with("authorizationType", &output.authorization_type)
            .with("connectionArn", &output.connection_arn)
            .with("connectionState", &output.connection_state)
            .with("creationTime", &output.creation_time)
            .with("description", &output.description)
            .with("invocationConnectivityParameters", &output.invocation_connectivity_parameters)
            .with("kmsKeyIdentifier", &output.kms_key_identifier)
            .with("lastAuthorizedTime", &output.last_authorized_time)
            .with("lastModifiedTime", &output.last_modified_time)
            .with("name", &output.name)
            .with("secretArn", &output.secret_arn)
            .with("stateReason", &output.state_reason)
            .reply(&output)
    }

    async fn update_connection(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_connection()
            .set_auth_parameters(input.get("authParameters")?)
            .set_authorization_type(input.get("authorizationType")?)
            .set_description(input.get("description")?)
            .set_invocation_connectivity_parameters(input.get("invocationConnectivityParameters")?)
            .set_kms_key_identifier(input.get("kmsKeyIdentifier")?)
            .set_name(input.get("name")?)
            .customize()
            .mutate_request(|request| bind::restore_false(request, UPDATE_CONNECTION_FLAGS))
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("connectionArn", &output.connection_arn)
            .with("connectionState", &output.connection_state)
            .with("creationTime", &output.creation_time)
            .with("lastAuthorizedTime", &output.last_authorized_time)
            .with("lastModifiedTime", &output.last_modified_time)
            .reply(&output)
    }
}

const CREATE_CONNECTION_FLAGS: &[&str] = &[
    "AuthParameters.InvocationHttpParameters.BodyParameters.IsValueSecret",
    "AuthParameters.InvocationHttpParameters.HeaderParameters.IsValueSecret",
    "AuthParameters.InvocationHttpParameters.QueryStringParameters.IsValueSecret",
    "AuthParameters.OAuthParameters.OAuthHttpParameters.BodyParameters.IsValueSecret",
    "AuthParameters.OAuthParameters.OAuthHttpParameters.HeaderParameters.IsValueSecret",
    "AuthParameters.OAuthParameters.OAuthHttpParameters.QueryStringParameters.IsValueSecret",
];

const UPDATE_CONNECTION_FLAGS: &[&str] = &[
    "AuthParameters.InvocationHttpParameters.BodyParameters.IsValueSecret",
    "AuthParameters.InvocationHttpParameters.HeaderParameters.IsValueSecret",
    "AuthParameters.InvocationHttpParameters.QueryStringParameters.IsValueSecret",
    "AuthParameters.OAuthParameters.OAuthHttpParameters.BodyParameters.IsValueSecret",
    "AuthParameters.OAuthParameters.OAuthHttpParameters.HeaderParameters.IsValueSecret",
    "AuthParameters.OAuthParameters.OAuthHttpParameters.QueryStringParameters.IsValueSecret",
];
