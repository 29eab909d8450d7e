//! Elastic Load Balancing's kinds.

use super::Hooks;
use serde_json::Value;

pub struct ListenerCertificate;

impl Hooks for ListenerCertificate {
    /// The default certificate is the listener's own field. AWS lists it again if it was also added.
    fn tidy_observed(&self, listener: &mut Value) {
        if let Some(Value::Array(certificates)) = listener.get_mut("certificates") {
            certificates.retain(|certificate| certificate["isDefault"] != true);
        }
    }
}
