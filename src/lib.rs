//! Three guessing games for learning Rust, simulation and search.
