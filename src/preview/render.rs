//! Shows a plan to people, and to programs.

use super::{Action, Call, Planned, Report, differences::Difference};
use ferrule_api::{descriptor::Edit, path};
use ferrule_core::{Location, TAG_PREFIX, plan::Change, redact::MASK, unknown};
use serde_json::{Value, json};
use similar::{ChangeTag, TextDiff};
use std::collections::BTreeSet;

const GREEN: u8 = 32;
const YELLOW: u8 = 33;
const CYAN: u8 = 36;
const RED: u8 = 31;
const BOLD: u8 = 1;

/// How many reasons the last line gives for removals that could not be seen.
const MAX_GAPS: usize = 3;

/// Each action's sign, colour, forecast and words in the summary.
const ACTIONS: [(Action, char, u8, &str, &str); 9] = [
    (Action::Create, '+', GREEN, "will be created", "to create"),
    (Action::Adopt, '<', CYAN, "will be adopted", "to adopt"),
    (Action::Update, '~', YELLOW, "will be updated in place", "to update"),
    (Action::Refuse, '!', RED, "is refused", "refused"),
    (Action::None, ' ', BOLD, "has no changes", "unchanged"),
    (Action::Delete, '-', RED, "will be deleted", "to delete"),
    (Action::Keep, '>', CYAN, "will be removed, and its resource kept", "to keep"),
    (Action::Replace, '±', RED, "will be replaced", "to replace"),
    (Action::Move, '<', CYAN, "will be moved", "to move"),
];

#[derive(Clone, Copy)]
pub struct Palette {
    pub has_colour: bool,
}

impl Palette {
    fn paint(self, colour: u8, text: &str) -> String {
        let text = crate::printable(text);
        if self.has_colour { format!("\x1b[{colour}m{text}\x1b[0m") } else { text }
    }

    fn line(self, indent: usize, sign: char, text: &str) -> String {
        let colour = ACTIONS
            .iter()
            .find(|(_, own, ..)| *own == sign)
            .map_or(RED, |(_, _, colour, ..)| *colour);
        let sign = if sign == ' ' { " ".into() } else { self.paint(colour, &sign.to_string()) };
        format!("{:indent$}{sign} {}\n", "", crate::printable(text))
    }
}

pub fn as_text(report: &Report, palette: Palette) -> String {
    let (plan, mut text) = (&report.objects, String::new());
    let place_of = |Location { account, region }: &Location| {
        format!("{account} {region}").trim_end().to_owned()
    };
    let changing = plan.iter().filter(|one| one.outcome.action != Action::None);
    let all: BTreeSet<_> =
        changing.filter_map(|one| one.outcome.location.as_ref()).map(place_of).collect();
    // A global resource adds no place to those of its account.
    let places: Vec<_> = all
        .iter()
        .filter(|place| all.iter().all(|other| !other.starts_with(&format!("{place} "))))
        .cloned()
        .collect();
    for Planned { key, source, is_removed, outcome } in plan
        .iter()
        .filter(|one| one.outcome.action != Action::None || !one.outcome.notes.is_empty())
    {
        let (_, sign, _, forecast, _) = ACTIONS
            .into_iter()
            .find(|(action, ..)| *action == outcome.action)
            .expect("every action is listed");
        let forecast = match outcome.also {
            Some(Action::Update) if outcome.action == Action::Move => {
                "will be moved and updated in place"
            }
            Some(Action::Update) => "will be adopted and updated in place",
            Some(Action::Delete) => "will be deleted and created again",
            _ => forecast,
        };
        let name = if key.namespace.is_empty() {
            format!("{} {}", key.kind, key.name)
        } else {
            key.to_string()
        };
        let id = outcome
            .external_name
            .as_ref()
            .filter(|id| **id != key.name)
            .map(|id| format!(" ({id})"))
            .unwrap_or_default();
        let place = outcome
            .location
            .as_ref()
            .filter(|_| places.len() > 1)
            .map(|location| format!(" [{}]", place_of(location)))
            .unwrap_or_default();
        text += &format!("  {}\n", palette.paint(BOLD, &format!("# {name}{id} {forecast}{place}")));
        if let Some(refusal) = &outcome.refusal {
            text += &palette.line(4, sign, &format!("{}: {}", refusal.reason, refusal.message));
            text.extend(source.iter().map(|source| {
                palette.line(4, ' ', &format!("in {}:{}", source.file, source.line(&[])))
            }));
        }
        if source.is_none() && !is_removed {
            text += &palette.line(4, ' ', "(not in the files, but it uses what is)");
        }
        let mut rows = Vec::new();
        if outcome.action == Action::Create {
            flatten("", &outcome.values, &mut rows);
            rows.retain(|row| !row.path.starts_with(&format!("tags.{TAG_PREFIX}")));
        }
        outcome.changes.iter().for_each(|change| describe(change, &mut rows));
        rows.extend(outcome.differences.iter().map(Row::of));
        let width = rows
            .iter()
            .map(|row| row.path.chars().count())
            .filter(|width| *width <= 40)
            .max()
            .unwrap_or_default();
        rows.iter().for_each(|row| text += &row.show(width, palette));
        for (number, Call { operation, paths }) in (1..).zip(&outcome.calls) {
            let first = if outcome.also.is_some() { 2 } else { 1 };
            let is_create =
                number == first && outcome.action == Action::Create && operation != "Apply";
            let purpose = if is_create || paths.is_empty() {
                String::new()
            } else {
                format!("  {}", crate::printable(&paths.join(", ")))
            };
            text += &format!(
                "    {} {}{purpose}\n",
                if number == 1 { "calls:" } else { "      " },
                palette.paint(BOLD, &format!("{number}. {operation}"))
            );
        }
        outcome
            .notes
            .iter()
            .for_each(|note| text += &format!("    note: {}\n", crate::printable(note)));
        text.push('\n');
    }
    if !places.is_empty() {
        text += &format!("Account and region: {}\n", places.join(", "));
    }
    if report.skipped > 0 {
        text += &format!("Objects of other kinds, skipped: {}.\n", report.skipped);
    }
    if let Some(base) = &report.base {
        text += &format!("Base: {}\n", crate::printable(base));
    }
    let caveat = unseen(report).map(|text| format!(" {}", palette.paint(YELLOW, &text)));
    format!("{text}{}{}\n", summary(plan, palette), caveat.unwrap_or_default())
}

fn summary(plan: &[Planned], palette: Palette) -> String {
    if count(plan, Action::None) == plan.len() {
        return format!(
            "{} Unchanged objects: {}.",
            palette.paint(GREEN, "No changes."),
            plan.len()
        );
    }
    let has_removals = count(plan, Action::Delete) + count(plan, Action::Keep) > 0;
    let shown = ACTIONS.into_iter().filter(|(action, ..)| match action {
        Action::Delete | Action::Keep => has_removals,
        Action::Replace | Action::Move => count(plan, *action) > 0,
        _ => true,
    });
    let counts: Vec<_> =
        shown.map(|(action, .., words)| format!("{} {words}", count(plan, action))).collect();
    format!("{} {}.", palette.paint(BOLD, "Plan:"), counts.join(", "))
}

fn unseen(Report { base, gaps, .. }: &Report) -> Option<String> {
    let mut causes = gaps[..gaps.len().min(MAX_GAPS)].join("; ");
    if gaps.len() > MAX_GAPS {
        causes += &format!("; and {} more", gaps.len() - MAX_GAPS);
    }
    match base {
        None => Some(format!("Removals could not be seen: {causes}. Pass --base to see them.")),
        Some(_) if gaps.is_empty() => None,
        Some(_) => Some(format!("Some removals could not be seen: {causes}.")),
    }
}

pub fn as_json(report: &Report) -> Value {
    let plan = &report.objects;
    let object = |Planned { key, source, is_removed, outcome }: &Planned| {
        let difference = |Difference { path, before, after }: &Difference| json!({"path": path, "observed": before, "desired": after, "operation": null});
        let change = |change: &Change| {
            let desired = change.added.clone().unwrap_or_else(|| json!(change.desired));
            json!({"path": change.path, "observed": change.observed, "desired": desired, "operation": change.operation})
        };
        json!({
            "kind": key.kind,
            "namespace": key.namespace,
            "name": key.name,
            "file": source.as_ref().map(|source| &*source.file),
            "line": source.as_ref().map(|source| source.line(&[])),
            "account": outcome.location.as_ref().map(|location| &location.account),
            "region": outcome.location.as_ref().map(|location| &location.region).filter(|region| !region.is_empty()),
            "action": outcome.action,
            "also": outcome.also,
            "isRemoved": is_removed,
            "externalName": outcome.external_name,
            "values": (outcome.action == Action::Create).then_some(&outcome.values),
            "changes": Vec::from_iter(outcome.changes.iter().map(change).chain(outcome.differences.iter().map(difference))),
            "calls": outcome.calls,
            "notes": outcome.notes,
            "refusal": outcome.refusal,
        })
    };
    let summary: Value = ACTIONS
        .iter()
        .map(|(action, ..)| (format!("{action:?}").to_lowercase(), count(plan, *action)))
        .collect();
    json!({
        "objects": Vec::from_iter(plan.iter().map(object)),
        "summary": summary,
        "skipped": report.skipped,
        "base": report.base,
        "removalsUnseen": unseen(report),
    })
}

fn count(plan: &[Planned], action: Action) -> usize {
    plan.iter()
        .filter(|one| one.outcome.action == action || one.outcome.also == Some(action))
        .count()
}

/// One value, before and after. A document has a line for each of its own.
struct Row {
    sign: char,
    path: String,
    before: Option<String>,
    after: Option<String>,
}

impl Row {
    fn of(Difference { path, before, after }: &Difference) -> Self {
        let sign = match (before, after) {
            (None, _) => '+',
            (_, None) => '-',
            _ => '~',
        };
        Self {
            sign,
            path: path.clone(),
            before: before.as_ref().map(literal),
            after: after.as_ref().map(literal),
        }
    }

    fn show(&self, width: usize, palette: Palette) -> String {
        let [before, after] =
            [&self.before, &self.after].map(|text| text.as_deref().unwrap_or_default());
        let head = format!("{:width$}", self.path);
        if !before.contains('\n') && !after.contains('\n') {
            let values: Vec<_> =
                [&self.before, &self.after].into_iter().flatten().map(String::as_str).collect();
            let text = if values.is_empty() {
                self.path.clone()
            } else {
                format!("{head} = {}", values.join(" -> "))
            };
            return palette.line(4, self.sign, &text);
        }
        let diff = TextDiff::configure()
            .timeout(std::time::Duration::from_secs(1))
            .diff_lines(before, after);
        let lines = diff.iter_all_changes().map(|line| {
            let sign = match line.tag() {
                _ if self.sign != '~' => ' ',
                ChangeTag::Equal => ' ',
                ChangeTag::Insert => '+',
                ChangeTag::Delete => '-',
            };
            palette.line(8, sign, line.value().trim_end_matches('\n'))
        });
        palette.line(4, self.sign, &format!("{head} = |")) + &lines.collect::<String>()
    }
}

fn describe(change: &Change, rows: &mut Vec<Row>) {
    if let Some(item) = &change.added {
        return flatten(&change.path, item, rows);
    }
    // The planner has them as text, where a string lacks its quotes.
    let shown = |text: &String| match serde_json::from_str::<Value>(text) {
        Ok(value)
            if !value.is_object() && !value.is_string() && value.to_string().as_str() == text =>
        {
            text.clone()
        }
        _ => literal(&text.as_str().into()),
    };
    let before = change.observed.as_ref().filter(|text| *text != "present").map(shown);
    let (sign, after) = match (change.edit, change.desired.as_ref().map(shown)) {
        _ if change.refusal.is_some() => ('!', change.desired.as_ref().map(shown)),
        (Edit::Remove, _) | (_, None) => ('-', None),
        (_, after) if before.is_none() && change.is_visible => ('+', after),
        (_, after) => ('~', after),
    };
    rows.push(Row { sign, path: change.path.clone(), before, after });
}

fn flatten(at: &str, value: &Value, rows: &mut Vec<Row>) {
    let is_long =
        |items: &[Value]| items.iter().any(Value::is_object) || value.to_string().len() > 80;
    match value {
        Value::Object(members) if !members.is_empty() || at.is_empty() => {
            members.iter().for_each(|(name, member)| flatten(&path::join(at, name), member, rows));
        }
        Value::Array(items) if is_long(items) => {
            items
                .iter()
                .enumerate()
                .for_each(|(index, item)| flatten(&format!("{at}[{index}]"), item, rows));
        }
        other => {
            rows.push(Row { sign: '+', path: at.into(), before: None, after: Some(literal(other)) })
        }
    }
}

fn literal(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            format!("[{}]", Vec::from_iter(items.iter().map(literal)).join(", "))
        }
        Value::String(text)
            if text == MASK
                || text.starts_with('(') && text.ends_with(')') && unknown::is_in(text) =>
        {
            text.clone()
        }
        Value::String(text) => match serde_json::from_str::<Value>(text) {
            Ok(document @ Value::Object(_)) if text != "{}" => format!("{document:#}\n"),
            _ if text.contains('\n') => text.clone(),
            _ => value.to_string(),
        },
        other => other.to_string(),
    }
}
