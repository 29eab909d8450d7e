//! Keyed digests, by which a changed secret is noticed without its value being guessable.

use ring::{
    hmac,
    rand::{SecureRandom, SystemRandom},
};
use serde_json::Value;

#[derive(Clone)]
pub struct Digester {
    key: hmac::Key,
    /// Every digest starts with it.
    key_id: String,
}

impl Digester {
    pub fn new(key: &[u8]) -> Self {
        let key = hmac::Key::new(hmac::HMAC_SHA256, key);
        Self { key_id: hex::encode(&hmac::sign(&key, b"").as_ref()[..3]) + ":", key }
    }

    /// A digester whose results cannot be compared with those of another scope.
    pub fn scoped(&self, scope: &str) -> Self {
        Self::new(hmac::sign(&self.key, scope.as_bytes()).as_ref())
    }

    /// Equal values under different labels have different digests.
    pub fn digest(&self, label: &str, value: &Value) -> String {
        self.key_id.clone()
            + &hex::encode(
                &hmac::sign(&self.key, format!("{label}\0{value}").as_bytes()).as_ref()[..12],
            )
    }

    /// A digest made with another key, as in a restored backup, says nothing about a value.
    pub fn can_compare(&self, digest: &str) -> bool {
        digest.starts_with(&self.key_id)
    }
}

pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    SystemRandom::new().fill(&mut bytes).expect("the system's random source");
    bytes
}
