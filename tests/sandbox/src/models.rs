//! The AWS models that the simulator checks requests against.

use std::sync::OnceLock;

use anyhow::{Result, anyhow};
use ferrule_simulator::Models;

/// The models of every service that the simulator knows, loaded once per process.
pub fn models() -> Result<Models> {
    static MODELS: OnceLock<Result<Models, String>> = OnceLock::new();
    MODELS
        .get_or_init(|| {
            Models::load_all(ferrule_toolcache::model_file).map_err(|error| format!("{error:#}"))
        })
        .clone()
        .map_err(|error| anyhow!("cannot load the AWS models: {error}"))
}
