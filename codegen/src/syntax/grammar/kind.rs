//! The blocks of a kind's file.

use super::{
    BLOCK, Key, Rule,
    Ty::*,
    conversion::{ACK, PROVIDER_AWS, TERRAFORM},
    key, required,
    service::{ERROR, PERMISSION, TAGS},
};

const CALL: Rule = Rule { label: Some("Operation"), ..BLOCK };

const INPUT: Key = key("input", Object, "Request members and their sources.");
const FLATTEN: Key = key("flatten", Strings, "Members whose own members stand in their place.");
const UNSENT: Key = key("omit", Strings, "Request members to leave out, though their names match.");
const FAILURES: Key = key(
    "failures",
    Object,
    "Where a successful reply lists failed items: `list`, and in each entry `item`, `code` and `message`.",
);

pub static KIND_FILE: Rule = Rule { name: "kind file", blocks: &[&RESOURCE], ..BLOCK };

static RESOURCE: Rule = Rule {
    name: "resource",
    label: Some("Kind"),
    repeats: false,
    doc: "One kind. Its fields are the create call's input, plus each `field` with a `from`.",
    keys: &[
        required("doc", String, "What the kind is, for users."),
        required("example", Literal, "A minimal `forProvider`, in the names of manifests."),
        key(
            "holds_data",
            Bool,
            "By default it is kept when its object is deleted. One that vanished is reported instead of created again.",
        ),
        key(
            "part_of",
            String,
            "The field that names the resource with which it is kept by default.",
        ),
        key(
            "setting_of",
            String,
            "The same, for a kind that nothing else keeps: not being adopted, nor a kept user.",
        ),
        key(
            "interchangeable",
            Strings,
            "Fields that can do each other's job. Nothing is removed from one while an addition to another is refused.",
        ),
        key(
            "rotated",
            Strings,
            "Observed members, of which any that is set shows that AWS rotates the secret. It is then sent only when its Secret changes.",
        ),
        key("grace_seconds", Count, "How long reads may lag behind a write. The default is 60."),
        key("drain", Strings, "Collections to empty before the delete call."),
        key(
            "derived",
            Object,
            "Members that the kind's hooks add to the observation, each with the type of a `spec.` or `observed.` path, or `\"string\"` or `\"strings\"`.",
        ),
        key(
            "listed_within",
            String,
            "The part of the identity whose reference names the parents to list it for.",
        ),
        key(
            "tagging_type",
            String,
            "What the Resource Groups Tagging API calls the kind, such as `events:rule`. That API then is the `survey` of the read in `tags`.",
        ),
        key(
            "imported_on_request",
            Bool,
            "`ferrule import` passes it over, unless it is the only kind asked for, or a state or a stack has it.",
        ),
        key(
            "checks_parent",
            Bool,
            "It writes only if the tags of the resource in `setting_of` show no holder in another namespace.",
        ),
        key(
            "early",
            Strings,
            "Observed paths that other objects may take while this one is not Ready.",
        ),
        key(
            "like",
            String,
            "Another kind of the service, from which it takes the keys and blocks that it lacks, except the mappings.",
        ),
        key(
            "without",
            Strings,
            "With `like`: the keys and blocks to leave out, each as `name` or `name.Label`.",
        ),
        key(
            "not_imported",
            Strings,
            "Fields that AWS fills in, and that `ferrule import` leaves out.",
        ),
        key(
            "usual",
            Object,
            "Fields without a `default`, and the value that `ferrule import` need not write. `\"{region}\"` is the resource's region.",
        ),
        key(
            "bundle",
            Bool,
            "It has no AWS resource: the bundle controller keeps its `Content` applied in the cluster that it references.",
        ),
        key(
            "managed",
            Object,
            "Observed paths, and how a value there starts when an AWS service manages the resource.",
        ),
    ],
    blocks: &[
        &IDENTITY,
        &PARENT,
        &LOOKUP,
        &LIST,
        &CREATE,
        &TAGS,
        &READ,
        &UPDATE,
        &PROGRESS,
        &DELETE,
        &RESTORE,
        &STATE,
        &ERROR,
        &PERMISSION,
        &CONNECTION,
        &FIELD,
        &TERRAFORM,
        &PROVIDER_AWS,
        &ACK,
    ],
};

static IDENTITY: Rule = Rule {
    name: "identity",
    doc: "How the resource is addressed. A request member that has a part's name gets its value.",
    keys: &[
        key("name", String, "The field that names the resource. It defaults to `metadata.name`."),
        key("prefix", String, "What goes before `metadata.name` in that default."),
        key("scope", Strings, "Other fields that are needed to find it, such as its parent."),
        key("assigned", String, "The id that AWS chooses, as the create reply names it."),
        key("arn", String, "The observed path of its ARN."),
        key(
            "arn_from_name",
            Bool,
            "Its ARN ends in its name, so every call can use `observed.Arn`.",
        ),
        key("incarnation", String, "An observed path that differs once it is made again."),
        required(
            "external",
            Strings,
            "The forms of an external name. `arn:` stands for an ARN up to its resource, `{Part}` for a part of the identity, `{other}` for other text without a slash, `{other:6}` for six characters, and `{any*}` for any text.",
        ),
        key(
            "alias_prefix",
            String,
            "How an alias starts, which the first read takes in place of the assigned id.",
        ),
        key(
            "composed",
            Object,
            "Parts and top-level fields that are put together from those pieces, or are the whole `\"arn\"`.",
        ),
    ],
    ..BLOCK
};

static PARENT: Rule = Rule {
    name: "parent",
    doc: "For a kind without tags: reads the `Tags` of the resource whose holder it follows.",
    keys: &[INPUT],
    ..CALL
};

static FIRST: Rule = Rule {
    name: "first",
    repeats: true,
    doc: "Removes what stands in the way of an update or a delete, with one call for each item.",
    keys: &[
        required("items", String, "The observed list."),
        INPUT,
        key("unless", String, "A flag that exempts an item."),
    ],
    ..CALL
};

static LOOKUP: Rule = Rule {
    name: "lookup",
    doc: "Finds the assigned id from the other parts of the identity. Where nothing narrows the candidates down, the tags of each are read first, and one that denies this is passed over.",
    keys: &[
        INPUT,
        key("items", String, "The reply's list of candidates. Without it, the reply is the one."),
        key("match", Object, "Members of a candidate, and the sources that they must equal."),
        key("id", String, "The id's path in a candidate, if not the name of `assigned`."),
        key(
            "tag_filters",
            String,
            "The request's list of filters, to which those for tags are added.",
        ),
    ],
    blocks: &[&EXACT],
    ..CALL
};

static EXACT: Rule = Rule {
    name: "exact",
    doc: "A narrower call with the same reply, which may miss a resource. It is made before a first create, which AWS must refuse if it has missed one.",
    keys: &[INPUT],
    ..CALL
};

static LIST: Rule = Rule {
    name: "list",
    doc: "Names every resource for `ferrule import`, unless the lookup can.",
    keys: &[
        INPUT,
        required("items", String, "The reply's list."),
        key(
            "id",
            String,
            "Where an item has its assigned id, or else its name. Without it, the item is that.",
        ),
    ],
    ..CALL
};

static CREATE: Rule = Rule {
    name: "create",
    doc: "Creates the resource. A kind without it only adds items to another resource, or if it has tags, takes over what AWS made with that.",
    keys: &[
        required(
            "repeated",
            String,
            "What a second identical call does: it is `refused`, `overwrites` or `duplicates`.",
        ),
        INPUT,
        FLATTEN,
        key("omit", Strings, "Request members that are not fields."),
        key("id", String, "The assigned id's path in the reply, if not its name."),
    ],
    blocks: &[&INSTEAD],
    ..CALL
};

static INSTEAD: Rule = Rule {
    name: "instead",
    repeats: true,
    doc: "Another call that creates the resource. Updates set what it does not carry.",
    keys: &[required("given", String, "The field whose presence chooses it."), INPUT],
    ..CALL
};

pub(super) static READ: Rule = Rule {
    name: "read",
    repeats: true,
    doc: "Observes the resource. Replies are merged in order into `atProvider`.",
    keys: &[
        INPUT,
        key("from", String, "The part of the reply to keep. `List.0` is a list's first item."),
        key(
            "match",
            Object,
            "Picks the item of the list in `from` whose members equal these sources. Without one, the resource is absent.",
        ),
        key("when", Object, "Observed paths, each with the values under which the read is made."),
        key("into", String, "The member of the observation that it becomes."),
        FLATTEN,
        key("omit", Strings, "Members to keep out of status, such as counters."),
        key("optional", Bool, "Absence means that this part is not set."),
        key(
            "each",
            String,
            "An observed list of names. The call is made for each `item`, and yields a map by them.",
        ),
        key("pluck", String, "The one member to keep of each item of a list."),
        key(
            "on_delete",
            Bool,
            "Made only before a delete, for its `first` blocks. It needs `into`.",
        ),
        key(
            "before_create",
            String,
            "`too` or `only`: it is made before a create, for the kind's hooks. It needs `into`.",
        ),
        key(
            "before_update",
            String,
            "It is made only while this operation is due. It needs `into`.",
        ),
        key(
            "for_fields",
            Strings,
            "It is made only while one of these fields is declared or being cleared, and for an import. It needs `into`.",
        ),
        key("one_page", Bool, "The first page has the item if there is one."),
        key(
            "for_secret",
            String,
            "It is made only while this secret field is declared and not ignored, and never for an observer. It needs `into`.",
        ),
        key("hidden", Bool, "What it yields stays out of status. It needs `into`."),
        key(
            "starts_empty",
            Bool,
            "It yields one list of the spec, which a new resource has none of, and whose updates change nothing else. It is skipped right after a create, and by a survey of an object that does not declare the list.",
        ),
        key(
            "implied",
            Bool,
            "Whatever changes its reply changes that of an earlier read too, such as a version. A poll by surveys leaves it out.",
        ),
        key(
            "confirms",
            Bool,
            "It only shows that the resource still exists. It is left to its `survey`, except in doubt and around a delete.",
        ),
    ],
    blocks: &[&SURVEY],
    ..CALL
};

static SURVEY: Rule = Rule {
    name: "survey",
    repeats: true,
    doc: "A list call that yields what the read does, for every resource. A poll that finds no change in it does not make the read. Between them, a read's surveys must have every member that a field is read from.",
    keys: &[
        INPUT,
        required("items", String, "The reply's list."),
        required("id", String, "Where an item has the resource's assigned id, or else its name."),
        key("lacks", Strings, "Members that the model gives an item, and that AWS leaves out."),
        key(
            "from",
            String,
            "The item's list, if the read yields one member of each of its entries.",
        ),
        key("pluck", String, "That member."),
        key("key", String, "The member that names an entry, if the read yields a map."),
    ],
    ..CALL
};

pub(super) static UPDATE: Rule = Rule {
    name: "update",
    repeats: true,
    doc: "Applies changes, in the order of the blocks. An operation may have several blocks.",
    keys: &[
        INPUT,
        FLATTEN,
        UNSENT,
        key("fields", Strings, "Limits the call to these fields."),
        key(
            "attribute",
            Object,
            "Makes one call for each of `fields`: the request members that take its `name`, and its `value` as text.",
        ),
        key(
            "when",
            Object,
            "Fields, each with the value that it must be meant to have. The call also sets them.",
        ),
        key("along", Strings, "Fields that are sent only when they change too."),
        key(
            "on",
            Strings,
            "The differences that it handles: `set`, `clear`, `add`, `remove`, or `off` for only those that switch something off.",
        ),
        key("each", String, "The list or map whose items it adds, changes or removes."),
        key(
            "batch",
            Count,
            "How many items fit in one call. The default is 1. What `input` takes from `item` or `found` must then lie in a list, which gets an entry for each.",
        ),
        key("keeps_omitted", Bool, "AWS keeps omitted members, so only declared ones are sent."),
        key("only_changed", Bool, "The same, and only those that differ are sent."),
        key(
            "replaces",
            Bool,
            "It takes a shared collection whole, so other writers' items are sent back.",
        ),
        key(
            "resets",
            Bool,
            "AWS unsets what it omits, which is how a field without a `default` is cleared.",
        ),
        key(
            "accumulates",
            Bool,
            "Each call adds a revision, so one in doubt is not repeated at once.",
        ),
        FAILURES,
    ],
    blocks: &[&FIRST],
    ..CALL
};

static PROGRESS: Rule = Rule {
    name: "progress",
    doc: "Follows each update whose reply has the id of a background operation.",
    keys: &[
        required("id", String, "That id's path in an update's reply."),
        INPUT,
        required("state", String, "The operation's state in this call's reply."),
        required("done", Strings, "States that mean success."),
        required("failed", Strings, "States that mean failure."),
        required("code", String, "The path of a failure's code."),
        required("message", String, "The path of a failure's message."),
    ],
    ..CALL
};

static DELETE: Rule = Rule {
    name: "delete",
    doc: "Deletes the resource. Of the spec, it takes only `request_only` fields.",
    keys: &[
        INPUT,
        UNSENT,
        key(
            "waits_for",
            Strings,
            "Observed paths that name what depends on it, which must go first. Of a `drain` list, only items that others may add count.",
        ),
        key(
            "protected_by",
            String,
            "The field under which AWS refuses. It can be set to its `default` while the object is being deleted.",
        ),
    ],
    blocks: &[&FIRST],
    ..CALL
};

static RESTORE: Rule = Rule {
    name: "restore",
    doc: "Brings back a resource that AWS keeps for a while after its deletion. An object that is being deleted does not wait for that while to end.",
    keys: &[
        INPUT,
        required("marker", String, "The observed path that is set meanwhile."),
        key("unless", String, "The field that asks for a deletion without that while."),
    ],
    ..CALL
};

static STATE: Rule = Rule {
    name: "state",
    label: Some("Path"),
    doc: "Sorts every value of the resource's state.",
    keys: &[
        required("ready", Strings, "Usable, and accepts updates."),
        key("busy", Strings, "Refuses writes until it settles by itself."),
        key("degraded", Strings, "Not usable, but an update may repair it."),
        key("failed", Strings, "Can only be deleted."),
        key("deleting", Strings, "On its way out."),
        key("gone", Strings, "Deleted, though still described."),
        key("reason", String, "The observed path at which AWS explains a bad state."),
    ],
    ..BLOCK
};

static CONNECTION: Rule = Rule {
    name: "connection",
    doc: "The keys of the connection Secret.",
    keys: &[
        key(
            "keys",
            Strings,
            "Observed members, and secret fields, each of which is published once AWS has been sent its value.",
        ),
        key(
            "derived",
            Strings,
            "Keys that the kind's hooks fill. They are renewed, as they may hold a token.",
        ),
    ],
    blocks: &[&CONNECTION_CALL],
    ..BLOCK
};

static CONNECTION_CALL: Rule = Rule {
    name: "call",
    doc: "Publishes each string of a reply.",
    keys: &[
        INPUT,
        key("stable_while", Strings, "Published values stay until one of these members changes."),
    ],
    ..CALL
};

static FIELD: Rule = Rule {
    name: "field",
    label: Some("Path"),
    repeats: true,
    doc: "Says what the model cannot about a field. Its path skips list items.",
    keys: &[
        key("doc", String, "A sentence for users, where the name does not say enough."),
        key(
            "from",
            String,
            "Adds the field, from a later call's input: `Operation.Member`, or `Operation` for all of it.",
        ),
        key("omit", Strings, "With `from`: members to leave out of it."),
        key(
            "type",
            String,
            "Adds the field as a `string`, `strings` or a `boolean`, where no request has it.",
        ),
        key("many", String, "With `from`: the field is a `list` or a `map` of that member."),
        key("max", Count, "The most items or characters that it takes."),
        key("required", Bool, "Whether an object that can create must set it."),
        key("immutable", Bool, "No update changes it, nor anything below it."),
        key("create_only", Bool, "Sent on create and never compared, like all below it."),
        key(
            "request_only",
            Bool,
            "Sent with each call that takes it, and never compared. With `read`, it is imported.",
        ),
        key("after_create", Bool, "The create call refuses it, so an update sets it afterwards."),
        key("write_only", Bool, "No read returns it, so a digest of what was sent is compared."),
        key("read", String, "Its observed path, if that differs. In a list, from the item."),
        key("true_when", Strings, "For a switch: the states at `read` that mean on."),
        key("pluck", String, "For a list: the member to take from each item at `read`."),
        key(
            "compare",
            String,
            "What counts as equal: a list in any order (`set`), a document in any formatting (`json`, `yaml`), an equivalent IAM `policy`, a `name-or-arn`, any letter case (`caseless`), a `dns-name`, a `url` with or without `https://`, an address range in any spelling (`cidr`), or a `version` that starts with the given one.",
        ),
        key("key", Strings, "The members that identify an item, in each list of objects here."),
        key(
            "one_per",
            String,
            "The member for each value of which AWS keeps one item, so that the old item goes before the new.",
        ),
        key("shared", Bool, "Items that others added stay."),
        key("default", Literal, "What AWS uses when it is unset. Removing the field restores it."),
        key("wildcard", Literal, "A value that leaves the choice to AWS, and so matches any."),
        key("send_default", Bool, "Requests state the default instead of relying on it."),
        key("omit_default", Bool, "The create call refuses the default, so it is left out."),
        key("clear", Literal, "The value that unsets it, or `null` if omitting it does."),
        key("one_way", Strings, "`up`, `at-least`, or its values in the only possible order."),
        key("exactly_one_of", Strings, "Members of which one must be set."),
        key("at_most_one_of", Strings, "Members that exclude each other."),
        key(
            "references",
            Strings,
            "The kinds that it can refer to, the default first, or `*` for any with an ARN. `service.Kind.Path` gives one a path of its own.",
        ),
        key("reference_path", String, "The observed path to take from them. The default is `Arn`."),
        key("id_is_enough", Bool, "The target need not be Ready."),
        key(
            "changes_target",
            Bool,
            "The resource changes or enters the target, which must therefore be in the same namespace.",
        ),
        key("follows", Object, "When unset, takes `path` from the target of a `sibling` field."),
    ],
    ..BLOCK
};
