//! Leaves an object alone while its CRD, or its provider config's, does not fit this binary.

use super::Cluster;
use crate::checks::crds::Definition;
use ferrule_api::OwnKind;
use ferrule_core::{Reason, Result, Retry, lifecycle::Severity};

/// Says so only in an Event, and once: any write to the object would store it without the missing fields.
pub(super) async fn run(cluster: &Cluster<'_>, has_said: &mut bool) -> Result {
    let object = cluster.object;
    if cluster.context.crds.is_suspended(object.key.kind) {
        *has_said = false;
        return Err(Retry::Watched
            .because(Reason::CrdMismatch, "its CRD has changed, and it is read again"));
    }
    let config = object
        .spec
        .iter()
        .map(|spec| Definition::of_own(OwnKind::Config(spec.provider_config_ref.kind)));
    for definition in [Definition::of_kind(object.registered)].into_iter().chain(config) {
        match cluster.context.crds.problem(&definition).await {
            Ok(None) | Err(None) => {}
            Err(Some(error)) => return Err(ferrule_kube::failure("read the CRD", &error)),
            Ok(Some(problem)) => {
                let message = format!("{problem}. Until then this object is left alone");
                if !std::mem::replace(has_said, true) {
                    cluster.subject().event(Severity::Warning, Reason::CrdMismatch, &message).await;
                }
                return Err(Retry::Watched.because(Reason::CrdMismatch, message));
            }
        }
    }
    *has_said = false;
    Ok(())
}
