//! Building, serving and checking the book.

mod api;
mod browser;
mod linters;
mod wasm;

use std::fs;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use course::Course;
use setup::shell::{announce, cargo, command, delegate, hand_over, program, root, run};
use setup::{cache, files};
use tempfile::TempDir;

use crate::targets::WASM;
pub use api::rustdoc;
pub use browser::Browser;
pub use linters::Linters;

/// The options of `cargo xtask book`.
#[derive(clap::Args)]
pub struct Options {
    /// Then serve it on this computer, until Ctrl-C
    #[arg(long)]
    serve: bool,
    /// The port to serve on
    #[arg(long, default_value_t = 3000, requires = "serve", value_parser = clap::value_parser!(u16).range(1..))]
    port: u16,
    /// Fail if the games cannot be built or a link is broken, as before publishing
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    edition: Edition,
}

/// What a build of the book holds.
#[derive(clap::Args, Default)]
struct Edition {
    /// Leave the solutions out of the pages and of the course's zip file
    #[arg(long)]
    no_solutions: bool,
    /// The web address of the course's repository, for the book to show
    #[arg(long, value_name = "URL")]
    repository: Option<String>,
}

/// `cargo xtask book`.
pub fn build(options: &Options) -> Result<()> {
    let port = options.port;
    if options.serve {
        // Before the build, so that a busy port is reported at once.
        TcpListener::bind((Ipv4Addr::LOCALHOST, port)).with_context(|| {
            format!("cannot serve on port {port}, so choose another with --port")
        })?;
    }
    if options.check {
        ensure!(WASM.is_installed()?, missing_target());
        build_site(true, &options.edition, &site())?;
        check_links()?;
    } else {
        build_what_can_be(&options.edition, &site())?;
    }
    if options.serve {
        announce("Starting the server, which is compiled the first time");
        return hand_over(
            program("guesswork-server")
                .arg(site())
                .arg(port.to_string()),
        );
    }
    let site = site().display().to_string();
    announce(&format!(
        "The book is in {site}. To play its games, add --serve."
    ));
    Ok(())
}

/// Builds the book into `site`, without solutions.
pub fn build_for_students(site: &Path) -> Result<()> {
    let edition = Edition {
        no_solutions: true,
        repository: None,
    };
    build_what_can_be(&edition, site)
}

/// Builds the book with its API reference, and follows every link.
pub fn check(games: bool) -> Result<()> {
    build_site(games, &Edition::default(), &site())?;
    check_links()
}

fn build_what_can_be(edition: &Edition, site: &Path) -> Result<()> {
    let games = WASM.is_installed()?;
    build_site(games, edition, site)?;
    if !games {
        eprintln!(
            "warning: a note stands in each game's place, because {}",
            missing_target()
        );
    }
    Ok(())
}

fn missing_target() -> String {
    format!(
        "the book's games need Rust's WebAssembly target: {}",
        WASM.cure()
    )
}

fn check_links() -> Result<()> {
    announce("Checking the book's links");
    delegate(program("guesswork-links").args([site(), root().join("book/src")]))
}

fn site() -> PathBuf {
    root().join("book").join("book")
}

/// A target folder of the book's own, so that its API reference holds no other crate.
fn target_folder() -> PathBuf {
    root().join("target").join("book")
}

fn build_site(widgets: bool, edition: &Edition, site: &Path) -> Result<()> {
    let mdbook = cache::mdbook()?;
    announce("Building the book");
    // mdBook would build it too, but in silence.
    run(&mut cargo("build --package guesswork-preprocessor"))?;
    let (source, repository) = (stage_source()?, edition.repository.as_ref());
    let mdbook = || {
        let mut mdbook = command(&mdbook);
        mdbook
            .args(["build", "book"])
            .env("MDBOOK_BOOK__SRC", source.path())
            .env(setting("WIDGETS"), widgets.to_string())
            .env(setting("UNSOLVED"), edition.no_solutions.to_string())
            .envs(repository.map(|address| (setting("REPOSITORY"), address)));
        mdbook
    };
    run(mdbook().arg("--dest-dir").arg(site))?;
    // mdBook indexes all that a page holds, so the index comes from a build without the answers.
    let for_search = target_folder().join("search");
    run(mdbook()
        .env(setting("SEARCH"), "true")
        .arg("--dest-dir")
        .arg(&for_search))?;
    fs::copy(search_index(&for_search)?, search_index(site)?)?;
    if widgets {
        wasm::build(&site.join("widgets"))?;
    }
    api::build(&site.join("api"))
}

/// A copy of the book's source without a teacher's stray files, which mdBook would publish.
/// Of the Markdown it publishes only what the contents list.
fn stage_source() -> Result<TempDir> {
    let (source, staged) = (root().join("book").join("src"), TempDir::new()?);
    let mut pages = files::list(&source)?;
    pages.retain(|file| file.extension().is_some_and(|ending| ending == "md"));
    files::copy(&source, pages, staged.path())?;
    copy_own_files("book/src/", staged.path())?;
    Ok(staged)
}

/// The variable that sets `name` for the book's preprocessor.
fn setting(name: &str) -> String {
    format!("MDBOOK_PREPROCESSOR__LESSONS__{name}")
}

/// Its name holds a hash.
fn search_index(site: &Path) -> Result<PathBuf> {
    let is_index = |file: &PathBuf| file.to_string_lossy().starts_with("searchindex");
    let index = files::list(site)?.into_iter().find(is_index);
    Ok(site.join(index.context("mdBook wrote no search index")?))
}

/// Copies the project's own files from `folder`, whose name ends in `/`.
fn copy_own_files(folder: &str, to: &Path) -> Result<()> {
    let course = Course::open(&root())?;
    files::copy(&root().join(folder), course.files_in(folder), to)
}
