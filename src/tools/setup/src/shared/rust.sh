# Runs the shared Rust, whose crates take the place of the network.
export PATH="$rust/bin:$PATH" CARGO_HOME="$HOME/.cache/guesswork/cargo"
mkdir -p "$CARGO_HOME"
[ "$CARGO_HOME/config.toml" -ef "$prefix/cargo.toml" ] ||
    ln -sf "$prefix/cargo.toml" "$CARGO_HOME/config.toml"
exec "$rust/bin/$name" "$@"
