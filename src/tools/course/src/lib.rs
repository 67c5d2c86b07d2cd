//! The one place that knows what a solution is, and which files may leave the teacher's folder.
//!
//! A [`Notebook`] is any notebook file. A [`Lesson`] is one whose markers and metadata leave no
//! doubt about what is secret. The [`Course`] is the list of the project's own files.

pub mod authoring;
mod companions;
mod course;
pub mod handout;
mod lesson;
mod markers;
mod notebook;
mod role;

pub use companions::Companions;
pub use course::{Course, Files, MANIFEST, Solutions};
pub use lesson::{Lesson, Library};
pub use notebook::{Cell, Kind, Notebook};
pub use role::Role;
