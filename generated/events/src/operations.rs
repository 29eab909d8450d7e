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
            "CreateApiDestination" => Box::pin(self.create_api_destination(input)),
            "CreateArchive" => Box::pin(self.create_archive(input)),
            "CreateConnection" => Box::pin(self.create_connection(input)),
            "CreateEndpoint" => Box::pin(self.create_endpoint(input)),
            "CreateEventBus" => Box::pin(self.create_event_bus(input)),
            "DeleteApiDestination" => Box::pin(self.delete_api_destination(input)),
            "DeleteArchive" => Box::pin(self.delete_archive(input)),
            "DeleteConnection" => Box::pin(self.delete_connection(input)),
            "DeleteEndpoint" => Box::pin(self.delete_endpoint(input)),
            "DeleteEventBus" => Box::pin(self.delete_event_bus(input)),
            "DeleteRule" => Box::pin(self.delete_rule(input)),
            "DescribeApiDestination" => Box::pin(self.describe_api_destination(input)),
            "DescribeArchive" => Box::pin(self.describe_archive(input)),
            "DescribeConnection" => Box::pin(self.describe_connection(input)),
            "DescribeEndpoint" => Box::pin(self.describe_endpoint(input)),
            "DescribeEventBus" => Box::pin(self.describe_event_bus(input)),
            "DescribeRule" => Box::pin(self.describe_rule(input)),
            "ListApiDestinations" => Box::pin(self.list_api_destinations(input)),
            "ListArchives" => Box::pin(self.list_archives(input)),
            "ListConnections" => Box::pin(self.list_connections(input)),
            "ListEndpoints" => Box::pin(self.list_endpoints(input)),
            "ListEventBuses" => Box::pin(self.list_event_buses(input)),
            "ListRules" => Box::pin(self.list_rules(input)),
            "ListTagsForResource" => Box::pin(self.list_tags_for_resource(input)),
            "ListTargetsByRule" => Box::pin(self.list_targets_by_rule(input)),
            "PutPermission" => Box::pin(self.put_permission(input)),
            "PutRule" => Box::pin(self.put_rule(input)),
            "PutTargets" => Box::pin(self.put_targets(input)),
            "RemovePermission" => Box::pin(self.remove_permission(input)),
            "RemoveTargets" => Box::pin(self.remove_targets(input)),
            "TagResource" => Box::pin(self.tag_resource(input)),
            "UntagResource" => Box::pin(self.untag_resource(input)),
            "UpdateApiDestination" => Box::pin(self.update_api_destination(input)),
            "UpdateArchive" => Box::pin(self.update_archive(input)),
            "UpdateConnection" => Box::pin(self.update_connection(input)),
            "UpdateEndpoint" => Box::pin(self.update_endpoint(input)),
            "UpdateEventBus" => Box::pin(self.update_event_bus(input)),
            _ => Box::pin(
                async move { Err(Failure::NotSent(format!("{operation} has no binding"))) },
            ),
        }
    }
}

impl Sdk {
    async fn create_api_destination(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_api_destination()
            .set_connection_arn(input.get("connectionArn")?)
            .set_description(input.get("description")?)
            .set_http_method(input.get("httpMethod")?)
            .set_invocation_endpoint(input.get("invocationEndpoint")?)
            .set_invocation_rate_limit_per_second(input.get("invocationRateLimitPerSecond")?)
            .set_name(input.get("name")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("apiDestinationArn", &output.api_destination_arn)
            .with("apiDestinationState", &output.api_destination_state)
            .with("creationTime", &output.creation_time)
            .with("lastModifiedTime", &output.last_modified_time)
            .reply(&output)
    }

    async fn create_archive(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_archive()
            .set_archive_name(input.get("archiveName")?)
            .set_description(input.get("description")?)
            .set_event_pattern(input.get("eventPattern")?)
            .set_event_source_arn(input.get("eventSourceArn")?)
            .set_kms_key_identifier(input.get("kmsKeyIdentifier")?)
            .set_retention_days(input.get("retentionDays")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("archiveArn", &output.archive_arn)
            .with("creationTime", &output.creation_time)
            .with("state", &output.state)
            .with("stateReason", &output.state_reason)
            .reply(&output)
    }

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

    async fn create_endpoint(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_endpoint()
            .set_description(input.get("description")?)
            .set_event_buses(input.get("eventBuses")?)
            .set_name(input.get("name")?)
            .set_replication_config(input.get("replicationConfig")?)
            .set_role_arn(input.get("roleArn")?)
            .set_routing_config(input.get("routingConfig")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("arn", &output.arn)
            .with("eventBuses", &output.event_buses)
            .with("name", &output.name)
            .with("replicationConfig", &output.replication_config)
            .with("roleArn", &output.role_arn)
            .with("routingConfig", &output.routing_config)
            .with("state", &output.state)
            .reply(&output)
    }

    async fn create_event_bus(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_event_bus()
            .set_dead_letter_config(input.get("deadLetterConfig")?)
            .set_description(input.get("description")?)
            .set_event_source_name(input.get("eventSourceName")?)
            .set_kms_key_identifier(input.get("kmsKeyIdentifier")?)
            .set_log_config(input.get("logConfig")?)
            .set_name(input.get("name")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST)?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("deadLetterConfig", &output.dead_letter_config)
            .with("description", &output.description)
            .with("eventBusArn", &output.event_bus_arn)
            .with("kmsKeyIdentifier", &output.kms_key_identifier)
            .with("logConfig", &output.log_config)
            .reply(&output)
    }

    async fn delete_api_destination(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_api_destination()
            .set_name(input.get("name")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_archive(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_archive()
            .set_archive_name(input.get("archiveName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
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

    async fn delete_endpoint(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_endpoint()
            .set_name(input.get("name")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_event_bus(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_event_bus()
            .set_name(input.get("name")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_rule(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_rule()
            .set_event_bus_name(input.get("eventBusName")?)
            .set_force(input.get("force")?)
            .set_name(input.get("name")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn describe_api_destination(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_api_destination()
            .set_name(input.get("name")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("apiDestinationArn", &output.api_destination_arn)
            .with("apiDestinationState", &output.api_destination_state)
            .with("connectionArn", &output.connection_arn)
            .with("creationTime", &output.creation_time)
            .with("description", &output.description)
            .with("httpMethod", &output.http_method)
            .with("invocationEndpoint", &output.invocation_endpoint)
            .with("invocationRateLimitPerSecond", &output.invocation_rate_limit_per_second)
            .with("lastModifiedTime", &output.last_modified_time)
            .with("name", &output.name)
            .reply(&output)
    }

    async fn describe_archive(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_archive()
            .set_archive_name(input.get("archiveName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("archiveArn", &output.archive_arn)
            .with("archiveName", &output.archive_name)
            .with("creationTime", &output.creation_time)
            .with("description", &output.description)
            .with("eventCount", &output.event_count)
            .with("eventPattern", &output.event_pattern)
            .with("eventSourceArn", &output.event_source_arn)
            .with("kmsKeyIdentifier", &output.kms_key_identifier)
            .with("retentionDays", &output.retention_days)
            .with("sizeBytes", &output.size_bytes)
            .with("state", &output.state)
            .with("stateReason", &output.state_reason)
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

    async fn describe_endpoint(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_endpoint()
            .set_home_region(input.get("homeRegion")?)
            .set_name(input.get("name")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("arn", &output.arn)
            .with("creationTime", &output.creation_time)
            .with("description", &output.description)
            .with("endpointId", &output.endpoint_id)
            .with("endpointUrl", &output.endpoint_url)
            .with("eventBuses", &output.event_buses)
            .with("lastModifiedTime", &output.last_modified_time)
            .with("name", &output.name)
            .with("replicationConfig", &output.replication_config)
            .with("roleArn", &output.role_arn)
            .with("routingConfig", &output.routing_config)
            .with("state", &output.state)
            .with("stateReason", &output.state_reason)
            .reply(&output)
    }

    async fn describe_event_bus(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_event_bus()
            .set_name(input.get("name")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("arn", &output.arn)
            .with("creationTime", &output.creation_time)
            .with("deadLetterConfig", &output.dead_letter_config)
            .with("description", &output.description)
            .with("kmsKeyIdentifier", &output.kms_key_identifier)
            .with("lastModifiedTime", &output.last_modified_time)
            .with("logConfig", &output.log_config)
            .with("managedBy", &output.managed_by)
            .with("name", &output.name)
            .with("policy", &output.policy)
            .reply(&output)
    }

    async fn describe_rule(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_rule()
            .set_event_bus_name(input.get("eventBusName")?)
            .set_name(input.get("name")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("arn", &output.arn)
            .with("createdBy", &output.created_by)
            .with("description", &output.description)
            .with("eventBusName", &output.event_bus_name)
            .with("eventPattern", &output.event_pattern)
            .with("managedBy", &output.managed_by)
            .with("name", &output.name)
            .with("roleArn", &output.role_arn)
            .with("scheduleExpression", &output.schedule_expression)
            .with("state", &output.state)
            .reply(&output)
    }

    async fn list_api_destinations(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_api_destinations()
            .set_connection_arn(input.get("connectionArn")?)
            .set_limit(input.get("limit")?)
            .set_name_prefix(input.get("namePrefix")?)
            .set_next_token(input.get("nextToken")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("apiDestinations", &output.api_destinations)
            .with("nextToken", &output.next_token)
            .reply(&output)
    }

    async fn list_archives(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_archives()
            .set_event_source_arn(input.get("eventSourceArn")?)
            .set_limit(input.get("limit")?)
            .set_name_prefix(input.get("namePrefix")?)
            .set_next_token(input.get("nextToken")?)
            .set_state(input.get("state")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("archives", &output.archives)
            .with("nextToken", &output.next_token)
            .reply(&output)
    }

    async fn list_connections(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_connections()
            .set_connection_state(input.get("connectionState")?)
            .set_limit(input.get("limit")?)
            .set_name_prefix(input.get("namePrefix")?)
            .set_next_token(input.get("nextToken")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("connections", &output.connections)
            .with("nextToken", &output.next_token)
            .reply(&output)
    }

    async fn list_endpoints(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_endpoints()
            .set_home_region(input.get("homeRegion")?)
            .set_max_results(input.get("maxResults")?)
            .set_name_prefix(input.get("namePrefix")?)
            .set_next_token(input.get("nextToken")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("endpoints", &output.endpoints)
            .with("nextToken", &output.next_token)
            .reply(&output)
    }

    async fn list_event_buses(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_event_buses()
            .set_limit(input.get("limit")?)
            .set_name_prefix(input.get("namePrefix")?)
            .set_next_token(input.get("nextToken")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("eventBuses", &output.event_buses)
            .with("nextToken", &output.next_token)
            .reply(&output)
    }

    async fn list_rules(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_rules()
            .set_event_bus_name(input.get("eventBusName")?)
            .set_limit(input.get("limit")?)
            .set_name_prefix(input.get("namePrefix")?)
            .set_next_token(input.get("nextToken")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("nextToken", &output.next_token)
            .with("rules", &output.rules)
            .reply(&output)
    }

    async fn list_tags_for_resource(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_tags_for_resource()
            .set_resource_arn(input.get("resourceArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().decode("tags", &output.tags, &crate::shapes::TAG_LIST).reply(&output)
    }

    async fn list_targets_by_rule(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_targets_by_rule()
            .set_event_bus_name(input.get("eventBusName")?)
            .set_limit(input.get("limit")?)
            .set_next_token(input.get("nextToken")?)
            .set_rule(input.get("rule")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("nextToken", &output.next_token)
            .with("targets", &output.targets)
            .reply(&output)
    }

    async fn put_permission(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_permission()
            .set_action(input.get("action")?)
            .set_condition(input.get("condition")?)
            .set_event_bus_name(input.get("eventBusName")?)
            .set_policy(input.get("policy")?)
            .set_principal(input.get("principal")?)
            .set_statement_id(input.get("statementId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn put_rule(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_rule()
            .set_description(input.get("description")?)
            .set_event_bus_name(input.get("eventBusName")?)
            .set_event_pattern(input.get("eventPattern")?)
            .set_name(input.get("name")?)
            .set_role_arn(input.get("roleArn")?)
            .set_schedule_expression(input.get("scheduleExpression")?)
            .set_state(input.get("state")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST)?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("ruleArn", &output.rule_arn).reply(&output)
    }

    async fn put_targets(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .put_targets()
            .set_event_bus_name(input.get("eventBusName")?)
            .set_rule(input.get("rule")?)
            .set_targets(input.get("targets")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("failedEntries", &output.failed_entries)
            .with("failedEntryCount", &output.failed_entry_count)
            .reply(&output)
    }

    async fn remove_permission(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .remove_permission()
            .set_event_bus_name(input.get("eventBusName")?)
            .set_remove_all_permissions(input.get("removeAllPermissions")?)
            .set_statement_id(input.get("statementId")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn remove_targets(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .remove_targets()
            .set_event_bus_name(input.get("eventBusName")?)
            .set_force(input.get("force")?)
            .set_ids(input.get("ids")?)
            .set_rule(input.get("rule")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("failedEntries", &output.failed_entries)
            .with("failedEntryCount", &output.failed_entry_count)
            .reply(&output)
    }

    async fn tag_resource(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .tag_resource()
            .set_resource_arn(input.get("resourceArn")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST)?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn untag_resource(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .untag_resource()
            .set_resource_arn(input.get("resourceArn")?)
            .set_tag_keys(input.get("tagKeys")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn update_api_destination(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_api_destination()
            .set_connection_arn(input.get("connectionArn")?)
            .set_description(input.get("description")?)
            .set_http_method(input.get("httpMethod")?)
            .set_invocation_endpoint(input.get("invocationEndpoint")?)
            .set_invocation_rate_limit_per_second(input.get("invocationRateLimitPerSecond")?)
            .set_name(input.get("name")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("apiDestinationArn", &output.api_destination_arn)
            .with("apiDestinationState", &output.api_destination_state)
            .with("creationTime", &output.creation_time)
            .with("lastModifiedTime", &output.last_modified_time)
            .reply(&output)
    }

    async fn update_archive(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_archive()
            .set_archive_name(input.get("archiveName")?)
            .set_description(input.get("description")?)
            .set_event_pattern(input.get("eventPattern")?)
            .set_kms_key_identifier(input.get("kmsKeyIdentifier")?)
            .set_retention_days(input.get("retentionDays")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("archiveArn", &output.archive_arn)
            .with("creationTime", &output.creation_time)
            .with("state", &output.state)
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

    async fn update_endpoint(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_endpoint()
            .set_description(input.get("description")?)
            .set_event_buses(input.get("eventBuses")?)
            .set_name(input.get("name")?)
            .set_replication_config(input.get("replicationConfig")?)
            .set_role_arn(input.get("roleArn")?)
            .set_routing_config(input.get("routingConfig")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("arn", &output.arn)
            .with("endpointId", &output.endpoint_id)
            .with("endpointUrl", &output.endpoint_url)
            .with("eventBuses", &output.event_buses)
            .with("name", &output.name)
            .with("replicationConfig", &output.replication_config)
            .with("roleArn", &output.role_arn)
            .with("routingConfig", &output.routing_config)
            .with("state", &output.state)
            .reply(&output)
    }

    async fn update_event_bus(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_event_bus()
            .set_dead_letter_config(input.get("deadLetterConfig")?)
            .set_description(input.get("description")?)
            .set_kms_key_identifier(input.get("kmsKeyIdentifier")?)
            .set_log_config(input.get("logConfig")?)
            .set_name(input.get("name")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("arn", &output.arn)
            .with("deadLetterConfig", &output.dead_letter_config)
            .with("description", &output.description)
            .with("kmsKeyIdentifier", &output.kms_key_identifier)
            .with("logConfig", &output.log_config)
            .with("name", &output.name)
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
