//! What a release promised: its API, its flags and files, and the results of a seed.
//!
//! `v1` holds what commit 84f79cf wrote, and `v2` what 90eab53 wrote.
//! Add to these tests at a release, and change nothing in them.

mod api;
mod command;
mod seeds;
