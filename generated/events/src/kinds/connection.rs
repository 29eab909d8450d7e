// Generated from schemas/events.connection.hcl by `cargo xtask codegen`. Do not edit.
//! `spec.forProvider` and `status.atProvider` of events.Connection.

use ferrule_api::service::{KindEntry, through};

pub const KIND: KindEntry = KindEntry {
    name: "Connection",
    plural: "connections",
    descriptor: include_str!("connection.json"),
    for_provider: through::<ForProvider>,
    at_provider: through::<AtProvider>,
};

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ForProvider {
    #[serde(rename = "region", skip_serializing_if = "Option::is_none")]
    pub region: Option<String>,
    #[serde(rename = "authParameters", skip_serializing_if = "Option::is_none")]
    pub auth_parameters: Option<AuthParameters>,
    #[serde(rename = "authorizationType", skip_serializing_if = "Option::is_none")]
    pub authorization_type: Option<String>,
    #[serde(rename = "description", skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(rename = "invocationConnectivityParameters", skip_serializing_if = "Option::is_none")]
    pub invocation_connectivity_parameters: Option<InvocationConnectivityParameters>,
    #[serde(rename = "kmsKeyIdentifier", skip_serializing_if = "Option::is_none")]
    pub kms_key_identifier: Option<String>,
    #[serde(rename = "kmsKeyIdentifierRef", skip_serializing_if = "Option::is_none")]
    pub kms_key_identifier_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "kmsKeyIdentifierSelector", skip_serializing_if = "Option::is_none")]
    pub kms_key_identifier_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AuthParameters {
    #[serde(rename = "apiKeyAuthParameters", skip_serializing_if = "Option::is_none")]
    pub api_key_auth_parameters: Option<AuthParametersApiKeyAuthParameters>,
    #[serde(rename = "basicAuthParameters", skip_serializing_if = "Option::is_none")]
    pub basic_auth_parameters: Option<AuthParametersBasicAuthParameters>,
    #[serde(rename = "connectivityParameters", skip_serializing_if = "Option::is_none")]
    pub connectivity_parameters: Option<AuthParametersConnectivityParameters>,
    #[serde(rename = "invocationHttpParameters", skip_serializing_if = "Option::is_none")]
    pub invocation_http_parameters: Option<AuthParametersInvocationHttpParameters>,
    #[serde(rename = "oauthParameters", skip_serializing_if = "Option::is_none")]
    pub oauth_parameters: Option<AuthParametersOauthParameters>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AuthParametersApiKeyAuthParameters {
    #[serde(rename = "apiKeyName", skip_serializing_if = "Option::is_none")]
    pub api_key_name: Option<String>,
    #[serde(rename = "apiKeyValueSecretRef", skip_serializing_if = "Option::is_none")]
    pub api_key_value_secret_ref: Option<ferrule_api::envelope::CredentialRef>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AuthParametersBasicAuthParameters {
    #[serde(rename = "passwordSecretRef", skip_serializing_if = "Option::is_none")]
    pub password_secret_ref: Option<ferrule_api::envelope::CredentialRef>,
    #[serde(rename = "username", skip_serializing_if = "Option::is_none")]
    pub username: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AuthParametersConnectivityParameters {
    #[serde(rename = "resourceParameters", skip_serializing_if = "Option::is_none")]
    pub resource_parameters: Option<AuthParametersConnectivityParametersResourceParameters>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AuthParametersConnectivityParametersResourceParameters {
    #[serde(rename = "resourceConfigurationArn", skip_serializing_if = "Option::is_none")]
    pub resource_configuration_arn: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AuthParametersInvocationHttpParameters {
    #[serde(rename = "bodyParameters", skip_serializing_if = "Option::is_none")]
    pub body_parameters: Option<Vec<AuthParametersInvocationHttpParametersBodyParameters>>,
    #[serde(rename = "headerParameters", skip_serializing_if = "Option::is_none")]
    pub header_parameters: Option<Vec<AuthParametersInvocationHttpParametersHeaderParameters>>,
    #[serde(rename = "queryStringParameters", skip_serializing_if = "Option::is_none")]
    pub query_string_parameters:
        Option<Vec<AuthParametersInvocationHttpParametersQueryStringParameters>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AuthParametersInvocationHttpParametersBodyParameters {
    #[serde(rename = "isValueSecret", skip_serializing_if = "Option::is_none")]
    pub is_value_secret: Option<bool>,
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    #[serde(rename = "valueSecretRef", skip_serializing_if = "Option::is_none")]
    pub value_secret_ref: Option<ferrule_api::envelope::CredentialRef>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AuthParametersInvocationHttpParametersHeaderParameters {
    #[serde(rename = "isValueSecret", skip_serializing_if = "Option::is_none")]
    pub is_value_secret: Option<bool>,
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    #[serde(rename = "valueSecretRef", skip_serializing_if = "Option::is_none")]
    pub value_secret_ref: Option<ferrule_api::envelope::CredentialRef>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AuthParametersInvocationHttpParametersQueryStringParameters {
    #[serde(rename = "isValueSecret", skip_serializing_if = "Option::is_none")]
    pub is_value_secret: Option<bool>,
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    #[serde(rename = "valueSecretRef", skip_serializing_if = "Option::is_none")]
    pub value_secret_ref: Option<ferrule_api::envelope::CredentialRef>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AuthParametersOauthParameters {
    #[serde(rename = "authorizationEndpoint", skip_serializing_if = "Option::is_none")]
    pub authorization_endpoint: Option<String>,
    #[serde(rename = "clientParameters", skip_serializing_if = "Option::is_none")]
    pub client_parameters: Option<AuthParametersOauthParametersClientParameters>,
    #[serde(rename = "httpMethod", skip_serializing_if = "Option::is_none")]
    pub http_method: Option<String>,
    #[serde(rename = "oauthHttpParameters", skip_serializing_if = "Option::is_none")]
    pub oauth_http_parameters: Option<AuthParametersOauthParametersOauthHttpParameters>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AuthParametersOauthParametersClientParameters {
    #[serde(rename = "clientId", skip_serializing_if = "Option::is_none")]
    pub client_id: Option<String>,
    #[serde(rename = "clientSecretSecretRef", skip_serializing_if = "Option::is_none")]
    pub client_secret_secret_ref: Option<ferrule_api::envelope::CredentialRef>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AuthParametersOauthParametersOauthHttpParameters {
    #[serde(rename = "bodyParameters", skip_serializing_if = "Option::is_none")]
    pub body_parameters:
        Option<Vec<AuthParametersOauthParametersOauthHttpParametersBodyParameters>>,
    #[serde(rename = "headerParameters", skip_serializing_if = "Option::is_none")]
    pub header_parameters:
        Option<Vec<AuthParametersOauthParametersOauthHttpParametersHeaderParameters>>,
    #[serde(rename = "queryStringParameters", skip_serializing_if = "Option::is_none")]
    pub query_string_parameters:
        Option<Vec<AuthParametersOauthParametersOauthHttpParametersQueryStringParameters>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AuthParametersOauthParametersOauthHttpParametersBodyParameters {
    #[serde(rename = "isValueSecret", skip_serializing_if = "Option::is_none")]
    pub is_value_secret: Option<bool>,
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    #[serde(rename = "valueSecretRef", skip_serializing_if = "Option::is_none")]
    pub value_secret_ref: Option<ferrule_api::envelope::CredentialRef>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AuthParametersOauthParametersOauthHttpParametersHeaderParameters {
    #[serde(rename = "isValueSecret", skip_serializing_if = "Option::is_none")]
    pub is_value_secret: Option<bool>,
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    #[serde(rename = "valueSecretRef", skip_serializing_if = "Option::is_none")]
    pub value_secret_ref: Option<ferrule_api::envelope::CredentialRef>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AuthParametersOauthParametersOauthHttpParametersQueryStringParameters {
    #[serde(rename = "isValueSecret", skip_serializing_if = "Option::is_none")]
    pub is_value_secret: Option<bool>,
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    #[serde(rename = "valueSecretRef", skip_serializing_if = "Option::is_none")]
    pub value_secret_ref: Option<ferrule_api::envelope::CredentialRef>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InvocationConnectivityParameters {
    #[serde(rename = "resourceParameters", skip_serializing_if = "Option::is_none")]
    pub resource_parameters: Option<InvocationConnectivityParametersResourceParameters>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InvocationConnectivityParametersResourceParameters {
    #[serde(rename = "resourceConfigurationArn", skip_serializing_if = "Option::is_none")]
    pub resource_configuration_arn: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct AtProvider {
    #[serde(rename = "arn", skip_serializing_if = "Option::is_none")]
    pub arn: Option<String>,
    #[serde(rename = "authParameters", skip_serializing_if = "Option::is_none")]
    pub auth_parameters: Option<ObservedAuthParameters>,
    #[serde(rename = "authorizationType", skip_serializing_if = "Option::is_none")]
    pub authorization_type: Option<String>,
    #[serde(rename = "connectionArn", skip_serializing_if = "Option::is_none")]
    pub connection_arn: Option<String>,
    #[serde(rename = "connectionState", skip_serializing_if = "Option::is_none")]
    pub connection_state: Option<String>,
    #[serde(rename = "creationTime", skip_serializing_if = "Option::is_none")]
    pub creation_time: Option<String>,
    #[serde(rename = "description", skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(rename = "invocationConnectivityParameters", skip_serializing_if = "Option::is_none")]
    pub invocation_connectivity_parameters: Option<ObservedInvocationConnectivityParameters>,
    #[serde(rename = "kmsKeyIdentifier", skip_serializing_if = "Option::is_none")]
    pub kms_key_identifier: Option<String>,
    #[serde(rename = "lastModifiedTime", skip_serializing_if = "Option::is_none")]
    pub last_modified_time: Option<String>,
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "secretArn", skip_serializing_if = "Option::is_none")]
    pub secret_arn: Option<String>,
    #[serde(rename = "stateReason", skip_serializing_if = "Option::is_none")]
    pub state_reason: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedAuthParameters {
    #[serde(rename = "apiKeyAuthParameters", skip_serializing_if = "Option::is_none")]
    pub api_key_auth_parameters: Option<ObservedAuthParametersApiKeyAuthParameters>,
    #[serde(rename = "basicAuthParameters", skip_serializing_if = "Option::is_none")]
    pub basic_auth_parameters: Option<ObservedAuthParametersBasicAuthParameters>,
    #[serde(rename = "connectivityParameters", skip_serializing_if = "Option::is_none")]
    pub connectivity_parameters: Option<ObservedAuthParametersConnectivityParameters>,
    #[serde(rename = "invocationHttpParameters", skip_serializing_if = "Option::is_none")]
    pub invocation_http_parameters: Option<ObservedAuthParametersInvocationHttpParameters>,
    #[serde(rename = "oauthParameters", skip_serializing_if = "Option::is_none")]
    pub oauth_parameters: Option<ObservedAuthParametersOauthParameters>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedAuthParametersApiKeyAuthParameters {
    #[serde(rename = "apiKeyName", skip_serializing_if = "Option::is_none")]
    pub api_key_name: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedAuthParametersBasicAuthParameters {
    #[serde(rename = "username", skip_serializing_if = "Option::is_none")]
    pub username: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedAuthParametersConnectivityParameters {
    #[serde(rename = "resourceParameters", skip_serializing_if = "Option::is_none")]
    pub resource_parameters: Option<ObservedAuthParametersConnectivityParametersResourceParameters>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedAuthParametersConnectivityParametersResourceParameters {
    #[serde(rename = "resourceAssociationArn", skip_serializing_if = "Option::is_none")]
    pub resource_association_arn: Option<String>,
    #[serde(rename = "resourceConfigurationArn", skip_serializing_if = "Option::is_none")]
    pub resource_configuration_arn: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedAuthParametersInvocationHttpParameters {
    #[serde(rename = "bodyParameters", skip_serializing_if = "Option::is_none")]
    pub body_parameters: Option<Vec<ObservedAuthParametersInvocationHttpParametersBodyParameters>>,
    #[serde(rename = "headerParameters", skip_serializing_if = "Option::is_none")]
    pub header_parameters:
        Option<Vec<ObservedAuthParametersInvocationHttpParametersHeaderParameters>>,
    #[serde(rename = "queryStringParameters", skip_serializing_if = "Option::is_none")]
    pub query_string_parameters:
        Option<Vec<ObservedAuthParametersInvocationHttpParametersQueryStringParameters>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedAuthParametersInvocationHttpParametersBodyParameters {
    #[serde(rename = "isValueSecret", skip_serializing_if = "Option::is_none")]
    pub is_value_secret: Option<bool>,
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedAuthParametersInvocationHttpParametersHeaderParameters {
    #[serde(rename = "isValueSecret", skip_serializing_if = "Option::is_none")]
    pub is_value_secret: Option<bool>,
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedAuthParametersInvocationHttpParametersQueryStringParameters {
    #[serde(rename = "isValueSecret", skip_serializing_if = "Option::is_none")]
    pub is_value_secret: Option<bool>,
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedAuthParametersOauthParameters {
    #[serde(rename = "authorizationEndpoint", skip_serializing_if = "Option::is_none")]
    pub authorization_endpoint: Option<String>,
    #[serde(rename = "clientParameters", skip_serializing_if = "Option::is_none")]
    pub client_parameters: Option<ObservedAuthParametersOauthParametersClientParameters>,
    #[serde(rename = "httpMethod", skip_serializing_if = "Option::is_none")]
    pub http_method: Option<String>,
    #[serde(rename = "oauthHttpParameters", skip_serializing_if = "Option::is_none")]
    pub oauth_http_parameters: Option<ObservedAuthParametersOauthParametersOauthHttpParameters>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedAuthParametersOauthParametersClientParameters {
    #[serde(rename = "clientId", skip_serializing_if = "Option::is_none")]
    pub client_id: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedAuthParametersOauthParametersOauthHttpParameters {
    #[serde(rename = "bodyParameters", skip_serializing_if = "Option::is_none")]
    pub body_parameters:
        Option<Vec<ObservedAuthParametersOauthParametersOauthHttpParametersBodyParameters>>,
    #[serde(rename = "headerParameters", skip_serializing_if = "Option::is_none")]
    pub header_parameters:
        Option<Vec<ObservedAuthParametersOauthParametersOauthHttpParametersHeaderParameters>>,
    #[serde(rename = "queryStringParameters", skip_serializing_if = "Option::is_none")]
    pub query_string_parameters:
        Option<Vec<ObservedAuthParametersOauthParametersOauthHttpParametersQueryStringParameters>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedAuthParametersOauthParametersOauthHttpParametersBodyParameters {
    #[serde(rename = "isValueSecret", skip_serializing_if = "Option::is_none")]
    pub is_value_secret: Option<bool>,
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedAuthParametersOauthParametersOauthHttpParametersHeaderParameters {
    #[serde(rename = "isValueSecret", skip_serializing_if = "Option::is_none")]
    pub is_value_secret: Option<bool>,
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedAuthParametersOauthParametersOauthHttpParametersQueryStringParameters {
    #[serde(rename = "isValueSecret", skip_serializing_if = "Option::is_none")]
    pub is_value_secret: Option<bool>,
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedInvocationConnectivityParameters {
    #[serde(rename = "resourceParameters", skip_serializing_if = "Option::is_none")]
    pub resource_parameters: Option<ObservedInvocationConnectivityParametersResourceParameters>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedInvocationConnectivityParametersResourceParameters {
    #[serde(rename = "resourceAssociationArn", skip_serializing_if = "Option::is_none")]
    pub resource_association_arn: Option<String>,
    #[serde(rename = "resourceConfigurationArn", skip_serializing_if = "Option::is_none")]
    pub resource_configuration_arn: Option<String>,
}
