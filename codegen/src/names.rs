//! Every spelling of a name: in manifests, in Rust, in the SDK and in CEL.

use heck::{ToLowerCamelCase, ToSnakeCase, ToUpperCamelCase};

/// Words with inner capitals that the SDK keeps whole in the names of members.
const SDK_WORDS: &[(&str, &str)] = &[("MiB", "Mib"), ("GiB", "Gib")];

/// Words that manifests keep whole as well.
const MANIFEST_WORDS: &[(&str, &str)] = &[
    ("OAuth", "Oauth"),
    ("GraphQL", "Graphql"),
    ("IPv", "Ipv"),
    ("ARNs", "Arns"),
    ("IDs", "Ids"),
    ("URLs", "Urls"),
    ("VPCs", "Vpcs"),
    ("CNAMEs", "Cnames"),
    ("AZs", "Azs"),
    ("MBs", "Mbs"),
    ("GBs", "Gbs"),
    ("TBs", "Tbs"),
];

const RUST_KEYWORDS: &[&str] = &[
    "abstract", "as", "async", "await", "become", "box", "break", "const", "continue", "do", "dyn",
    "else", "enum", "extern", "false", "final", "fn", "for", "gen", "if", "impl", "in", "let",
    "loop", "macro", "match", "mod", "move", "mut", "override", "priv", "pub", "ref", "return",
    "static", "struct", "trait", "true", "try", "type", "typeof", "unsafe", "unsized", "use",
    "virtual", "where", "while", "yield",
];

fn join_words(name: &str, words: &[(&str, &str)]) -> String {
    words.iter().fold(name.to_owned(), |name, (from, to)| name.replace(from, to))
}

/// A member's name in manifests: lowerCamelCase, with acronyms as words.
pub fn field(member: &str) -> String {
    join_words(&join_words(member, SDK_WORDS), MANIFEST_WORDS).to_lower_camel_case()
}

pub fn snake(name: &str) -> String {
    join_words(name, SDK_WORDS).to_snake_case()
}

/// The SDK joins `MiB` in the names of members, but not in those of types.
pub fn type_name(name: &str) -> String {
    name.to_upper_camel_case()
}

/// The SDK's name for a member, which steps aside for its builders' own methods.
pub fn sdk_member(member: &str) -> String {
    match snake(member) {
        name if matches!(&*name, "build" | "builder" | "default" | "send") => name + "_value",
        name => name,
    }
}

/// Makes a snake_case name a legal Rust identifier.
pub fn identifier(name: &str) -> String {
    match name {
        "self" | "super" | "crate" => format!("{name}_"),
        _ if RUST_KEYWORDS.contains(&name) => format!("r#{name}"),
        _ if !name.starts_with(|first: char| first.is_ascii_alphabetic()) => {
            format!("field_{name}")
        }
        _ => name.to_owned(),
    }
}

pub fn plural(kind: &str) -> String {
    let name = kind.to_lowercase();
    match name.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{stem}ies"),
        _ if let Some(stem) = name.strip_suffix("sis") => format!("{stem}ses"),
        _ if name.ends_with(['s', 'x']) || name.ends_with("ch") => name + "es",
        _ => name + "s",
    }
}

/// What a list field's items are called: `secretArn` for `secretArnList`.
pub fn singular(field: &str) -> String {
    let stripped = |suffix, ending| Some(format!("{}{ending}", field.strip_suffix(suffix)?));
    let rules = [("List", ""), ("ies", "y"), ("sses", "ss"), ("uses", "us"), ("s", "")];
    rules.iter().find_map(|(suffix, ending)| stripped(suffix, ending)).unwrap_or(field.to_owned())
}

/// The keys under which a field takes its value from objects: by name, and by labels.
pub fn reference_keys(field: &str, is_list: bool) -> [String; 2] {
    let (stem, plural) = if is_list { (singular(field), "s") } else { (field.to_owned(), "") };
    [format!("{stem}Ref{plural}"), format!("{stem}Selector")]
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{prelude::*, test_runner::RngSeed};

    #[test]
    fn acronyms_are_words_in_manifests() {
        for (member, expected) in [
            ("RoleArn", "roleArn"),
            ("ClientID", "clientId"),
            ("EBSStorageInfo", "ebsStorageInfo"),
            ("OAuthHttpParameters", "oauthHttpParameters"),
            ("DataVolumeKMSKeyId", "dataVolumeKmsKeyId"),
            ("SizeInGiB", "sizeInGib"),
            ("PolicyARNs", "policyArns"),
        ] {
            assert_eq!(field(member), expected);
        }
    }

    #[test]
    fn plurals_and_singulars() {
        let plurals = ["EventBus", "ClusterPolicy", "Key", "Rule"].map(plural);
        assert_eq!(plurals, ["eventbuses", "clusterpolicies", "keys", "rules"]);
        let singulars = ["secretArnList", "subnetIds", "policies"].map(singular);
        assert_eq!(singulars, ["secretArn", "subnetId", "policy"]);
    }

    #[test]
    fn keywords_are_escaped() {
        assert_eq!(["type", "self", "name"].map(identifier), ["r#type", "self_", "name"]);
        assert_eq!(sdk_member("Default"), "default_value");
        assert_eq!(ferrule_api::crd::cel_name("namespace"), "__namespace__");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_member_name_gives_an_identifier(member in "[A-Za-z0-9_]{1,12}") {
            let name = identifier(&snake(&field(&member)));
            let bare = name.trim_start_matches("r#");
            prop_assert!(bare.starts_with(|first: char| first.is_ascii_lowercase()));
            prop_assert!(bare.chars().all(|c| c.is_ascii_alphanumeric() || c == '_'));
            prop_assert!(!RUST_KEYWORDS.contains(&name.as_str()));
        }
    }
}
