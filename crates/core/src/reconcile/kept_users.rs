//! Asks AWS whether the kept resources that need this one are still there.

use super::{Backend, Environment, Reconcile};
use crate::{
    AwsError, External, HOLDER_TAG, Identity, Location, OWNER_TAG, Observation, Result,
    record::KeptUser,
};
use ferrule_api::descriptor::{ErrorClass, Kind, TAGS};
use serde_json::Value;

impl<E: Environment> Reconcile<'_, E> {
    /// Stops at the first user that is there, since one is enough to decide.
    pub(super) async fn forget_vanished_users(&mut self, backend: &E::Backend) -> Result {
        // In reverse, the stand-ins come last.
        for (name, user) in self.state.record.kept_users.clone().into_iter().rev() {
            if let Some((kind, region)) =
                name.strip_prefix('+').and_then(|rest| rest.split_once('/'))
            {
                if let Some(found) = self.search_users(backend, kind, region).await {
                    self.state.record.kept_users.remove(&name);
                    found.into_iter().for_each(|(name, user)| self.state.add_kept_user(name, user));
                }
                continue;
            }
            match self.has_vanished(backend, &name, &user).await {
                Ok(true) => _ = self.state.record.kept_users.remove(&name),
                Err(error)
                    if matches!(error.class, ErrorClass::Throttled | ErrorClass::Transient) =>
                {
                    return Err(self.state.aws_failure(error));
                }
                _ if user.is_parent => {}
                // One that may not be read may be there.
                _ => break,
            }
        }
        Ok(())
    }

    /// The released resources of a kind that name this one. `None` unless all could be read.
    async fn search_users(
        &self,
        own: &E::Backend,
        kind: &str,
        region: &str,
    ) -> Option<Vec<(String, KeptUser)>> {
        let registered = self.state.object.registered.catalog().find(kind).ok()?;
        if registered.kind.bundle {
            return Some(Vec::new());
        }
        let all = self.env.list(own, registered, region).await?;
        let arn = self.state.status.at_provider.as_ref().and_then(|shown| shown["arn"].as_str());
        let ids = [
            arn,
            Some(
                self.state
                    .kind
                    .identity
                    .external_name(&self.state.record.resource.as_ref()?.identity),
            ),
        ];
        let location = Location { region: region.to_owned(), ..own.location().clone() };
        let as_user = |seen: &Observation| {
            let (tags, text) = (&seen.values[TAGS], seen.values.to_string());
            let id = registered
                .kind
                .usable_arn(&seen.values)
                .unwrap_or(seen.external_name(&registered.kind));
            let name = format!("{kind}={id}");
            let is_released = match registered.kind.tagged {
                true => tags[OWNER_TAG].is_string() && tags[HOLDER_TAG].is_null(),
                false => !self.state.cache.is_held(
                    self.state.object,
                    &self.state.object.key.namespace,
                    &name,
                ),
            };
            let user = KeptUser {
                location: Some(location.clone()),
                identity: seen.identity.clone(),
                ..KeptUser::default()
            };
            (is_released && ids.iter().flatten().any(|id| text.contains(id)))
                .then_some((name, user))
        };
        Some(all.iter().filter_map(|seen| as_user(seen)).collect())
    }

    async fn has_vanished(
        &self,
        own: &E::Backend,
        name: &str,
        user: &KeptUser,
    ) -> Result<bool, AwsError> {
        let (kind, id) = name.split_once('=').unwrap_or_default();
        let Ok(registered) = self.state.object.registered.catalog().find(kind) else {
            return Ok(false);
        };
        let Some(KeptUser { location, identity, .. }) =
            completed(&registered.kind, id, user, own.location())
        else {
            return Ok(false);
        };
        let Some(place) = location.filter(|place| place.account == own.location().account) else {
            return Ok(false);
        };
        let theirs =
            self.env.connect_beside(own, registered, &self.state.object.key, &place.region).await;
        Ok(theirs.find(&identity, &Default::default()).await?.is_empty())
    }
}

/// Works out where a user is that only a tag has named.
fn completed(kind: &Kind, id: &str, user: &KeptUser, here: &Location) -> Option<KeptUser> {
    if user.location.is_some() {
        return Some(user.clone());
    }
    let id = id.rsplit_once('@').filter(|_| kind.create.is_none()).map_or(id, |(id, _)| id);
    let (mut identity, mut place) = (Identity::new(), here.clone());
    if kind.bundle {
        identity.insert(kind.identity.named[0].clone(), id.to_owned());
    } else {
        let External { parts, account, region, .. } = External::parse(kind, id).ok()?;
        identity = parts;
        place = Location {
            account: account.unwrap_or(place.account),
            region: region.unwrap_or(place.region),
        };
    }
    // An ARN leaves out a scope that is the default, such as a rule's bus.
    for field in kind.identity.named.iter().filter_map(|at| kind.spec.field(at)) {
        if let Some(default) = field.default.as_ref().and_then(Value::as_str) {
            identity.entry(field.name.clone()).or_insert_with(|| default.into());
        }
    }
    Some(KeptUser { location: Some(place), identity, ..user.clone() })
}
