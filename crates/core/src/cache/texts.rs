//! Keeps objects' texts small. Those of one kind have most of their bytes in common.

use lz4_flex::block::{compress_prepend_size_with_dict, decompress_size_prepended_with_dict};
use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

/// Each compression reads the whole dictionary.
const MAX_DICTIONARY: usize = 12 << 10;

/// A text that keeps more than one part in this many of its size is unlike the earlier ones.
const GOOD_RATIO: usize = 3;

pub(super) struct Packed {
    bytes: Box<[u8]>,
    dictionary: Arc<Vec<u8>>,
}

impl Packed {
    pub fn unpack(&self) -> String {
        let bytes = decompress_size_prepended_with_dict(&self.bytes, &self.dictionary);
        bytes.ok().and_then(|bytes| String::from_utf8(bytes).ok()).expect("its own text")
    }
}

#[derive(Default)]
pub(super) struct Texts {
    /// For each kind, a few of its first objects.
    dictionaries: HashMap<&'static str, Arc<Vec<u8>>>,
    shared: HashSet<Arc<String>>,
}

impl Texts {
    /// Only a text that `is_typical` of what the kind's objects come to is learnt from.
    pub fn pack(&mut self, kind: &'static str, text: &str, is_typical: bool) -> Packed {
        let current = self.dictionaries.entry(kind).or_default();
        let (dictionary, text) = (current.clone(), text.as_bytes());
        let bytes = compress_prepend_size_with_dict(text, &dictionary);
        if is_typical
            && bytes.len() * GOOD_RATIO > text.len()
            && dictionary.len() + text.len() <= MAX_DICTIONARY
        {
            *current = Arc::new([&dictionary[..], text].concat());
        }
        // A copy of the exact size, since shrinking the buffer would leave a hole in the heap.
        Packed { bytes: bytes.as_slice().into(), dictionary }
    }

    /// For a short text that many objects have alike.
    pub fn share(&mut self, text: String) -> Arc<String> {
        if let Some(known) = self.shared.get(&text) {
            return known.clone();
        }
        if self.shared.len() == self.shared.capacity() {
            self.shared.retain(|text| Arc::strong_count(text) > 1);
        }
        let text = Arc::new(text);
        self.shared.insert(text.clone());
        text
    }
}
