//! Reads the embedded kinds of Cloud Control. A kind is unpacked only when it is used.

use ferrule_api::descriptor::Kind;
use ferrule_generated::CLOUD_CONTROL;
use flate2::bufread::GzDecoder;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::{io::read_to_string, sync::LazyLock};

/// A line of the index, with its members.
pub struct Packed {
    pub id: &'static str,
    pub plural: &'static str,
    pub type_name: &'static str,
    /// As [`Kind::on_delete`] says it.
    pub on_delete: &'static str,
    pub is_reviewed: bool,
    pub field_count: &'static str,
    pub terraform_types: &'static str,
    descriptor: &'static [u8],
    crd: &'static [u8],
}

/// In the order of their ids.
pub static KINDS: LazyLock<Vec<Packed>> = LazyLock::new(|| {
    let mut members = CLOUD_CONTROL.members;
    let mut take = |length: &str| {
        members.split_off(..length.parse::<usize>().expect("a length")).expect("a generated member")
    };
    let read = |line: &'static str| {
        let columns = Vec::from_iter(line.split('\t')).try_into().expect("a generated line");
        let [
            id,
            plural,
            type_name,
            on_delete,
            review,
            field_count,
            descriptor,
            crd,
            terraform_types,
        ]: [_; 9] = columns;
        let (is_reviewed, descriptor, crd) = (review == "reviewed", take(descriptor), take(crd));
        Packed {
            id,
            plural,
            type_name,
            on_delete,
            is_reviewed,
            field_count,
            terraform_types,
            descriptor,
            crd,
        }
    };
    CLOUD_CONTROL.index.lines().map(read).collect()
});

pub fn find(id: &str) -> Option<&'static Packed> {
    KINDS.binary_search_by_key(&id, |packed| packed.id).ok().map(|position| &KINDS[position])
}

impl Packed {
    pub fn descriptor(&self) -> Box<Kind> {
        unpack(self.descriptor)
    }

    pub fn crd(&self) -> Value {
        let mut crd: Value = CLOUD_CONTROL.shared_crd.parse().expect("a generated CRD");
        crd["spec"]["versions"] = crd["spec"]["versions"][0].take();
        json_patch::merge(&mut crd, &unpack(self.crd));
        crd["spec"]["versions"] = vec![crd["spec"]["versions"].take()].into();
        crd
    }
}

fn unpack<T: DeserializeOwned>(member: &[u8]) -> T {
    let text = read_to_string(GzDecoder::new(member)).expect("a generated member");
    serde_json::from_str(&text).expect("generated JSON")
}
