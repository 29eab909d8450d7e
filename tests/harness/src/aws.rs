//! One test's AWS account.

use super::{assert_allowed, block_on};
use ferrule_sandbox::Moto;
use ferrule_simulator::{Call, Gateway, Options, Resource};
use serde_json::Value;
use std::ops::Deref;

/// The region that the tests' manifests name.
pub(super) const REGION: &str = "eu-west-1";

pub struct Aws {
    gateway: Gateway,
    _moto: Option<Moto>,
    /// The kinds whose IAM policy must allow every call. None means all.
    pub(super) kinds: Vec<String>,
}

impl Drop for Aws {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_allowed(&self.journal(), &self.kinds);
        }
    }
}

impl Deref for Aws {
    type Target = Gateway;

    fn deref(&self) -> &Gateway {
        &self.gateway
    }
}

impl Aws {
    pub fn start(options: Options, moto: Option<Moto>) -> Self {
        let options = Options { moto: moto.as_ref().map(Moto::endpoint), ..options };
        Self {
            gateway: block_on(Gateway::start(ferrule_sandbox::models().unwrap(), options)).unwrap(),
            _moto: moto,
            kinds: Vec::new(),
        }
    }

    /// The policy of these kinds must allow every call, and not that of the SDK kinds.
    pub fn allowing(mut self, kinds: &str) -> Self {
        self.kinds = kinds.split(' ').map(String::from).collect();
        self
    }

    pub fn calls(&self, operation: &str) -> Vec<Call> {
        self.journal().into_iter().filter(|call| call.operation == operation).collect()
    }

    /// The operation of every write so far, refused ones included.
    pub fn writes(&self) -> Vec<String> {
        self.journal().into_iter().filter(|call| call.is_write).map(|call| call.operation).collect()
    }

    /// The writes from this position in the journal on.
    pub fn writes_since(&self, start: usize) -> Vec<Call> {
        self.journal_since(start).into_iter().filter(|call| call.is_write).collect()
    }

    /// Each write since `start` sets only the holder tag, or carries a secret. Returns the latter.
    #[track_caller]
    pub fn assert_only_handed_over(&self, start: usize) -> Vec<String> {
        let (tags, others): (Vec<_>, Vec<_>) =
            self.writes_since(start).into_iter().partition(|call| {
                call.operation.starts_with("Tag")
                    || [
                        "AddTagsToCertificate",
                        "AddTagsToResource",
                        "CreateTags",
                        "PutBucketTagging",
                    ]
                    .contains(&&*call.operation)
            });
        // A bucket's tags are written whole, and the conformance suite sees that the others stay.
        for call in tags.iter().filter(|call| call.service != "s3") {
            let tags = call.input.get("Tags").unwrap_or(&call.input["tags"]);
            let count = tags.as_array().map_or_else(|| tags.as_object().unwrap().len(), Vec::len);
            assert!(count == 1 && tags.to_string().contains("ferrule.dev/holder"), "{tags}");
        }
        for call in &others {
            assert!(
                call.redacted_input() != call.input && !call.operation.starts_with("Create"),
                "{} {}",
                call.operation,
                call.input
            );
        }
        others.into_iter().map(|call| call.operation).collect()
    }

    pub fn resources(&self) -> Vec<Resource> {
        block_on(self.inventory())
    }

    /// The one resource of a kind.
    #[track_caller]
    pub fn only(&self, kind: &str) -> Resource {
        let mut found: Vec<_> =
            self.resources().into_iter().filter(|resource| resource.kind == kind).collect();
        assert_eq!(found.len(), 1, "AWS should have one {kind}: {found:#?}");
        found.remove(0)
    }

    /// A call by somebody other than the operator. `operation` is written `events:PutRule`.
    #[track_caller]
    pub fn by_hand(&self, operation: &str, input: Value) -> Value {
        let (service, operation) = operation.split_once(':').unwrap();
        block_on(self.call(service, REGION, operation, input)).unwrap()
    }

    #[track_caller]
    pub fn assert_empty(&self) {
        let left = self.resources();
        assert!(left.is_empty(), "left in AWS: {left:#?}");
    }
}
