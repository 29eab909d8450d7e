//! Asks the API server whether the operator has each permission that it needs.

use super::Problem;
use crate::settings::Settings;
use ferrule_api::{
    descriptor::Kind,
    rbac::{self, OWN_LEASE, OWN_NAMESPACES, Reach},
};
use ferrule_core::Registered;
use futures::{StreamExt, TryStreamExt, stream};
use k8s_openapi::api::authorization::v1::{
    ResourceAttributes, SelfSubjectAccessReview, SelfSubjectAccessReviewSpec,
};
use kube::api::{Api, PostParams};
use std::collections::BTreeMap;

const CONCURRENT_REVIEWS: usize = 8;

/// One for each resource and place in which a verb is denied.
pub async fn problems(kube: &kube::Client, settings: &Settings) -> kube::Result<Vec<Problem>> {
    let any = || Some("*".to_owned());
    let everything =
        ResourceAttributes { group: any(), resource: any(), verb: any(), ..Default::default() };
    if is_allowed(kube, &everything).await? {
        return Ok(Vec::new());
    }
    let review = async |need: ResourceAttributes| {
        Ok::<_, kube::Error>((is_allowed(kube, &need).await?, need))
    };
    let installed = crate::registry::installed_on_request(kube).await?;
    let reviews = stream::iter(needs(settings, kube.default_namespace(), &installed)).map(review);
    let answers: Vec<_> = reviews.buffered(CONCURRENT_REVIEWS).try_collect().await?;

    let mut verbs = BTreeMap::<_, Vec<String>>::new();
    for (_, need) in answers.into_iter().filter(|(is_allowed, _)| !is_allowed) {
        let part = |sign, text: Option<String>| {
            text.filter(|text| !text.is_empty())
                .map_or(String::new(), |text| format!("{sign}{text}"))
        };
        let resource =
            part("", need.resource) + &part("/", need.subresource) + &part(" ", need.name);
        let place = part(" of ", need.group) + &part(" in the namespace ", need.namespace);
        verbs.entry((place, resource)).or_default().extend(need.verb);
    }
    let mut resources = BTreeMap::<_, Vec<String>>::new();
    for ((place, resource), verbs) in verbs {
        resources.entry((place, verbs.join(", "))).or_default().push(resource);
    }
    let describe = |((place, verbs), resources): (_, Vec<String>)| Problem {
        what: format!("The operator may not {verbs} {}{place}", resources.join(", ")),
        remedy: "Run `helm upgrade` with this version's chart, or add that to its role".into(),
    };
    Ok(resources.into_iter().map(describe).collect())
}

fn needs(settings: &Settings, home: &str, installed: &[&Registered]) -> Vec<ResourceAttributes> {
    let (shard, mut needs) = (&settings.shard, Vec::new());
    // Only the names count, so no descriptor is parsed.
    let names = |one: &Registered| Kind {
        service: one.service.into(),
        plural: one.plural.into(),
        ..Kind::default()
    };
    let is_needed = |one: &&Registered| {
        one.is_sdk()
            || shard.has_service(one.service) && installed.iter().any(|other| other.id == one.id)
    };
    for grant in
        rbac::grants(Vec::from_iter(shard.kinds_read().filter(is_needed).map(names)).iter())
    {
        let places = match grant.reach {
            _ if grant.service.is_some_and(|service| !shard.has_service(&service)) => continue,
            Reach::WholeCluster if !shard.is_whole_cluster() => continue,
            Reach::Election if !settings.leader_elect => continue,
            Reach::SeveralNamespaces if !shard.reads_several_namespaces() => continue,
            Reach::Objects => shard.places(),
            Reach::Readable => shard.places_read(),
            Reach::Cluster | Reach::WholeCluster | Reach::SeveralNamespaces => [None].into(),
            Reach::Home | Reach::Election => [Some(home.to_owned())].into(),
        };
        let rule = grant.rule;
        let expand = |name: &String| match &**name {
            OWN_LEASE => vec![settings.lease_name()],
            OWN_NAMESPACES => shard.places().into_iter().flatten().collect(),
            _ => vec![name.clone()],
        };
        let named = rule.resource_names.iter().flat_map(expand).map(Some);
        let names: Vec<_> = named.chain(rule.resource_names.is_empty().then_some(None)).collect();
        for (namespace, name) in
            places.iter().flat_map(|place| names.iter().map(move |name| (place, name)))
        {
            for resource in &rule.resources {
                let (resource, subresource) = resource.split_once('/').unwrap_or((resource, ""));
                needs.extend(rule.verbs.iter().map(|verb| ResourceAttributes {
                    group: Some(rule.api_groups[0].clone()),
                    resource: Some(resource.into()),
                    subresource: Some(subresource.into()),
                    name: name.clone(),
                    namespace: namespace.clone(),
                    verb: Some(verb.clone()),
                    ..Default::default()
                }));
            }
        }
    }
    needs
}

async fn is_allowed(kube: &kube::Client, need: &ResourceAttributes) -> kube::Result<bool> {
    let spec = SelfSubjectAccessReviewSpec {
        resource_attributes: Some(need.clone()),
        ..Default::default()
    };
    let review = SelfSubjectAccessReview { spec, ..Default::default() };
    let answer = Api::all(kube.clone()).create(&PostParams::default(), &review).await?;
    Ok(answer.status.is_some_and(|status| status.allowed))
}
