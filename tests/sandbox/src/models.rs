//! The AWS models that the simulator checks requests against.

use std::sync::OnceLock;

use anyhow::{Result, anyhow};
use ferrule_simulator::{API_VERSIONS, Models};

/// The models of every service that the simulator knows, loaded once per process.
pub fn models() -> Result<Models> {
    static MODELS: OnceLock<Result<Models, String>> = OnceLock::new();
    MODELS
        .get_or_init(|| load().map_err(|error| format!("{error:#}")))
        .clone()
        .map_err(|error| anyhow!("cannot load the AWS models: {error}"))
}

fn load() -> Result<Models> {
    let mut files = Vec::new();
    for &(service, api_version) in API_VERSIONS.iter() {
        let folder = if service == "tagging" { "resourcegroupstaggingapi" } else { service };
        files.push((service, ferrule_toolcache::model_file(folder, api_version)?));
    }
    Models::load(&files)
}
