//! Leaves an object alone while its CRD, or its provider config's, does not fit this binary.

use super::{
    Pass,
    events::Severity,
    halt::{Flow, Halt, Retry},
};
use crate::{checks::crds::Definition, holds::CRD_MISMATCH};

impl Pass<'_> {
    /// Says so only in an Event: any write to the object would store it without the missing fields.
    pub(super) async fn check_hold(&mut self) -> Flow {
        let config = self
            .object
            .spec
            .iter()
            .map(|spec| Definition::of_config(spec.provider_config_ref.kind));
        for definition in [Definition::of_kind(self.object.registered)].into_iter().chain(config) {
            match self.context.holds.on(&definition).await {
                Ok(None) | Err(None) => {}
                Err(Some(error)) => return Err(Halt::kubernetes("read the CRD", &error)),
                Ok(Some(problem)) => {
                    let message = format!("{problem}. Until then this object is left alone");
                    if !std::mem::replace(&mut self.memo.knows_hold, true) {
                        self.event(Severity::Warning, CRD_MISMATCH, &message).await;
                    }
                    return Err(Retry::Watched.because(CRD_MISMATCH, message));
                }
            }
        }
        Ok(())
    }
}
