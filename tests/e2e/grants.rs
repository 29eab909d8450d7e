//! References across namespaces.

use crate::{
    credentials::{keys, own_config},
    plan::{actions, change, stream},
    specs::{PATTERN, bus, grant, moved, own, placed, rule, subnet, vpc},
};
use ferrule_harness::*;
use serde_json::{Value, json};

/// The rule `orders` on the bus `shared` of that namespace.
fn rule_on(namespace: &str) -> Value {
    manifest(
        "events.Rule/orders",
        &format!(
            "forProvider: {{eventPattern: '{PATTERN}', eventBusNameRef: {{name: shared, namespace: {namespace}}}}}"
        ),
    )
}

#[test]
fn grants_and_namespace_labels_are_followed_by_every_form_of_reference() {
    let mut platform = Stage::start();
    let shop = platform.neighbour();
    let there = &platform.namespace;
    let shared = bus(&platform, "shared");
    shared.label("use", Some("shared")).wait_synced();
    let referrers = [
        shop.put(&rule_on(there)),
        rule(
            &shop,
            "selecting",
            &format!("eventBusNameSelector: {{namespace: {there}, matchLabels: {{use: shared}}}}"),
            "",
        ),
        rule(
            &shop,
            "quoting",
            "description: $(bus)",
            &format!(
                "values: {{bus: {{kind: EventBus, namespace: {there}, name: shared, path: arn}}}}"
            ),
        ),
        rule(
            &shop,
            "following",
            "",
            &format!("dependsOn: [{{kind: EventBus, namespace: {there}, name: shared}}]"),
        ),
    ];
    let all_wait = || {
        referrers.iter().for_each(|one| _ = one.wait_for_message("WaitingForReference", "grant"))
    };
    let all_sync = || referrers.iter().for_each(|one| _ = one.wait_synced());
    all_wait();
    let from = format!("from: {{namespaceSelector: {{matchLabels: {{uses: {there}}}}}}}");
    let granted = platform.put(&own(
        "ReferenceGrant/shared",
        &format!(
            "{from}\nto: [{{kind: events.EventBus, selector: {{matchLabels: {{use: shared}}}}}}]"
        ),
    ));
    assert_eq!(platform.aws.writes(), ["CreateEventBus"]);
    shop.kubectl(&format!("label namespace {} uses={there}", shop.namespace)).unwrap();
    all_sync();
    assert_eq!(referrers[2].observed("description"), shared.observed("arn"));

    shop.kubectl(&format!("label namespace {} uses-", shop.namespace)).unwrap();
    all_wait();
    let start = platform.aws.call_count();
    referrers[3].edit(json!({"description": "edited"})).wait_for("WaitingForReference");
    assert!(platform.aws.writes_since(start).is_empty());
    shop.kubectl(&format!("label namespace {} uses={there}", shop.namespace)).unwrap();
    all_sync();

    // What changes while no operator runs arrives at the next start.
    platform.kill();
    granted.delete();
    platform.restart();
    all_wait();
    referrers.iter().for_each(|one| one.delete().wait_gone());
    shared.delete().wait_gone();
    platform.aws.assert_empty();
}

#[test]
fn a_granted_reference_orders_deletion_and_a_revoked_one_keeps_the_resource() {
    let mut platform = Stage::start();
    let shop = platform.neighbour();
    let (shared, granted) = (
        bus(&platform, "shared"),
        platform.put(&grant(&shop.namespace, "{kind: EventBus, name: shared}")),
    );
    let orders = shop.put(&rule_on(&platform.namespace));
    orders.wait_synced();
    shared
        .destroy()
        .wait_for_message("InUse", &format!("events.Rule \"{}/orders\"", shop.namespace));

    granted.delete();
    shared.wait_gone();
    platform.wait_for_event("under a grant that has gone");
    assert_eq!(platform.aws.resources().len(), 2);
    orders.delete().wait_gone();
    assert_eq!(platform.orphans("events.EventBus --region eu-west-1").len(), 1);
}

#[test]
fn a_kept_resource_keeps_what_it_uses_in_another_namespace() {
    let mut platform = Stage::start();
    let shop = platform.neighbour();
    let (shared, granted) =
        (bus(&platform, "shared"), platform.put(&grant(&shop.namespace, "{kind: EventBus}")));
    let orders = shop.put(&rule_on(&platform.namespace));
    orders.patch(json!({"spec": {"deletionPolicy": "Orphan"}})).wait_synced();
    shared.wait_for_policy("Orphan");
    orders.delete().wait_gone();
    granted.delete();
    shared.delete().wait_gone();
    assert_eq!(platform.aws.resources().len(), 2);
}

#[test]
fn a_grant_gives_no_say_over_the_target() {
    let mut platform = Stage::start();
    let shop = platform.neighbour();
    platform
        .put(&grant(&shop.namespace, "{kind: ec2.Vpc}, {kind: ec2.Subnet}, {kind: eks.Cluster}"));
    _ = (vpc(&platform), subnet(&platform, 'a').wait_synced());
    let (start, to) = (platform.aws.call_count(), |name: &str| {
        format!("{{name: {name}, namespace: {}}}", platform.namespace)
    });
    for (object, fields) in [
        ("ec2.InternetGateway/own", format!("vpcIdRef: {}", to("main"))),
        (
            "ec2.RouteTable/own",
            format!("vpcIdRef: {}, associations: [{{subnetIdRef: {}}}]", to("main"), to("a")),
        ),
        (
            "eks.AccessEntry/own",
            format!(
                "clusterNameRef: {}, principalArn: 'arn:aws:iam::123456789012:role/a'",
                to("main")
            ),
        ),
        (
            "eks.Manifest/own",
            format!(
                "clusterNameRef: {}, content: '{{apiVersion: v1, kind: Namespace, metadata: {{name: a}}}}'",
                to("main")
            ),
        ),
    ] {
        shop.declare(object, &format!("forProvider: {{{fields}}}"))
            .wait_for_message("Forbidden", "another namespace");
    }
    let password = format!("{{name: login, key: password, namespace: {}}}", platform.namespace);
    shop.declare(
        "secretsmanager.Secret/copy",
        &format!("forProvider: {{secretStringSecretRef: {password}}}"),
    )
    .wait_for_message("InvalidSpec", "only use its own");
    assert!(platform.aws.writes_since(start).is_empty());
}

#[test]
fn an_operator_that_cannot_see_a_granted_namespace_says_so_and_deletes_nothing() {
    let mut platform = Stage::start();
    let mut shop = Stage::stopped(platform.cluster, platform.aws.clone());
    shop.restart_with("--namespace", &shop.namespace.clone());
    let (shared, granted) =
        (bus(&platform, "shared"), platform.put(&grant(&shop.namespace, "{kind: EventBus}")));
    let orders = shop.put(&rule_on(&platform.namespace));
    orders.wait_for_message("WaitingForReference", "--read-namespaces");
    shop.restart_with("--read-namespaces", &platform.namespace);
    orders.wait_synced();

    shared.delete().wait_for_message("InUse", "does not read");
    platform.restart_with("--read-namespaces", &shop.namespace);
    shared.wait_for_message("InUse", "orders");

    // Once the grant is gone too, nothing else would tell a blind operator of the user.
    platform.restart_with("--read-namespaces", &platform.namespace.clone());
    shared.wait_for_message("InUse", "does not read");
    granted.delete();
    shared.wait_gone();
    assert_eq!(platform.aws.calls("DeleteEventBus").len(), 0);
    assert!(!shop.log().contains(&format!("object=events.EventBus {}", platform.namespace)));
}

#[test]
fn a_third_tenant_with_a_config_of_its_own_can_read_block_and_change_nothing() {
    let mut platform = Stage::start();
    let (shop, stranger) = (platform.neighbour(), platform.neighbour());
    let there = platform.namespace.clone();
    let shared = bus(&platform, "shared");
    shared.label("use", Some("shared")).edit(json!({"description": "planted-description"}));
    let hidden = platform.declare("events.EventBus/hidden-name", "forProvider: {name: taken}");
    platform.put(&grant(&shop.namespace, "{kind: EventBus, allowMove: true}"));
    _ = (shared.wait_synced(), hidden.wait_synced());
    let (before, start) = ([shared.get(), hidden.get()], platform.aws.call_count());

    // Its keys are even for the same account, and its config lets it adopt.
    platform.aws.add_user("STRANGERKEY", "123456789012");
    stranger.put(&keys("STRANGERKEY"));
    stranger.put(&own_config("adoption: {policy: IfExists}"));
    let attempts = |target: &str| {
        let value = format!(
            "values: {{it: {{kind: EventBus, namespace: {there}, name: {target}, path: description}}}}"
        );
        let rule = |name: &str, fields: String, envelope: &str| {
            manifest(
                &format!("events.Rule/{name}-{target}"),
                &format!("{{forProvider: {{eventPattern: '{PATTERN}', {fields}}}, {envelope}}}"),
            )
        };
        let mut all = vec![
            rule("naming", format!("eventBusNameRef: {{namespace: {there}, name: {target}}}"), ""),
            rule(
                "selecting",
                format!(
                    "eventBusNameSelector: {{namespace: {there}, matchLabels: {{use: {target}}}}}"
                ),
                "",
            ),
            rule("quoting", "description: $(it)".into(), &value),
            rule(
                "following",
                String::new(),
                &format!(
                    "deletionPolicy: Orphan, dependsOn: [{{kind: EventBus, namespace: {there}, name: {target}}}]"
                ),
            ),
            moved(
                manifest("events.EventBus/any", "forProvider: {}"),
                &format!("moving-{target}"),
                &format!("{there}/{target}"),
            ),
        ];
        all.iter_mut().for_each(|one| {
            one["spec"]["providerConfigRef"] = json!({"kind": "ProviderConfig", "name": "own"})
        });
        all.push(own(
            &format!("Output/copying-{target}"),
            &format!("{value}\nconfigMap: {{name: {target}, data: {{IT: $(it)}}}}"),
        ));
        all
    };
    let [real, absent] = ["shared", "absent"].map(|target| {
        let (manifests, mut said) = (attempts(target), String::new());
        manifests.iter().for_each(|one| said += &stranger.put(one).wait_for("WaitingForReference"));
        let planned = stranger
            .plan(&manifests)
            .into_iter()
            .map(|one| json!([one["name"], one["action"], one["refusal"], one["notes"]]));
        (said + &Value::from_iter(planned).to_string()).replace(target, "TARGET")
    });
    assert_eq!(real, absent);

    let own = "providerConfigRef: {kind: ProviderConfig, name: own}";
    let rival = stranger.declare("events.EventBus/taken", &format!("{{forProvider: {{}}, {own}}}"));
    let mut forged = attempts("shared").remove(0);
    let used = format!("events.EventBus/{there}/shared");
    let record = json!({"version": 1, "object": format!("{}/forged", stranger.namespace), "uses": [used], "grantedUses": [used], "resource": {"identity": {"name": "forged"}}});
    forged["metadata"] =
        json!({"name": "forged", "annotations": {"ferrule.dev/record": record.to_string()}});
    stranger.put(&forged).wait_for("WaitingForReference");
    let seen = [
        rival.wait_for("AlreadyExists"),
        stranger.kubectl("get ferrule,configmaps -o json").unwrap(),
        stranger.events().concat(),
    ]
    .concat();
    assert!(!seen.contains("planted-description") && !seen.contains("hidden-name"), "{seen}");
    assert!(platform.aws.writes_since(start).is_empty());
    assert_eq!([shared.get(), hidden.get()], before);

    rival.delete().wait_gone();
    [shared, hidden].iter().for_each(|object| object.delete().wait_gone());
    platform.aws.assert_empty();
}

#[test]
fn validate_and_plan_know_grants() {
    let mut platform = Stage::start();
    let shop = platform.neighbour();
    let (there, here) = (&platform.namespace, &shop.namespace);
    let files = [
        placed(manifest("events.EventBus/shared", "forProvider: {}"), there),
        placed(rule_on(there), here),
        placed(grant(here, "{kind: events.EventBus}"), there),
    ];
    let validate = |files: &[Value]| run(ferrule().args(["validate", "-f", "-"]), stream(files));
    assert_eq!(validate(&files).code, 0);
    assert_mentions(
        &validate(&files[..2]).out,
        &[&format!("which no ReferenceGrant in these files grants to the namespace \"{here}\"")],
    );
    assert_mentions(
        &validate(&[grant(here, "{kind: events.EventBuss}")]).out,
        &["spec.to[0].kind", "the nearest is events.EventBus"],
    );
    let alone = validate(&files[1..2]);
    assert!(alone.code == 0 && alone.errors.contains(there), "{alone:#?}");

    for has_cluster in [false, true] {
        assert_eq!(
            actions(&change(&shop, has_cluster, &[], &files).1),
            ["orders create", "shared create"]
        );
        assert_eq!(change(&shop, has_cluster, &[], &files[..2]).0, 1);
    }
    _ = (platform.put(&files[0]), platform.put(&files[2]), shop.put(&files[1]).wait_synced());
    for has_cluster in [false, true] {
        assert_eq!(change(&shop, has_cluster, &files, &files).0, 0);
    }
    // The platform's files alone show whom a removed grant would stop, if both namespaces are read.
    let theirs = placed(own("Output/any", "configMap: {name: any, data: {}}"), here);
    let (code, revoking) =
        change(&platform, true, &[files[0].clone(), files[2].clone()], &[files[0].clone(), theirs]);
    assert_eq!(
        (code, actions(&revoking)),
        (1, ["orders refuse", "shared delete", "shared update"].map(String::from).into())
    );
    assert_mentions(
        &revoking.to_string(),
        &["from now on, deleting the object keeps its resource"],
    );
    // The application's files alone have what they need from the cluster.
    assert_eq!(shop.plan(&files[1..2])[0]["action"], "none");
    assert_mentions(
        &change(&shop, false, &[], &files[1..2]).1.to_string(),
        &["a namespace that this plan does not read"],
    );
}
