// Generated from schemas/route53.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Conversions between JSON and the SDK types that those operations reach.

// Which of these a service needs depends on its shapes.
#![allow(unused_imports)]

use crate::{Input, Output, Sdk};
use aws_sdk_route53::types;
use ferrule_api::{
    bind::{self, Built, FromJson, ToJson},
    service::Failure,
};
use serde_json::Value;

ferrule_api::bind_enums!(Sdk:
    types::ChangeAction,
    types::ChangeStatus,
    types::ResourceRecordSetFailover,
    types::ResourceRecordSetRegion,
    types::RrType,
);

impl FromJson<Sdk> for types::AliasTarget {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_dns_name(input.get("dnsName")?)
            .set_evaluate_target_health(input.get("evaluateTargetHealth")?)
            .set_hosted_zone_id(input.get("hostedZoneId")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Change {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_action(input.get("action")?)
            .set_resource_record_set(input.get("resourceRecordSet")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ChangeBatch {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_changes(input.get("changes")?)
            .set_comment(input.get("comment")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::CidrRoutingConfig {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_collection_id(input.get("collectionId")?)
            .set_location_name(input.get("locationName")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Coordinates {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_latitude(input.get("latitude")?)
            .set_longitude(input.get("longitude")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::GeoLocation {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_continent_code(input.get("continentCode")?)
            .set_country_code(input.get("countryCode")?)
            .set_subdivision_code(input.get("subdivisionCode")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::GeoProximityLocation {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_aws_region(input.get("awsRegion")?)
            .set_bias(input.get("bias")?)
            .set_coordinates(input.get("coordinates")?)
            .set_local_zone_group(input.get("localZoneGroup")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::ResourceRecord {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_value(input.get("value")?).build().built()
    }
}

impl FromJson<Sdk> for types::ResourceRecordSet {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_alias_target(input.get("aliasTarget")?)
            .set_cidr_routing_config(input.get("cidrRoutingConfig")?)
            .set_failover(input.get("failover")?)
            .set_geo_location(input.get("geoLocation")?)
            .set_geo_proximity_location(input.get("geoProximityLocation")?)
            .set_health_check_id(input.get("healthCheckId")?)
            .set_multi_value_answer(input.get("multiValueAnswer")?)
            .set_name(input.get("name")?)
            .set_region(input.get("region")?)
            .set_resource_records(input.get("resourceRecords")?)
            .set_set_identifier(input.get("setIdentifier")?)
            .set_ttl(input.get("ttl")?)
            .set_traffic_policy_instance_id(input.get("trafficPolicyInstanceId")?)
            .set_type(input.get("type")?)
            .set_weight(input.get("weight")?)
            .build()
            .built()
    }
}

impl ToJson<Sdk> for types::AliasTarget {
    fn to_json(&self) -> Value {
        Output::default()
            .with("dnsName", &self.dns_name)
            .with("evaluateTargetHealth", &self.evaluate_target_health)
            .with("hostedZoneId", &self.hosted_zone_id)
            .finish()
    }
}

impl ToJson<Sdk> for types::ChangeInfo {
    fn to_json(&self) -> Value {
        Output::default()
            .with("comment", &self.comment)
            .with("id", &self.id)
            .with("status", &self.status)
            .with("submittedAt", &self.submitted_at)
            .finish()
    }
}

impl ToJson<Sdk> for types::CidrRoutingConfig {
    fn to_json(&self) -> Value {
        Output::default()
            .with("collectionId", &self.collection_id)
            .with("locationName", &self.location_name)
            .finish()
    }
}

impl ToJson<Sdk> for types::Coordinates {
    fn to_json(&self) -> Value {
        Output::default()
            .with("latitude", &self.latitude)
            .with("longitude", &self.longitude)
            .finish()
    }
}

impl ToJson<Sdk> for types::GeoLocation {
    fn to_json(&self) -> Value {
        Output::default()
            .with("continentCode", &self.continent_code)
            .with("countryCode", &self.country_code)
            .with("subdivisionCode", &self.subdivision_code)
            .finish()
    }
}

impl ToJson<Sdk> for types::GeoProximityLocation {
    fn to_json(&self) -> Value {
        Output::default()
            .with("awsRegion", &self.aws_region)
            .with("bias", &self.bias)
            .with("coordinates", &self.coordinates)
            .with("localZoneGroup", &self.local_zone_group)
            .finish()
    }
}

impl ToJson<Sdk> for types::ResourceRecord {
    fn to_json(&self) -> Value {
        Output::default().with("value", &self.value).finish()
    }
}

impl ToJson<Sdk> for types::ResourceRecordSet {
    fn to_json(&self) -> Value {
        Output::default()
            .with("aliasTarget", &self.alias_target)
            .with("cidrRoutingConfig", &self.cidr_routing_config)
            .with("failover", &self.failover)
            .with("geoLocation", &self.geo_location)
            .with("geoProximityLocation", &self.geo_proximity_location)
            .with("healthCheckId", &self.health_check_id)
            .with("multiValueAnswer", &self.multi_value_answer)
            .with("name", &self.name)
            .with("region", &self.region)
            .with("resourceRecords", &self.resource_records)
            .with("setIdentifier", &self.set_identifier)
            .with("ttl", &self.ttl)
            .with("trafficPolicyInstanceId", &self.traffic_policy_instance_id)
            .with("type", &self.r#type)
            .with("weight", &self.weight)
            .finish()
    }
}
