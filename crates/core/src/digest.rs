//! Keyed digests, by which a changed secret is noticed without its value being guessable.

use ring::{
    hmac,
    rand::{SecureRandom, SystemRandom},
};
use serde::Serialize;
use serde_json::Value;
use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::LazyLock;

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

    /// Short enough to keep for every read of every resource.
    pub fn fingerprint(&self, value: &impl Serialize) -> u64 {
        let tag = hmac::sign(&self.key, &serde_json::to_vec(value).expect("JSON can be written"));
        u64::from_be_bytes(*tag.as_ref().first_chunk().expect("a digest has 32 bytes"))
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

/// For indexes in memory. Its key is new in each process, so that nobody can choose texts that collide.
pub fn hash(value: impl Hash) -> u64 {
    static KEYS: LazyLock<RandomState> = LazyLock::new(RandomState::new);
    KEYS.hash_one(value)
}
