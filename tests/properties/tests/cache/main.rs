//! What follows from the objects in the cache, without an account.

mod events;
mod moves;
mod status;
