//! Fetches the pinned AWS models and developer tools into a cache.
//!
//! Everything is installed once, on first use, with the `python3` on `PATH`. An entry's name holds
//! its versions, so entries are never updated, and any of them can be deleted.

mod botocore;
mod cache;
mod conda;
mod debian;
mod package;
mod python;

pub use botocore::{Botocore, model_file};
pub use cache::{cache_dir, ensure};
pub use conda::conda_env;
pub use debian::debian_program;
pub use package::{Package, resource_schemas};
pub use python::python_env;
