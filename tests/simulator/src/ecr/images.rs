//! Just enough of images to make a repository non-empty. Layers and mutability are not checked.

use ring::digest::{SHA256, digest};
use serde_json::{Value, json};

use super::{Repository, invalid, refusal};
use crate::error::Outcome;
use crate::json::items;
use crate::request::Request;

impl Repository {
    pub(super) fn put_image(&mut self, request: &Request) -> Outcome {
        let manifest = request.text("imageManifest");
        if !serde_json::from_str::<Value>(manifest).is_ok_and(|parsed| parsed.is_object()) {
            return Err(invalid("ImageManifest", "Invalid JSON syntax"));
        }
        let id = format!("sha256:{}", hex::encode(digest(&SHA256, manifest.as_bytes())));
        let tag = request.optional("imageTag");
        if self.images.get(&id).is_some_and(|tags| tag.is_none_or(|tag| tags.contains(tag))) {
            let message = format!("Image with digest '{id}' already exists in the repository");
            return Err(refusal("ImageAlreadyExistsException", message));
        }
        if let Some(tag) = tag {
            for tags in self.images.values_mut() {
                tags.remove(tag);
            }
        }
        let mut image = self.reply("imageId", json!({ "imageDigest": id, "imageTag": tag }));
        image["imageManifest"] = Value::from(manifest);
        self.images.entry(id).or_default().extend(tag.map(str::to_owned));
        Ok(json!({ "image": image }))
    }

    /// An image goes when it is named by digest, or when it loses its last tag.
    pub(super) fn delete_images(&mut self, request: &Request) -> Outcome {
        let (mut deleted, mut failures) = (Vec::new(), Vec::new());
        for wanted in items(&request.input["imageIds"]) {
            let (id, tag) = (wanted["imageDigest"].as_str(), wanted["imageTag"].as_str());
            let found = self.images.iter_mut().find(|(known, tags)| {
                id.or(tag).is_some()
                    && id.is_none_or(|id| id == known.as_str())
                    && tag.is_none_or(|tag| tags.contains(tag))
            });
            let Some((known, tags)) = found else {
                failures.push(json!({
                    "imageId": wanted,
                    "failureCode": "ImageNotFound",
                    "failureReason": "Requested image not found",
                }));
                continue;
            };
            let known = known.clone();
            tags.retain(|other| id.is_none() && tag != Some(other.as_str()));
            if tags.is_empty() {
                self.images.remove(&known);
            }
            deleted.push(json!({ "imageDigest": known, "imageTag": tag }));
        }
        Ok(json!({ "imageIds": deleted, "failures": failures }))
    }
}
