// Generated from schemas/route53.record_set.hcl by `cargo xtask codegen`. Do not edit.
//! `spec.forProvider` and `status.atProvider` of route53.RecordSet.

use ferrule_api::service::{KindEntry, through};

pub const KIND: KindEntry = KindEntry {
    name: "RecordSet",
    plural: "recordsets",
    descriptor: include_str!("record_set.json"),
    for_provider: through::<ForProvider>,
    at_provider: through::<AtProvider>,
};

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ForProvider {
    #[serde(rename = "region", skip_serializing_if = "Option::is_none")]
    pub region: Option<String>,
    #[serde(rename = "aliasTarget", skip_serializing_if = "Option::is_none")]
    pub alias_target: Option<AliasTarget>,
    #[serde(rename = "cidrRoutingConfig", skip_serializing_if = "Option::is_none")]
    pub cidr_routing_config: Option<CidrRoutingConfig>,
    #[serde(rename = "failover", skip_serializing_if = "Option::is_none")]
    pub failover: Option<String>,
    #[serde(rename = "geoLocation", skip_serializing_if = "Option::is_none")]
    pub geo_location: Option<GeoLocation>,
    #[serde(rename = "geoProximityLocation", skip_serializing_if = "Option::is_none")]
    pub geo_proximity_location: Option<GeoProximityLocation>,
    #[serde(rename = "healthCheckId", skip_serializing_if = "Option::is_none")]
    pub health_check_id: Option<String>,
    #[serde(rename = "healthCheckIdRef", skip_serializing_if = "Option::is_none")]
    pub health_check_id_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "healthCheckIdSelector", skip_serializing_if = "Option::is_none")]
    pub health_check_id_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "hostedZoneId", skip_serializing_if = "Option::is_none")]
    pub hosted_zone_id: Option<String>,
    #[serde(rename = "hostedZoneIdRef", skip_serializing_if = "Option::is_none")]
    pub hosted_zone_id_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "hostedZoneIdSelector", skip_serializing_if = "Option::is_none")]
    pub hosted_zone_id_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "latencyRegion", skip_serializing_if = "Option::is_none")]
    pub latency_region: Option<String>,
    #[serde(rename = "multiValueAnswer", skip_serializing_if = "Option::is_none")]
    pub multi_value_answer: Option<bool>,
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "resourceRecords", skip_serializing_if = "Option::is_none")]
    pub resource_records: Option<Vec<ResourceRecords>>,
    #[serde(rename = "setIdentifier", skip_serializing_if = "Option::is_none")]
    pub set_identifier: Option<String>,
    #[serde(rename = "ttl", skip_serializing_if = "Option::is_none")]
    pub ttl: Option<i64>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub r#type: Option<String>,
    #[serde(rename = "weight", skip_serializing_if = "Option::is_none")]
    pub weight: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AliasTarget {
    #[serde(rename = "dnsName", skip_serializing_if = "Option::is_none")]
    pub dns_name: Option<String>,
    #[serde(rename = "dnsNameRef", skip_serializing_if = "Option::is_none")]
    pub dns_name_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "dnsNameSelector", skip_serializing_if = "Option::is_none")]
    pub dns_name_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "evaluateTargetHealth", skip_serializing_if = "Option::is_none")]
    pub evaluate_target_health: Option<bool>,
    #[serde(rename = "hostedZoneId", skip_serializing_if = "Option::is_none")]
    pub hosted_zone_id: Option<String>,
    #[serde(rename = "hostedZoneIdRef", skip_serializing_if = "Option::is_none")]
    pub hosted_zone_id_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "hostedZoneIdSelector", skip_serializing_if = "Option::is_none")]
    pub hosted_zone_id_selector: Option<ferrule_api::envelope::Selector>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CidrRoutingConfig {
    #[serde(rename = "collectionId", skip_serializing_if = "Option::is_none")]
    pub collection_id: Option<String>,
    #[serde(rename = "locationName", skip_serializing_if = "Option::is_none")]
    pub location_name: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GeoLocation {
    #[serde(rename = "continentCode", skip_serializing_if = "Option::is_none")]
    pub continent_code: Option<String>,
    #[serde(rename = "countryCode", skip_serializing_if = "Option::is_none")]
    pub country_code: Option<String>,
    #[serde(rename = "subdivisionCode", skip_serializing_if = "Option::is_none")]
    pub subdivision_code: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GeoProximityLocation {
    #[serde(rename = "awsRegion", skip_serializing_if = "Option::is_none")]
    pub aws_region: Option<String>,
    #[serde(rename = "bias", skip_serializing_if = "Option::is_none")]
    pub bias: Option<i64>,
    #[serde(rename = "coordinates", skip_serializing_if = "Option::is_none")]
    pub coordinates: Option<GeoProximityLocationCoordinates>,
    #[serde(rename = "localZoneGroup", skip_serializing_if = "Option::is_none")]
    pub local_zone_group: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GeoProximityLocationCoordinates {
    #[serde(rename = "latitude", skip_serializing_if = "Option::is_none")]
    pub latitude: Option<String>,
    #[serde(rename = "longitude", skip_serializing_if = "Option::is_none")]
    pub longitude: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ResourceRecords {
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct AtProvider {
    #[serde(rename = "aliasTarget", skip_serializing_if = "Option::is_none")]
    pub alias_target: Option<ObservedAliasTarget>,
    #[serde(rename = "cidrRoutingConfig", skip_serializing_if = "Option::is_none")]
    pub cidr_routing_config: Option<ObservedCidrRoutingConfig>,
    #[serde(rename = "failover", skip_serializing_if = "Option::is_none")]
    pub failover: Option<String>,
    #[serde(rename = "geoLocation", skip_serializing_if = "Option::is_none")]
    pub geo_location: Option<ObservedGeoLocation>,
    #[serde(rename = "geoProximityLocation", skip_serializing_if = "Option::is_none")]
    pub geo_proximity_location: Option<ObservedGeoProximityLocation>,
    #[serde(rename = "healthCheckId", skip_serializing_if = "Option::is_none")]
    pub health_check_id: Option<String>,
    #[serde(rename = "hostedZoneId", skip_serializing_if = "Option::is_none")]
    pub hosted_zone_id: Option<String>,
    #[serde(rename = "multiValueAnswer", skip_serializing_if = "Option::is_none")]
    pub multi_value_answer: Option<bool>,
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "region", skip_serializing_if = "Option::is_none")]
    pub region: Option<String>,
    #[serde(rename = "resourceRecords", skip_serializing_if = "Option::is_none")]
    pub resource_records: Option<Vec<ObservedResourceRecords>>,
    #[serde(rename = "setIdentifier", skip_serializing_if = "Option::is_none")]
    pub set_identifier: Option<String>,
    #[serde(rename = "trafficPolicyInstanceId", skip_serializing_if = "Option::is_none")]
    pub traffic_policy_instance_id: Option<String>,
    #[serde(rename = "ttl", skip_serializing_if = "Option::is_none")]
    pub ttl: Option<i64>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub r#type: Option<String>,
    #[serde(rename = "weight", skip_serializing_if = "Option::is_none")]
    pub weight: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedAliasTarget {
    #[serde(rename = "dnsName", skip_serializing_if = "Option::is_none")]
    pub dns_name: Option<String>,
    #[serde(rename = "evaluateTargetHealth", skip_serializing_if = "Option::is_none")]
    pub evaluate_target_health: Option<bool>,
    #[serde(rename = "hostedZoneId", skip_serializing_if = "Option::is_none")]
    pub hosted_zone_id: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedCidrRoutingConfig {
    #[serde(rename = "collectionId", skip_serializing_if = "Option::is_none")]
    pub collection_id: Option<String>,
    #[serde(rename = "locationName", skip_serializing_if = "Option::is_none")]
    pub location_name: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedGeoLocation {
    #[serde(rename = "continentCode", skip_serializing_if = "Option::is_none")]
    pub continent_code: Option<String>,
    #[serde(rename = "countryCode", skip_serializing_if = "Option::is_none")]
    pub country_code: Option<String>,
    #[serde(rename = "subdivisionCode", skip_serializing_if = "Option::is_none")]
    pub subdivision_code: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedGeoProximityLocation {
    #[serde(rename = "awsRegion", skip_serializing_if = "Option::is_none")]
    pub aws_region: Option<String>,
    #[serde(rename = "bias", skip_serializing_if = "Option::is_none")]
    pub bias: Option<i64>,
    #[serde(rename = "coordinates", skip_serializing_if = "Option::is_none")]
    pub coordinates: Option<ObservedGeoProximityLocationCoordinates>,
    #[serde(rename = "localZoneGroup", skip_serializing_if = "Option::is_none")]
    pub local_zone_group: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedGeoProximityLocationCoordinates {
    #[serde(rename = "latitude", skip_serializing_if = "Option::is_none")]
    pub latitude: Option<String>,
    #[serde(rename = "longitude", skip_serializing_if = "Option::is_none")]
    pub longitude: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedResourceRecords {
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}
