//! `ferrule status`: traces the objects that are not Ready and Synced to their root causes.

mod causes;
mod entry;
mod feed;
mod render;

pub use causes::causes;
pub use feed::Feed;
pub use render::{as_json, as_text};
