//! Runs the Rust in the book and the README as doc-tests, which `mdbook test` can't: it doesn't find the crate.

macro_rules! chapters {
    ($($name:ident: $file:literal,)*) => {
        $(#[doc = include_str!(concat!("../book/src/", $file))] mod $name {})*
    };
}

chapters! {
    readme: "../../README.md",
    getting_started: "getting-started.md",
    memory: "memory.md",
    memory_rules: "specification/memory.md",
    specification: "specification.md",
    mastermind_rules: "specification/mastermind.md",
    teaching: "teaching.md",
    matlab: "matlab.md",
    strategy_rules: "specification/strategies.md",
    engine: "engine.md",
    hangman_rules: "specification/hangman.md",
    inside_hangman: "hangman.md",
}
