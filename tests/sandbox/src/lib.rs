//! A disposable Kubernetes control plane and AWS stand-in, for testing Ferrule.
//!
//! Every server listens on loopback only. No process or file outlives the process that started it,
//! however that one ends; only the tool cache stays.

mod control_plane;
mod credentials;
mod eks;
mod isolation;
mod models;
mod moto;
mod output;
mod process;
mod scratch;
mod startup;
mod store;
mod tofu;
mod tools;

pub use control_plane::ControlPlane;
pub use eks::EksHosting;
pub use isolation::{environment, isolate};
pub use models::models;
pub use moto::Moto;
pub use output::output_of;
pub use process::Process;
pub use scratch::Scratch;
pub use store::ObjectStore;
pub use tofu::Tofu;
pub use tools::{Tool, install_tools};
