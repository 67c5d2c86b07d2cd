//! Marks a class's work. A submission passes through once: [`intake`] finds it, [`marking`] runs
//! it in the [`sandbox`], `records` keeps the verdicts, and `reports` writes what people read.

mod adoption;
mod columns;
pub mod grade;
pub mod intake;
mod job;
pub mod lesson;
pub mod lms;
pub mod marking;
mod overrides;
mod own_rules;
pub mod progress;
mod records;
pub mod release;
mod reports;
mod results;
pub mod roster;
pub mod sandbox;
pub mod submission;
mod syntax;
mod table;
mod text;
mod totals;
pub mod variants;
