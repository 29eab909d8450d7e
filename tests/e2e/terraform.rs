//! `ferrule convert` from Terraform. `cargo xtask crosscheck` has the round trip with the real one.

use ferrule_harness::*;
use ferrule_sandbox::Scratch;
use serde_json::{Value, json};
use std::fs;

const RULE: &str = r#"resource "aws_cloudwatch_event_rule" "nightly" {
  name                = "nightly"
  schedule_expression = "rate(1 day)"
}
"#;

const CONNECTION: &str = r#"variable "phrase" {
  sensitive = true
  default   = "planted-phrase"
}
resource "aws_cloudwatch_event_connection" "shop" {
  name               = "shop"
  authorization_type = "BASIC"
  auth_parameters {
    basic {
      username = "till"
      password = "planted-literal"
    }
    invocation_http_parameters {
      header {
        key   = "Authorization"
        value = "Bearer ${var.phrase}"
      }
      header {
        key   = "Accept"
        value = "text/plain"
      }
    }
  }
}
"#;

fn folder(files: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new().unwrap();
    for (name, text) in files {
        fs::create_dir_all(scratch.path().join(name).parent().unwrap()).unwrap();
        fs::write(scratch.path().join(name), text).unwrap();
    }
    scratch
}

pub fn converted(files: &[(&str, &str)], flags: &[&str]) -> Printed {
    let scratch = folder(files);
    convert(&[&[scratch.path().to_str().unwrap()], flags].concat(), "")
}

/// Each is a type, a name and attributes.
pub fn state(resources: &[(&str, &str, Value)]) -> String {
    let resource = |(ty, name, attributes): &(&str, &str, Value)| json!({"mode": "managed", "type": ty, "name": name, "instances": [{"attributes": attributes}]});
    format!(
        "{:#}",
        json!({"version": 4, "terraform_version": "1.9.0", "resources": Vec::from_iter(resources.iter().map(resource))})
    )
}

#[test]
fn the_crosscheck_s_stack_converts_without_a_state() {
    let printed = convert(&["tests/crosscheck", "--var", "edited=true"], "");
    let tags = "tags: {team: b, cost: c}";
    printed.assert_fields("Vpc/main", &format!("cidrBlock: 10.0.0.0/16, secondaryCidrBlocks: [100.64.0.0/16], enableDnsHostnames: true, {tags}"));
    assert_eq!(
        printed.manifest("Vpc/main")["spec"]["adoption"],
        json!({"policy": "IfExists", "matchTags": {"team": "b", "cost": "c"}})
    );
    printed.assert_fields("Subnet/zone-a", &format!("vpcIdRef: {{name: main}}, cidrBlock: 10.0.0.0/24, availabilityZone: eu-west-1a, mapPublicIpOnLaunch: false, {tags}"));
    printed.assert_fields("RouteTable/public", "vpcIdRef: {name: main}, routes: [{destinationCidrBlock: 0.0.0.0/0, gatewayIdRef: {name: main}}]");
    let fields = |object: &str| printed.manifest(object)["spec"]["forProvider"].take();
    assert_eq!(
        fields("SecurityGroup/merged")["ingress"][2]["referencedGroupIdRef"],
        json!({"name": "merged"})
    );
    assert_eq!(fields("SecurityGroup/merged")["egress"], json!([]));
    assert_eq!(fields("Cluster/source")["configurationInfo"], json!({"arnRef": {"name": "tuned"}}));
    assert_eq!(
        fields("Cluster/main")["logging"],
        json!({"clusterLogging": [{"enabled": true, "types": ["audit"]}]})
    );
    assert_eq!(fields("Nodegroup/main")["version"], "1.34");
    assert_eq!(
        fields("Rule/orders")["targets"][0]["arnRef"],
        json!({"kind": "events.ApiDestination", "name": "hook"})
    );
    assert_eq!(fields("EventBus/secondary")["region"], "us-west-2");
    let queue = printed.manifest("Queue/queue-orders");
    assert_eq!(
        queue["spec"]["values"]["rule_orders_arn"],
        json!({"kind": "events.Rule", "name": "orders", "path": "arn"})
    );
    assert_mentions(
        queue["spec"]["forProvider"]["policy"].as_str().unwrap(),
        &["\"aws:SourceArn\": \"$(rule_orders_arn)\""],
    );
    let losses = [
        "aws_iam_role.pods: not converted: its roleName is not known",
        "aws_route_table.public: neither its id nor a tag",
        "data.aws_eks_addon_version.cni.version is known only from a state",
    ];
    assert_mentions(&printed.errors, &losses);
    assert_eq!(printed.code, 2);
    assert!(
        printed.out.contains("#   from = aws_route_table_association.main\n")
            && !printed.out.contains("from = aws_route.internet")
            && !printed.out.contains("from = aws_iam_role.pods")
    );
}

#[test]
fn expressions_mean_what_they_do_in_terraform() {
    // The results are those of OpenTofu 1.11.
    let cases = include_str!("foreign/expressions.txt")
        .lines()
        .map(|line| line.split_once(" gives ").unwrap());
    let tags = String::from_iter(
        cases
            .clone()
            .enumerate()
            .map(|(index, (expression, _))| format!("t{index} = jsonencode({expression})\n")),
    );
    let printed = converted(
        &[(
            "main.tf",
            &format!("resource \"aws_sqs_queue\" \"a\" {{\nname = \"a\"\ntags = {{\n{tags}}}\n}}"),
        )],
        &[],
    );
    let tags = &printed.manifest("Queue/a")["spec"]["forProvider"]["tags"];
    for (index, (expression, expected)) in cases.enumerate() {
        assert_eq!(tags[format!("t{index}")], expected, "{expression}\n{}", printed.errors);
    }
}

#[test]
fn variables_providers_and_modules() {
    let main = r#"
        variable "stage" { default = "dev" }
        variable "team" {}
        provider "aws" {
          region = "eu-west-1"
          default_tags { tags = { team = var.team, stage = "any" } }
        }
        provider "aws" {
          alias  = "us"
          region = "us-east-1"
        }
        resource "aws_cloudwatch_event_archive" "all" {
          name             = "all"
          event_source_arn = module.bus["a"].arn
          description      = templatefile("${path.module}/note.tftpl", { buses = keys(module.bus) })
          depends_on       = [aws_cloudwatch_event_rule.nightly]
          lifecycle { ignore_changes = [retention_days] }
        }
        resource "aws_cloudwatch_event_rule" "nightly" {
          name                = "nightly"
          schedule_expression = "rate(1 day)"
          tags                = { stage = var.stage }
        }
        module "bus" {
          source    = "./bus"
          for_each  = toset(["a"])
          providers = { aws = aws.us }
          settings  = { name = "${each.key}-${var.stage}" }
        }"#;
    let bus = r#"
        variable "settings" { type = object({ name = string, note = optional(string, "none") }) }
        resource "aws_cloudwatch_event_bus" "this" {
          name        = var.settings.name
          description = <<-TEXT
            ${var.settings.note} $${kept} $(kept)
          TEXT
        }
        output "arn" { value = aws_cloudwatch_event_bus.this.arn }"#;
    let files = [
        ("main.tf", main),
        ("bus/main.tf", bus),
        ("note.tftpl", "%{ for bus in buses ~}\nof ${bus}%{ endfor }"),
        ("terraform.tfvars", "team = \"x\"\nstage = \"test\""),
        ("z.auto.tfvars.json", r#"{"team": "shop"}"#),
    ];
    let printed = converted(&files, &["--var=stage=prod"]);
    assert_eq!(printed.code, 0, "{}", printed.errors);
    printed.assert_fields(
        "Rule/nightly",
        "scheduleExpression: rate(1 day), tags: {team: shop, stage: prod}",
    );
    printed
        .assert_fields("EventBus/bus-a", r#"name: a-prod, description: "none ${kept} $(kept)\n""#);
    assert_eq!(printed.manifest("EventBus/bus-a")["spec"]["forProvider"]["region"], "us-east-1");
    printed.assert_fields("Archive/all", "description: of a, eventSourceArnRef: {name: bus-a}");
    let archive = printed.manifest("Archive/all")["spec"].take();
    assert_eq!(
        [&archive["ignoreChanges"], &archive["dependsOn"]],
        [&json!(["retentionDays"]), &json!([{"kind": "events.Rule", "name": "nightly"}])]
    );
    assert_mentions(&printed.out, &["from = module.bus\n"]);

    let windows =
        files.map(|(name, text)| (name, format!("\u{feff}{}", text.replace('\n', "\r\n"))));
    assert_eq!(
        converted(
            &Vec::from_iter(windows.iter().map(|(name, text)| (*name, &**text))),
            &["--var=stage=prod"]
        )
        .out,
        printed.out
    );
}

#[test]
fn a_state_gives_ids_names_and_what_cannot_be_evaluated() {
    let main = r#"
        resource "aws_vpc" "main" { cidr_block = "10.0.0.0/16" }
        resource "aws_security_group" "web" {
          name_prefix = "web-"
          description = "made ${timestamp()}"
          vpc_id      = aws_vpc.main.id
        }"#;
    let recorded = state(&[
        (
            "aws_vpc",
            "main",
            json!({"id": "vpc-0a1", "arn": "arn:aws:ec2:eu-west-1:123456789012:vpc/vpc-0a1", "cidr_block": "10.0.0.0/16", "enable_dns_support": true, "ipv6_cidr_block": "", "owner_id": "123456789012"}),
        ),
        (
            "aws_security_group",
            "web",
            json!({"id": "sg-0b1", "name": "web-17", "description": "made then", "vpc_id": "vpc-0a1", "egress": [], "ingress": []}),
        ),
    ]);
    for printed in [
        converted(&[("main.tf", main), ("terraform.tfstate", &recorded)], &[]),
        convert(&["-"], &recorded),
    ] {
        assert_eq!(printed.code, 0, "{}", printed.errors);
        printed.assert_fields("Vpc/main", "cidrBlock: 10.0.0.0/16");
        printed.assert_fields(
            "SecurityGroup/web",
            "groupName: web-17, description: made then, vpcIdRef: {name: main}, egress: []",
        );
        let vpc = printed.manifest("Vpc/main");
        let identity = [
            &vpc["metadata"]["annotations"]["ferrule.dev/external-name"],
            &vpc["spec"]["adoption"]["policy"],
            &vpc["spec"]["forProvider"]["region"],
        ];
        assert_eq!(identity, ["vpc-0a1", "Required", "eu-west-1"]);
    }
}

#[test]
fn a_configuration_that_contradicts_its_state_is_partial() {
    let role = "resource \"aws_iam_role\" \"a\" {\nname = \"a\"\nassume_role_policy = \"{}\"\n}\n";
    let attachment = "resource \"aws_iam_policy_attachment\" \"a\" {\nroles = [\"a\"]\npolicy_arn = \"arn:aws:iam::aws:policy/A\"\n}";
    let recorded = state(&[
        (
            "aws_iam_role",
            "a",
            json!({"name": "a", "assume_role_policy": "{}", "managed_policy_arns": ["arn:aws:iam::aws:policy/B"]}),
        ),
        ("aws_vpc", "a", json!({"id": "vpc-0a1", "region": "eu-west-1"})),
    ]);
    for (main, words) in [
        (
            role.replace("name = \"a", "name = \"b"),
            "main.tf:2: aws_iam_role.a: name is not the state's",
        ),
        (
            role.replace("}\n", "managed_policy_arns = [\"arn:aws:iam::aws:policy/A\"]\n}\n"),
            "the state also has arn:aws:iam::aws:policy/B",
        ),
        (
            format!("{role}{}", attachment.replace("policy/A", "policy/C")),
            "it is not in the state, so adopting would add it",
        ),
        (
            "resource \"aws_vpc\" \"a\" { region = \"us-east-1\" }".into(),
            "its region is not the state's",
        ),
        ("resource \"aws_vpc\" \"a\" { count = 1 }".into(), "one may have moved"),
        (
            "resource \"aws_eip\" \"a\" { tags = { a = 1 } }".into(),
            "it is not in the state, so it finds nothing",
        ),
    ] {
        let printed = converted(&[("main.tf", &main), ("terraform.tfstate", &recorded)], &[]);
        assert!(printed.code == 2 && printed.errors.contains(words), "{main}: {}", printed.errors);
        assert!(
            !printed.out.contains("IfExists") && !printed.out.contains("policy/A"),
            "{}",
            printed.out
        );
    }
}

#[test]
fn an_indented_heredoc_is_unindented_inside_directives_too() {
    // The results are those of OpenTofu 1.11.
    for (body, expected) in [
        ("  a\n  %{ if true }\n    b\n  %{ endif }\n", "a\n\n  b\n\n"),
        ("  %{ for x in [1, 2] ~}\n  ${x}\n  %{ endfor ~}\n  b\n", "  1\n  2\n  b\n"),
    ] {
        let printed = converted(
            &[(
                "main.tf",
                &RULE.replace("  name ", &format!("description = <<-T\n{body}  T\nname ")),
            )],
            &[],
        );
        assert_eq!(
            printed.manifest("Rule/nightly")["spec"]["forProvider"]["description"],
            expected
        );
    }
}

#[test]
fn nothing_is_dropped_silently_and_no_list_is_written_short() {
    let target = |name: &str, more: &str| {
        format!(
            "resource \"aws_cloudwatch_event_target\" \"{name}\" {{\n  target_id = \"{name}\"\n  arn = \"arn:aws:sqs:eu-west-1:123456789012:a\"\n  {more}\n}}\n"
        )
    };
    let whole = format!("{RULE}{}", target("good", "rule = \"nightly\""));
    for (more, expected, keeps_targets) in [
        (
            "resource \"aws_ami_copy\" \"a\" {}".into(),
            "main.tf:10: aws_ami_copy.a: not converted: Ferrule has no kind",
            true,
        ),
        (
            "module \"far\" { source = \"a/b/c\" }".into(),
            "main.tf:10: module.far: not converted: its source is not a local folder",
            true,
        ),
        (
            target("bad", "rule = \"nightly\"\n  colour = 1"),
            "main.tf:14: aws_cloudwatch_event_target.bad: colour is left out",
            true,
        ),
        (
            target("bad", "rule = \"other\""),
            "main.tf:13: aws_cloudwatch_event_target.bad: not converted",
            true,
        ),
        (
            target("bad", "rule = \"nightly\"\n  input = uuid()"),
            "main.tf:14: aws_cloudwatch_event_target.bad: input is left out, and with it all targets: the function uuid",
            false,
        ),
        (target("bad", "rule = var.absent"), "var.absent is not declared", false),
        (
            target("bad", "rule = \"nightly\"\n  count = try(uuid(), 0)"),
            "main.tf:14: aws_cloudwatch_event_target.bad: not converted: the function uuid",
            false,
        ),
    ] {
        let printed = converted(&[("main.tf", &format!("{whole}{more}"))], &[]);
        assert!(
            printed.code == 2 && printed.errors.contains(expected),
            "{more}\n{}",
            printed.errors
        );
        assert_eq!(
            printed.manifest("Rule/nightly")["spec"]["forProvider"]["targets"].is_array(),
            keeps_targets,
            "{more}"
        );
        assert_eq!(
            printed.out.contains("from = aws_cloudwatch_event_target.good"),
            keeps_targets,
            "{more}"
        );
    }
}

#[test]
fn secret_values_are_printed_only_on_request() {
    let printed = converted(&[("main.tf", CONNECTION)], &[]);
    let secret = |key: &str| format!("{{name: shop-connection, key: {key}}}");
    let headers = format!(
        "[{{key: Authorization, isValueSecret: false, valueSecretRef: {}}}, {{key: Accept, value: text/plain}}]",
        secret("headerparameters-authorization")
    );
    let basic = format!("{{username: till, passwordSecretRef: {}}}", secret("password"));
    printed.assert_fields("Connection/shop", &format!("authorizationType: BASIC, authParameters: {{basicAuthParameters: {basic}, invocationHttpParameters: {{headerParameters: {headers}}}}}"));
    let asked = converted(&[("main.tf", CONNECTION)], &["--secrets"]);
    assert_eq!(
        asked.manifest("Secret/shop-connection")["stringData"],
        json!({"password": "planted-literal", "headerparameters-authorization": "Bearer planted-phrase"})
    );

    let misplaced = [
        "var.phrase",
        "upper(var.phrase)",
        "format(\"%d\", length(var.phrase) + 1)",
        "jsonencode({ a = var.phrase })",
        "\"a ${split(\"-\", var.phrase)[0]}\"",
        "jsonencode({ (var.phrase) = 1 })",
    ];
    let misplaced = misplaced.map(|expression| {
        converted(
            &[(
                "main.tf",
                &CONNECTION.replace(
                    "  auth_parameters",
                    &format!("description = {expression}\nauth_parameters"),
                ),
            )],
            &[],
        )
    });
    assert!(
        misplaced
            .iter()
            .all(|printed| printed.code == 2 && printed.errors.contains("it is sensitive")),
        "{misplaced:#?}"
    );
    let broken = converted(&[("main.tf", &CONNECTION.replace("literal\"", "literal\" !"))], &[]);
    let attributes = json!({"name": "shop", "authorization_type": "BASIC", "auth_parameters": [{"basic": [{"username": "till", "password": "planted-recorded"}]}]});
    let recorded =
        convert(&["-"], state(&[("aws_cloudwatch_event_connection", "shop", attributes)]));
    assert_eq!((printed.code, broken.code, recorded.code), (0, 1, 0));
    assert!(
        !format!("{printed:?}{misplaced:?}{broken:?}{recorded:?}")
            .to_lowercase()
            .contains("planted")
    );
}

#[test]
fn a_folder_gets_a_file_for_each_object_and_none_is_overwritten() {
    let scratch = folder(&[("main.tf", &format!("{RULE}{CONNECTION}"))]);
    let out = scratch.path().join("out");
    let arguments = [scratch.path().to_str().unwrap(), "--secrets", "--out", out.to_str().unwrap()];
    assert_eq!(convert(&arguments, "").code, 0);
    assert_mentions(
        &fs::read_to_string(out.join("removed.tf")).unwrap(),
        &["from = aws_cloudwatch_event_rule.nightly\n", "destroy = false"],
    );
    let permissions =
        fs::metadata(out.join("events.connection.shop.secret.yaml")).unwrap().permissions();
    assert_eq!(std::os::unix::fs::PermissionsExt::mode(&permissions) & 0o777, 0o600);
    fs::write(out.join("events.rule.nightly.yaml"), "edited").unwrap();
    assert_eq!(convert(&arguments, "").code, 1);
    assert_eq!(fs::read_to_string(out.join("events.rule.nightly.yaml")).unwrap(), "edited");
}

#[test]
fn input_past_a_limit_is_refused_by_that_limit() {
    let chain = |length: usize, link: &str| {
        let locals = String::from_iter((1..length).map(|index| {
            format!("a{index} = {}\n", link.replace('@', &format!("local.a{}", index - 1)))
        }));
        format!(
            "locals {{\na0 = \"x\"\n{locals}}}\n{}",
            RULE.replace(
                "\"nightly\"\n  sch",
                &format!("jsonencode(local.a{})\n  sch", length - 1)
            )
        )
    };
    for (text, words) in [
        (RULE.replace("  name ", "count = 1e9\nname "), "limit of 10000 times"),
        ("module \"again\" { source = \"./\" }".into(), "nested deeper than the limit of 16"),
        (chain(60, "\"${@}${@}\""), "limit of 8 MiB"),
        (chain(60, "[@, @]"), "limit of 8 MiB"),
        (chain(5000, "@"), "limit of 2000"),
        (
            [("a", ""), ("b", "depends_on = [aws_sns_topic.a]")]
                .map(|(name, more)| format!("resource \"aws_sns_topic\" \"{name}\" {{\ncount = 500\nname = \"{name}${{count.index}}\"\n{more}\n}}\n"))
                .concat(),
            "limit of 50000 dependencies",
        ),
        (
            chain(
                2,
                "[for a in range(999) : [for b in range(999) : [for c in range(999) : 1 if false] if b >= 0] if a >= 0]",
            ),
            "limit of 5000000 steps",
        ),
        (chain(2, &format!("{}1{}", "(".repeat(500), ")".repeat(500))), "64 nested levels"),
    ] {
        let printed = converted(&[("main.tf", &text)], &[]);
        assert!(
            printed.code == 1 && printed.out.is_empty() && printed.errors.contains(words),
            "{words}: {printed:#?}"
        );
    }
}
