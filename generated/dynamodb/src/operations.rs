// Generated from schemas/dynamodb.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! One function per operation that the dynamodb kinds use.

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
            "CreateTable" => Box::pin(self.create_table(input)),
            "DeleteTable" => Box::pin(self.delete_table(input)),
            "DescribeContinuousBackups" => Box::pin(self.describe_continuous_backups(input)),
            "DescribeTable" => Box::pin(self.describe_table(input)),
            "DescribeTimeToLive" => Box::pin(self.describe_time_to_live(input)),
            "ListTables" => Box::pin(self.list_tables(input)),
            "ListTagsOfResource" => Box::pin(self.list_tags_of_resource(input)),
            "TagResource" => Box::pin(self.tag_resource(input)),
            "UntagResource" => Box::pin(self.untag_resource(input)),
            "UpdateContinuousBackups" => Box::pin(self.update_continuous_backups(input)),
            "UpdateTable" => Box::pin(self.update_table(input)),
            "UpdateTimeToLive" => Box::pin(self.update_time_to_live(input)),
            _ => Box::pin(
                async move { Err(Failure::NotSent(format!("{operation} has no binding"))) },
            ),
        }
    }
}

impl Sdk {
    async fn create_table(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .create_table()
            .set_attribute_definitions(input.get("attributeDefinitions")?)
            .set_billing_mode(input.get("billingMode")?)
            .set_deletion_protection_enabled(input.get("deletionProtectionEnabled")?)
            .set_global_secondary_indexes(input.get("globalSecondaryIndexes")?)
            .set_key_schema(input.get("keySchema")?)
            .set_local_secondary_indexes(input.get("localSecondaryIndexes")?)
            .set_on_demand_throughput(input.get("onDemandThroughput")?)
            .set_provisioned_throughput(input.get("provisionedThroughput")?)
            .set_resource_policy(input.get("resourcePolicy")?)
            .set_sse_specification(input.get("sseSpecification")?)
            .set_stream_specification(input.get("streamSpecification")?)
            .set_table_class(input.get("tableClass")?)
            .set_table_name(input.get("tableName")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST)?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("tableDescription", &output.table_description).reply(&output)
    }

    async fn delete_table(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_table()
            .set_table_name(input.get("tableName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("tableDescription", &output.table_description).reply(&output)
    }

    async fn describe_continuous_backups(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_continuous_backups()
            .set_table_name(input.get("tableName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("continuousBackupsDescription", &output.continuous_backups_description)
            .reply(&output)
    }

    async fn describe_table(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_table()
            .set_table_name(input.get("tableName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("table", &output.table).reply(&output)
    }

    async fn describe_time_to_live(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_time_to_live()
            .set_table_name(input.get("tableName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("timeToLiveDescription", &output.time_to_live_description)
            .reply(&output)
    }

    async fn list_tables(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_tables()
            .set_exclusive_start_table_name(input.get("exclusiveStartTableName")?)
            .set_limit(input.get("limit")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("lastEvaluatedTableName", &output.last_evaluated_table_name)
            .with("tableNames", &output.table_names)
            .reply(&output)
    }

    async fn list_tags_of_resource(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_tags_of_resource()
            .set_next_token(input.get("nextToken")?)
            .set_resource_arn(input.get("resourceArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("nextToken", &output.next_token)
            .decode("tags", &output.tags, &crate::shapes::TAG_LIST)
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

    async fn update_continuous_backups(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_continuous_backups()
            .set_point_in_time_recovery_specification(
                input.get("pointInTimeRecoverySpecification")?,
            )
            .set_table_name(input.get("tableName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("continuousBackupsDescription", &output.continuous_backups_description)
            .reply(&output)
    }

    async fn update_table(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_table()
            .set_attribute_definitions(input.get("attributeDefinitions")?)
            .set_billing_mode(input.get("billingMode")?)
            .set_deletion_protection_enabled(input.get("deletionProtectionEnabled")?)
            .set_disassociation_protection_enabled(input.get("disassociationProtectionEnabled")?)
            .set_global_secondary_index_updates(input.get("globalSecondaryIndexUpdates")?)
            .set_multi_region_consistency(input.get("multiRegionConsistency")?)
            .set_on_demand_throughput(input.get("onDemandThroughput")?)
            .set_provisioned_throughput(input.get("provisionedThroughput")?)
            .set_sse_specification(input.get("sseSpecification")?)
            .set_stream_specification(input.get("streamSpecification")?)
            .set_table_class(input.get("tableClass")?)
            .set_table_name(input.get("tableName")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("tableDescription", &output.table_description).reply(&output)
    }

    async fn update_time_to_live(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_time_to_live()
            .set_table_name(input.get("tableName")?)
            .set_time_to_live_specification(input.get("timeToLiveSpecification")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("timeToLiveSpecification", &output.time_to_live_specification)
            .reply(&output)
    }
}
