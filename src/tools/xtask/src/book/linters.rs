//! The linters of the book's scripts and styles, which run in Node.js.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use setup::files;
use setup::node::Node;
use setup::shell::{announce, root, run};

pub struct Linters {
    node: PathBuf,
}

impl Linters {
    /// Installs them into `book/node_modules`, with axe-core for the browser's tests.
    pub fn set_up() -> Result<Self> {
        let (node, book) = (Node::set_up()?, root().join("book"));
        let program = node.program.clone();
        let wanted = fs::read_to_string(book.join("package-lock.json"))?;
        files::once(&book.join("node_modules/.installed"), &wanted, || {
            announce("Installing eslint, tsc, prettier and axe-core");
            node.install(&book)
        })?;
        Ok(Self { node: program })
    }

    pub fn lint(&self) -> Result<()> {
        self.run(
            "prettier/bin/prettier.cjs",
            "--check theme/*.css theme/*.js web/widgets",
        )
        .context("run `npm run format` in the folder `book`")?;
        self.run("eslint/bin/eslint.js", "theme web/widgets")
    }

    /// It reads the WebAssembly's types, so the book must have been built with its games.
    pub fn check_types(&self) -> Result<()> {
        self.run("typescript/bin/tsc", "")
    }

    fn run(&self, script: &str, arguments: &str) -> Result<()> {
        run(Command::new(&self.node)
            .current_dir(root().join("book"))
            .arg(Path::new("node_modules").join(script))
            .args(arguments.split_whitespace()))
    }
}
