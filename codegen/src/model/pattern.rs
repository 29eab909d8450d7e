//! Turns the models' Java patterns into the RE2 that Kubernetes checks, where RE2 can say them.

use regex::Regex;
use regex_syntax::ast::{
    AssertionKind::{EndLine, EndText, StartLine, StartText, WordBoundary},
    Ast, ClassSet, ClassSetItem, RepetitionKind,
    RepetitionRange::{AtLeast, Bounded, Exactly},
    parse::Parser,
};
use std::sync::LazyLock;

const MAX_REPEATS: u32 = 1000;

static UNICODE_ESCAPE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\\u([0-9A-Fa-f]{4})").expect("a valid pattern"));

/// What the `regex` crate accepts and RE2 does not, or reads otherwise: class intersections, long
/// class names, possessive quantifiers and repeats above 1,000.
static NOT_RE2: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"&&|\\[pP]\{\w{3,}\}|[*+?}]\+[^\]]*$|\{(\d*,)?(100[1-9]|10[1-9]\d|1[1-9]\d\d|[2-9]\d{3}|\d{5,}),?\d*\}")
        .expect("a valid pattern")
});

fn translated(java: &str) -> Option<String> {
    let pattern = UNICODE_ESCAPE.replace_all(java, r"\x{$1}");
    (!NOT_RE2.is_match(&pattern) && regex_syntax::parse(&pattern).is_ok()).then(|| pattern.into())
}

/// For a resource schema's pattern, which is searched for, as Kubernetes does.
pub fn searched(java: &str) -> Option<String> {
    let pattern = translated(java)?;
    let tree = Parser::new().parse(&pattern).ok()?;
    let has_long_escape = pattern.contains(r"\u") || pattern.contains(r"\U");
    (reads_alike(&tree, MAX_REPEATS) && !has_long_escape).then_some(pattern)
}

/// Whether Java, Go and Rust agree on it. Go multiplies nested repeats, and allows them `repeats` in all.
fn reads_alike(tree: &Ast, repeats: u32) -> bool {
    let is_plain =
        |item: &ClassSetItem| !matches!(item, ClassSetItem::Bracketed(_) | ClassSetItem::Ascii(_));
    match tree {
        Ast::Repetition(repetition) => {
            let count = match repetition.op.kind {
                RepetitionKind::Range(Exactly(most) | AtLeast(most) | Bounded(_, most)) => {
                    most.max(1)
                }
                _ => 1,
            };
            let inner = &*repetition.ast;
            count <= repeats
                && !matches!(inner, Ast::Repetition(_))
                && reads_alike(inner, repeats / count)
        }
        Ast::Group(group) => reads_alike(&group.ast, repeats),
        Ast::Concat(all) => all.asts.iter().all(|one| reads_alike(one, repeats)),
        Ast::Alternation(all) => all.asts.iter().all(|one| reads_alike(one, repeats)),
        Ast::ClassBracketed(class) => match &class.kind {
            ClassSet::Item(ClassSetItem::Union(union)) => union.items.iter().all(is_plain),
            ClassSet::Item(item) => is_plain(item),
            ClassSet::BinaryOp(_) => false,
        },
        Ast::Assertion(assertion) => {
            matches!(assertion.kind, StartLine | EndLine | StartText | EndText | WordBoundary)
        }
        _ => true,
    }
}

pub fn to_re2(java: &str) -> Option<String> {
    let pattern = translated(java)?;
    // Services match the whole value, and Kubernetes searches in it.
    let anchored = pattern.starts_with('^') || pattern.ends_with('$');
    Some(if anchored { pattern } else { format!("^(?:{pattern})$") })
}

#[cfg(test)]
mod tests {
    use super::to_re2;

    #[test]
    fn patterns_are_anchored_and_translated() {
        assert_eq!(to_re2(r"[\.\-_a-z]+").as_deref(), Some(r"^(?:[\.\-_a-z]+)$"));
        assert_eq!(to_re2(r"^[\u0020-\u007E]+$").as_deref(), Some(r"^[\x{0020}-\x{007E}]+$"));
        assert_eq!(to_re2("^a{1,1000}$").as_deref(), Some("^a{1,1000}$"));
    }

    #[test]
    fn a_resource_schemas_pattern_stays_unanchored_unless_go_would_refuse_it() {
        assert_eq!(super::searched("(a{1,10}){1,100}").as_deref(), Some("(a{1,10}){1,100}"));
        for java in ["(a{1,63}){1,100}", "[a[b]]", "[a-z--b]", r"\<a", "a*+b"] {
            assert_eq!(super::searched(java), None, "{java}");
        }
    }

    #[test]
    fn what_re2_cannot_say_is_dropped() {
        for java in ["^(?!aws:).*", r"\p{Alpha}+", "[a-z&&[^b]]", "a{1,2048}", "a++", r"\uD800"] {
            assert_eq!(to_re2(java), None, "{java}");
        }
    }
}
