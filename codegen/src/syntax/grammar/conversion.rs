//! The blocks that say how other tools' resources become a kind.

use super::{BLOCK, Key, Rule, Ty::*, key};

const KEYS: &[Key] = &[
    key("type", String, "For a kind of Cloud Control: its type, where the names do not tell."),
    key("aliases", Strings, "Other names that the provider has for it."),
    key(
        "id",
        String,
        "Its external name where no rule finds that, with `{attribute}` for what a state has. For a satellite, what its attribute `id` is.",
    ),
    key(
        "stated",
        Object,
        "Top-level arguments, each with the attribute that is taken instead where a state has it.",
    ),
    key(
        "mirrored",
        Strings,
        "Top-level arguments that a state fills in from other resources. Only what a configuration gives for them is converted.",
    ),
    key("only_adopts", Bool, "Terraform never creates it either."),
    key(
        "upjet",
        String,
        "The kind in Upjet's provider, if not the type without the service's `terraform_prefix`.",
    ),
    key(
        "name_is_argument",
        Bool,
        "In Upjet, an object without the name argument gets a name that is made up, and not its own.",
    ),
    key("when", Object, "Arguments, and the values for which this block applies."),
    key(
        "only",
        String,
        "Takes just this argument, and `id`, from a resource that becomes another kind.",
    ),
    key(
        "parent",
        Object,
        "Makes it a satellite: the arguments that name its parent, each with the parent's observed path.",
    ),
    key(
        "into",
        String,
        "The collection of which a satellite is an item, or the object that it is.",
    ),
    key(
        "fields",
        Object,
        "Arguments whose names do not tell, each with its path from where the enclosing block goes. `\"\"` is that place itself.",
    ),
    key("first", Object, "Lists, each with the field that its first item goes to instead."),
    key(
        "via",
        Object,
        "Arguments, each with a strategy: `base64`; `lines` of a text; `own-id` for `true`; `owner`, the id of the resource whose attribute it is; `enables` the field `enabled` beside it; `omits` the field if `true`; `positive`, where zero is unset; `present`, where an empty block is `true`; `keeps-empty` text; `restores` from other data, so the object never creates; `without-account`, for an id that may be written `ACCOUNT/ID`.",
    ),
    key(
        "wraps",
        Object,
        "Arguments that each make an item of a list: that item, with `\"$\"` for the value.",
    ),
    key(
        "pairs",
        Object,
        "A list of `Key` and `Value`, with the arguments that each make an item, and that item's key.",
    ),
    key("values", Object, "Arguments, each with its values and what the field calls them."),
    key("sets", Object, "Arguments, each with the top-level fields that it also sets."),
    key("always", Object, "Top-level fields that no argument gives."),
    key(
        "spread",
        Strings,
        "Arguments of a list's item, each value of which makes an item of its own.",
    ),
    key(
        "entry",
        Strings,
        "The key and the value of an item that is a map's entry, if not `key` and `value`.",
    ),
    key(
        "defaults",
        Object,
        "Arguments, each with what the tool sets where AWS would choose otherwise.",
    ),
    key("unset", Object, "Arguments, each with the value that says that it is not set."),
    key(
        "unsent",
        Object,
        "Arguments that the tool does not always send, each with a top-level argument and its values for which it does not. `null` is unset.",
    ),
    key(
        "current",
        Object,
        "Lists, each with the item that it has only while the satellite is in force. Without it, the satellite is not converted.",
    ),
    key("zero", Object, "Arguments, each with the field that its zero switches on instead."),
    key("computed", Strings, "Blocks that the provider fills in, which its schema cannot say."),
    key(
        "attributes",
        Object,
        "Attributes that expressions read and whose names do not tell, each with its observed path.",
    ),
    key(
        "unsupported",
        Object,
        "Arguments that no field can say, each with the reason. Using one makes the result partial.",
    ),
    key("ignored", Object, "Arguments that lose nothing by being left out, each with the reason."),
];

pub(super) static TERRAFORM: Rule = Rule {
    name: "terraform",
    label: Some("type"),
    repeats: true,
    doc: "For `ferrule convert`: a Terraform resource, and Terrajet's and Upjet's kind for it. For an SDK kind, each of the provider's arguments must have a field or a reason. For a kind of Cloud Control, the block stands by itself and corrects the rules. An argument may be written as just the end of its path.",
    keys: KEYS,
    ..BLOCK
};

pub(super) static PROVIDER_AWS: Rule = Rule {
    name: "provider_aws",
    label: Some("Kind"),
    doc: "The same for a kind of Crossplane's provider-aws.",
    keys: KEYS.split_at(6).1,
    ..TERRAFORM
};

pub(super) static ACK: Rule =
    Rule { name: "ack", doc: "The same for a kind of ACK.", ..PROVIDER_AWS };
