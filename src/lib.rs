//! The operator and the command line. `ferrule_core` makes every decision about a resource.

mod checks;
pub mod cli;
mod controller;
mod crd_compatibility;
mod feed;
mod installation;
mod metrics;
mod preview;
mod reconciler;
pub mod registry;
mod releases;
mod settings;
mod shard;
mod status;
mod trimmed;
mod trust;
pub mod validate;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Users' text must not move a terminal's cursor, or forge a line.
fn printable(text: &str) -> String {
    let escape = |letter: char| {
        if letter.is_control() { letter.escape_default().to_string() } else { letter.to_string() }
    };
    text.chars().map(escape).collect()
}
