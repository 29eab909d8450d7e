// Generated from schemas/events.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Conversions between JSON and the SDK types that those operations reach.

// Which of these a service needs depends on its shapes.
#![allow(unused_imports)]

use crate::{Input, Output, Sdk};
use aws_sdk_eventbridge::types;
use ferrule_api::{
    bind::{self, Built, FromJson, ToJson},
    service::Failure,
};
use serde_json::Value;

ferrule_api::bind_enums!(Sdk:
    types::ConnectionAuthorizationType,
    types::ConnectionOAuthHttpMethod,
    types::ConnectionState,
);

impl FromJson<Sdk> for types::ConnectionBodyParameter {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_is_value_secret(input.get("isValueSecret")?)
            .set_key(input.get("key")?)
            .set_value(input.get("value")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ConnectionHeaderParameter {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_is_value_secret(input.get("isValueSecret")?)
            .set_key(input.get("key")?)
            .set_value(input.get("value")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ConnectionHttpParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_body_parameters(input.get("bodyParameters")?)
            .set_header_parameters(input.get("headerParameters")?)
            .set_query_string_parameters(input.get("queryStringParameters")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ConnectionQueryStringParameter {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_is_value_secret(input.get("isValueSecret")?)
            .set_key(input.get("key")?)
            .set_value(input.get("value")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ConnectivityResourceConfigurationArn {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_resource_configuration_arn(input.get("resourceConfigurationArn")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ConnectivityResourceParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_resource_parameters(input.get("resourceParameters")?).build().built()
    }
}

impl FromJson<Sdk> for types::CreateConnectionApiKeyAuthRequestParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_api_key_name(input.get("apiKeyName")?)
            .set_api_key_value(input.get("apiKeyValue")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::CreateConnectionAuthRequestParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_api_key_auth_parameters(input.get("apiKeyAuthParameters")?)
            .set_basic_auth_parameters(input.get("basicAuthParameters")?)
            .set_connectivity_parameters(input.get("connectivityParameters")?)
            .set_invocation_http_parameters(input.get("invocationHttpParameters")?)
            .set_o_auth_parameters(input.get("oauthParameters")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::CreateConnectionBasicAuthRequestParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_password(input.get("password")?)
            .set_username(input.get("username")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::CreateConnectionOAuthClientRequestParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_client_id(input.get("clientId")?)
            .set_client_secret(input.get("clientSecret")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::CreateConnectionOAuthRequestParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_authorization_endpoint(input.get("authorizationEndpoint")?)
            .set_client_parameters(input.get("clientParameters")?)
            .set_http_method(input.get("httpMethod")?)
            .set_o_auth_http_parameters(input.get("oauthHttpParameters")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::UpdateConnectionApiKeyAuthRequestParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_api_key_name(input.get("apiKeyName")?)
            .set_api_key_value(input.get("apiKeyValue")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::UpdateConnectionAuthRequestParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_api_key_auth_parameters(input.get("apiKeyAuthParameters")?)
            .set_basic_auth_parameters(input.get("basicAuthParameters")?)
            .set_connectivity_parameters(input.get("connectivityParameters")?)
            .set_invocation_http_parameters(input.get("invocationHttpParameters")?)
            .set_o_auth_parameters(input.get("oauthParameters")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::UpdateConnectionBasicAuthRequestParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_password(input.get("password")?)
            .set_username(input.get("username")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::UpdateConnectionOAuthClientRequestParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_client_id(input.get("clientId")?)
            .set_client_secret(input.get("clientSecret")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::UpdateConnectionOAuthRequestParameters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_authorization_endpoint(input.get("authorizationEndpoint")?)
            .set_client_parameters(input.get("clientParameters")?)
            .set_http_method(input.get("httpMethod")?)
            .set_o_auth_http_parameters(input.get("oauthHttpParameters")?)
            .build()
            .built()
    }
}

impl ToJson<Sdk> for types::ConnectionApiKeyAuthResponseParameters {
    fn to_json(&self) -> Value {
        Output::default().with("apiKeyName", &self.api_key_name).finish()
    }
}

impl ToJson<Sdk> for types::ConnectionAuthResponseParameters {
    fn to_json(&self) -> Value {
        Output::default()
            .with("apiKeyAuthParameters", &self.api_key_auth_parameters)
            .with("basicAuthParameters", &self.basic_auth_parameters)
            .with("connectivityParameters", &self.connectivity_parameters)
            .with("invocationHttpParameters", &self.invocation_http_parameters)
            .with("oauthParameters", &self.o_auth_parameters)
            .finish()
    }
}

impl ToJson<Sdk> for types::ConnectionBasicAuthResponseParameters {
    fn to_json(&self) -> Value {
        Output::default().with("username", &self.username).finish()
    }
}

impl ToJson<Sdk> for types::ConnectionBodyParameter {
    fn to_json(&self) -> Value {
        Output::default()
            .with("isValueSecret", &self.is_value_secret)
            .with("key", &self.key)
            .with("value", &self.value)
            .finish()
    }
}

impl ToJson<Sdk> for types::ConnectionHeaderParameter {
    fn to_json(&self) -> Value {
        Output::default()
            .with("isValueSecret", &self.is_value_secret)
            .with("key", &self.key)
            .with("value", &self.value)
            .finish()
    }
}

impl ToJson<Sdk> for types::ConnectionHttpParameters {
    fn to_json(&self) -> Value {
        Output::default()
            .with("bodyParameters", &self.body_parameters)
            .with("headerParameters", &self.header_parameters)
            .with("queryStringParameters", &self.query_string_parameters)
            .finish()
    }
}

impl ToJson<Sdk> for types::ConnectionOAuthClientResponseParameters {
    fn to_json(&self) -> Value {
        Output::default().with("clientId", &self.client_id).finish()
    }
}

impl ToJson<Sdk> for types::ConnectionOAuthResponseParameters {
    fn to_json(&self) -> Value {
        Output::default()
            .with("authorizationEndpoint", &self.authorization_endpoint)
            .with("clientParameters", &self.client_parameters)
            .with("httpMethod", &self.http_method)
            .with("oauthHttpParameters", &self.o_auth_http_parameters)
            .finish()
    }
}

impl ToJson<Sdk> for types::ConnectionQueryStringParameter {
    fn to_json(&self) -> Value {
        Output::default()
            .with("isValueSecret", &self.is_value_secret)
            .with("key", &self.key)
            .with("value", &self.value)
            .finish()
    }
}

impl ToJson<Sdk> for types::DescribeConnectionConnectivityParameters {
    fn to_json(&self) -> Value {
        Output::default().with("resourceParameters", &self.resource_parameters).finish()
    }
}

impl ToJson<Sdk> for types::DescribeConnectionResourceParameters {
    fn to_json(&self) -> Value {
        Output::default()
            .with("resourceAssociationArn", &self.resource_association_arn)
            .with("resourceConfigurationArn", &self.resource_configuration_arn)
            .finish()
    }
}
