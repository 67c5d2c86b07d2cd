//! Installs the Rust kernel and Jupyter into the cache, leaving the user's own Jupyter alone.
//!
//! [`Jupyter::set_up`] does it for one user, and [`Jupyter::install_shared`] for every account.

pub mod cache;
mod evcxr;
pub mod files;
mod jupyter;
mod kernel;
pub mod node;
pub mod python;
#[cfg(unix)]
mod shared;
pub mod shell;
mod std_sources;
mod toolchain;

pub use jupyter::Jupyter;
