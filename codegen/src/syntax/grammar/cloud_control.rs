//! The blocks of the files in `schemas/cloudcontrol/`.

use super::{BLOCK, Rule, Ty::*, conversion::TERRAFORM, key, required};

pub static CLOUD_CONTROL_FILE: Rule =
    Rule { name: "Cloud Control file", blocks: &[&SOURCE, &TYPES, &TYPE, &TERRAFORM], ..BLOCK };

static SOURCE: Rule = Rule {
    name: "source",
    label: Some("role"),
    repeats: true,
    doc: "A package with CloudFormation's resource `schemas`, their `formats` or their `relationships`.",
    keys: &[
        required("package", String, "Its name."),
        required("version", String, "The release."),
        required("sha256", String, "The SHA-256 of its archive."),
    ],
    ..BLOCK
};

static TYPES: Rule = Rule {
    name: "types",
    doc: "Facts about many CloudFormation types, which are written without `AWS::`.",
    keys: &[
        key(
            "groups",
            Object,
            "Services, or starts of type names, whose name in the AWS CLI is another, each with that name.",
        ),
        key(
            "sdk_kinds",
            Object,
            "Types that have an SDK kind of another name, each with that kind.",
        ),
        key("global", Strings, "Services whose resources belong to the whole account."),
        key("holds_data", Object, "Services, each with its types that hold data."),
        key(
            "secrets",
            Object,
            "Types, each with the properties that are secrets and that no rule finds.",
        ),
        key(
            "sensitive",
            Object,
            "The same for properties that may hold a secret. A manifest can give them, and the status lacks them.",
        ),
        key(
            "terraform_prefixes",
            Object,
            "Starts of Terraform types, each with the starts of the types that they may stand for.",
        ),
        key(
            "terraform_types",
            Object,
            "Terraform types that no name leads to, each with its type, or with `null` where a name misleads.",
        ),
        key(
            "terraform_ignored",
            Object,
            "Reasons, each with the top-level arguments that lose nothing where a type has no field for them.",
        ),
        key("left_out", Object, "Types that get no kind, each with the reason."),
    ],
    ..BLOCK
};

static TYPE: Rule = Rule {
    name: "type",
    label: Some("CloudFormation type"),
    repeats: true,
    doc: "Corrects what the rules make of one type.",
    keys: &[
        key("part_of", String, "The property that names the resource with which this one is kept."),
        key("setting_of", String, "The same for a mere setting, which nothing else keeps."),
        key(
            "listed_by",
            Strings,
            "Properties that a list call needs, where the schema does not say so. They become required.",
        ),
        key("skip", Strings, "Properties that the kind does not take."),
        key(
            "connection",
            Strings,
            "Properties for the connection Secret, in place of the addresses that a rule picks.",
        ),
        key("example", Object, "A minimal `forProvider`. A type that has one counts as reviewed."),
    ],
    blocks: &[&PROPERTY, &SHARES],
};

static PROPERTY: Rule = Rule {
    name: "property",
    label: Some("path"),
    repeats: true,
    doc: "Corrects one property.",
    keys: &[
        key(
            "references",
            Strings,
            "The kinds that can supply it, each as `service.Kind.Member`. An empty list takes references away.",
        ),
        key(
            "changes_target",
            Bool,
            "The resource changes the target, which must therefore be in the same namespace.",
        ),
        key("secret", Bool, "Whether it comes only from a Secret, and stays out of status."),
        key("compare", String, "`caseless`, `cidr` or `yaml`, beyond the general rules."),
        key("key", Strings, "The members that tell a list's items apart."),
        key("shared", Bool, "AWS adds items of its own, which stay."),
    ],
    ..BLOCK
};

static SHARES: Rule = Rule {
    name: "shares",
    label: Some("parent's field"),
    doc: "The type manages this field of its parent too: all of it, or with `item` or `key` one item.",
    keys: &[
        key("item", Object, "Members of the list's key, each with the property that gives it."),
        key(
            "key",
            String,
            "The property that gives the map's key, or the item of a list of texts.",
        ),
    ],
    ..BLOCK
};
