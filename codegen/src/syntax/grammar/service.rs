//! The blocks of the lock and of a service's file.

use super::{
    BLOCK, Rule,
    Ty::*,
    key,
    kind::{READ, UPDATE},
    required,
};

pub static LOCK_FILE: Rule = Rule { name: "lock file", blocks: &[&BOTOCORE, &PIN], ..BLOCK };
pub static SERVICE_FILE: Rule = Rule { name: "service file", blocks: &[&SERVICE], ..BLOCK };

static BOTOCORE: Rule = Rule {
    name: "botocore",
    doc: "The release of botocore that supplies the models.",
    keys: &[
        required("version", String, "The release."),
        required("sha256", String, "The SHA-256 of its wheel."),
    ],
    ..BLOCK
};

static PIN: Rule = Rule {
    name: "service",
    label: Some("name"),
    repeats: true,
    doc: "A service's model and SDK crate.",
    keys: &[
        required("api_version", String, "The model's API version."),
        required("sdk_crate", String, "The SDK crate's name."),
        required("sdk_version", String, "Its exact version."),
        key("skip", Strings, "Members, as `Shape.Member`, that the SDK crate lacks."),
    ],
    ..BLOCK
};

static SERVICE: Rule = Rule {
    name: "service",
    doc: "What a service's kinds share.",
    keys: &[
        key(
            "unique_in",
            String,
            "Where names are unique, if not in a region: `account` if it has no regions, or `partition` if ARNs name no account.",
        ),
        key(
            "actions",
            Object,
            "Operations whose IAM action has another name, each with that name.",
        ),
        key("skip", Strings, "Members to leave out of every shape that has them."),
        key(
            "sdk_unions",
            Strings,
            "Structures of the model that the SDK crate has as enums. Their fields need `exactly_one_of`.",
        ),
        key("terraform_prefix", String, "How its Terraform types start, if not `aws_<service>_`."),
        key(
            "other_groups",
            Strings,
            "What Crossplane and ACK call it in their API groups, besides its own name.",
        ),
    ],
    blocks: &[&ERROR, &PERMISSION, &MEMBER, &SHAPE, &TAGS],
    ..BLOCK
};

pub(super) static ERROR: Rule = Rule {
    name: "error",
    label: Some("Code"),
    repeats: true,
    doc: "Classifies an error. A kind's rules go before its service's, and the first match wins.",
    keys: &[
        required(
            "class",
            String,
            "`absent`, `duplicate`, `busy`, `propagating`, `full` (a list has no room for an item), `unchanged`, `throttled`, `transient` or `needs-user`.",
        ),
        key("message", Strings, "Fragments, of which the message must hold one."),
        key("advice", String, "A sentence that follows AWS's message for this code."),
        key("unmodelled", Bool, "AWS sends this code, though its model does not list it."),
        key("operations", Strings, "The operations that the rule is limited to."),
    ],
    ..BLOCK
};

pub(super) static PERMISSION: Rule = Rule {
    name: "permission",
    repeats: true,
    doc: "IAM actions that AWS wants besides an operation's own, for `ferrule iam-policy`.",
    keys: &[
        required("operations", Strings, "The operations that need them."),
        required("actions", Strings, "Such as `iam:PassRole`."),
        key("resources", Strings, "The ARN patterns that they are limited to."),
        key("when", Object, "Condition keys, and the patterns of which each must match one."),
    ],
    ..BLOCK
};

static MEMBER: Rule = Rule {
    name: "member",
    label: Some("Shape.Member"),
    repeats: true,
    doc: "Corrects one member of the model, wherever its shape is used.",
    keys: &[
        key("sensitive", Bool, "Adds or removes the mark that makes it a secret reference."),
        key("plain", Bool, "A manifest may give this sensitive value directly too."),
        key(
            "secret_flag",
            String,
            "As `plain`, and this sibling boolean defaults to whether a Secret is used. It is always sent.",
        ),
        key(
            "json",
            Bool,
            "A manifest may give this sensitive value as a JSON object of several Secret keys.",
        ),
        key("required", Bool, "Whether it must be set."),
        key("min", Literal, "The lower limit, or `null` for none."),
        key("max", Literal, "The upper limit, or `null` for none."),
        key("pattern", Literal, "The pattern, or `null` for none."),
        key("open", Bool, "The enum accepts values that the model does not list."),
        key("skip", Bool, "Leaves it out everywhere."),
        key(
            "codec",
            String,
            "`base64-json`: a map of strings, sent as base64 of a JSON object. `percent`: a text that AWS returns percent-encoded.",
        ),
    ],
    ..BLOCK
};

static SHAPE: Rule = Rule {
    name: "shape",
    label: Some("Shape"),
    repeats: true,
    doc: "Gives a shape another form in manifests than it has on the wire.",
    keys: &[
        required(
            "codec",
            String,
            "`pairs`: a list of keys and values is a map. `attributes`: a map of strings is an object. `presence`: an object without members is a switch.",
        ),
        key(
            "members",
            Object,
            "For `attributes`, each key's type: `\"string\"`, `\"boolean\"`, `\"integer\"`, a range `[min, max]`, or an object that is sent as JSON, of these and of `\"strings\"`.",
        ),
    ],
    ..BLOCK
};

pub(super) static TAGS: Rule = Rule {
    name: "tags",
    doc: "The calls that read and change tags. A service's are added to each of its kinds that has a `Tags` map.",
    blocks: &[&READ, &UPDATE],
    ..BLOCK
};
