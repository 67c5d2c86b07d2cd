//! Stage 5: bulls and cows, in a terminal.

fn main() -> std::io::Result<()> {
    todo!()
}
