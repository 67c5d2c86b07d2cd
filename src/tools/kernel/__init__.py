"""Starts the Rust kernel, and runs notebooks in it."""
