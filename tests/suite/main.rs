//! Integration and property tests, in one program so that they link once.

mod checkers;
mod support;
