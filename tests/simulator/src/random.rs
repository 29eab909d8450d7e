//! Identifiers that a client cannot predict. Not for cryptography.

use std::hash::{BuildHasher, RandomState};

fn number() -> u64 {
    // Every `RandomState` has keys of its own.
    RandomState::new().hash_one(0_u8)
}

/// Up to 32 lower-case hexadecimal digits.
pub fn hex(digits: usize) -> String {
    let mut text: String = (0..digits.div_ceil(16)).map(|_| format!("{:016x}", number())).collect();
    text.truncate(digits);
    text
}

pub fn uuid() -> String {
    format!("{}-{}-4{}-a{}-{}", hex(8), hex(4), hex(3), hex(3), hex(12))
}

pub fn shuffle<T>(items: &mut [T]) {
    items.sort_by_cached_key(|_| number());
}
