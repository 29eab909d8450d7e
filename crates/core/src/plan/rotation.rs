//! Edits a JSON secret that AWS rotates member by member, so that an old password never goes along.

use super::{
    Marks,
    diff::{Position, Walk},
};
use serde_json::{Map, Value};

/// The record has a digest for each.
const MAX_MEMBERS: usize = 256;

pub(super) struct Amendment {
    /// The document to send.
    pub text: Value,
    pub marks: Marks,
}

fn members(text: &Value) -> Option<Map<String, Value>> {
    serde_json::from_str(text.as_str()?).ok()
}

impl Walk<'_> {
    /// A member's name may be a secret too.
    fn member_place(&self, at: &Position, name: &str) -> Position {
        at.entry(&self.digester.digest(&at.path, &name.into()))
    }

    pub(super) fn remember_members(&mut self, at: &Position, desired: &Value) {
        for (name, value) in members(desired).into_iter().flatten().take(MAX_MEMBERS) {
            let place = self.member_place(at, &name);
            self.remember(&place, &self.digester.digest(&place.path, &value));
        }
    }

    /// Makes in `current` only the edits since the last write. Without it, all of `desired` is sent.
    pub(super) fn amend(
        &self,
        at: &Position,
        desired: &Value,
        current: Option<&Value>,
    ) -> Result<Amendment, String> {
        let mut amendment = Amendment { text: desired.clone(), marks: Marks::new() };
        let Some(wanted) = members(desired) else { return Ok(amendment) };
        let mut current = current.and_then(members);
        if wanted.len() > MAX_MEMBERS && current.is_some() {
            return Err(format!(
                "AWS rotates it, and with more than {MAX_MEMBERS} members Ferrule cannot tell which were edited"
            ));
        }
        if let Some(document) = &mut current {
            document.retain(|name, _| {
                wanted.contains_key(name) || !self.was_declared(&self.member_place(at, name))
            });
        }
        for (name, value) in wanted.into_iter().take(MAX_MEMBERS) {
            let place = self.member_place(at, &name).path;
            let digest = self.digester.digest(&place, &value);
            let is_edited = self.before.get(&place) != Some(&digest);
            if let Some(document) =
                current.as_mut().filter(|now| is_edited || !now.contains_key(&name))
            {
                document.insert(name, value);
            }
            amendment.marks.extend(is_edited.then_some((place, Some(digest))));
        }
        if let Some(document) = current {
            amendment.text = Value::from(document).to_string().into();
        }
        Ok(amendment)
    }
}
