//! What the generator makes of particular types, where the published data misleads.

use ferrule::registry::find;
use ferrule_api::descriptor::{Field, Mutability};

fn field(kind: &str, at: &str) -> &'static Field {
    find(kind).unwrap().kind.spec.field(at).unwrap_or_else(|| panic!("{kind} has no {at}"))
}

#[test]
fn a_reference_gives_the_value_that_the_field_takes() {
    let cognito = "defaultActions.authenticateCognitoConfig.userPoolClientId";
    for (kind, at, target, path) in [
        ("rds.DbProxy", "auth.secretArn", "secretsmanager.Secret", "arn"),
        ("elbv2.Listener", cognito, "cognito-idp.UserPoolClient", "clientId"),
        ("route53.RecordSet", "aliasTarget.dnsName", "elbv2.LoadBalancer", "dnsName"),
        ("apigateway.Resource", "parentId", "apigateway.RestApi", "rootResourceId"),
    ] {
        let reference = field(kind, at).reference.as_ref().unwrap();
        assert!(reference.kinds.contains(&target.into()), "{kind}");
        assert_eq!(reference.path_in(target), path);
    }
    assert_eq!(field("apigatewayv2.Route", "target").reference, None);
}

#[test]
fn an_identifier_cannot_be_edited_and_a_version_is_not_found_by_likeness() {
    assert_eq!(field("ecs.Service", "cluster").mutability, Mutability::Immutable);
    assert_eq!(find("lambda.Version").unwrap().kind.lookup, None);
    assert!(find("connect.Queue").unwrap().kind.lookup.is_some());
}

#[test]
fn a_secret_is_told_from_what_only_has_its_name() {
    assert!(field("autoscaling.LaunchConfiguration", "userData").secret.is_some());
    assert_eq!(field("cognito-idp.UserPoolClient", "tokenValidityUnits.accessToken").secret, None);
    assert!(find("appsync.ApiKey").is_err());
}

#[test]
fn a_terraform_type_is_identified_by_its_own_id_and_not_by_its_parent_s() {
    for (resource_type, id) in
        [("aws_vpc_endpoint", "{id}"), ("aws_vpc_peering_connection", "{id}")]
    {
        let registered = ferrule::registry::catalog().managing(resource_type).next().unwrap();
        let mut conversions = registered.kind.conversions.iter();
        let conversion = conversions.find(|one| one.resource_type == resource_type).unwrap();
        assert_eq!(conversion.id.as_deref(), Some(id), "{resource_type}");
    }
}
