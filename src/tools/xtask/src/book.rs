//! Building, serving and checking the book.

mod api;
mod browser;
mod links;
mod linters;
mod serve;
mod wasm;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use course::Course;
use tempfile::TempDir;

use crate::cache;
use crate::shell::{announce, cargo, command, root, run};
pub use api::rustdoc;
pub use browser::Browser;
pub use linters::Linters;
pub use wasm::add_target as add_wasm_target;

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
    // Before the build, so that a busy port is reported at once.
    let listener = options
        .serve
        .then(|| serve::listen(options.port))
        .transpose()?;
    let widgets = wasm::target_is_installed()?;
    ensure!(widgets || !options.check, wasm::MISSING_TARGET);
    build_site(widgets, &options.edition, &site())?;
    if options.check {
        check_links()?;
    }
    if !widgets {
        warn_of_missing_games();
    }
    if let Some(listener) = listener {
        announce(&format!(
            "The book is at http://127.0.0.1:{}/. Press Ctrl-C to stop.",
            options.port
        ));
        serve::serve(&listener, &site());
        return Ok(());
    }
    announce(&format!(
        "The book is in {}. To play its games, add --serve.",
        site().display()
    ));
    Ok(())
}

/// Builds the book into `site`, without solutions.
pub fn build_for_students(site: &Path) -> Result<()> {
    let widgets = wasm::target_is_installed()?;
    let edition = Edition {
        no_solutions: true,
        repository: None,
    };
    build_site(widgets, &edition, site)?;
    if !widgets {
        warn_of_missing_games();
    }
    Ok(())
}

fn warn_of_missing_games() {
    eprintln!(
        "warning: a note stands in each game's place, because {}",
        wasm::MISSING_TARGET
    );
}

/// Builds the book with its API reference, and follows every link.
pub fn check(games: bool) -> Result<()> {
    build_site(games, &Edition::default(), &site())?;
    check_links()
}

fn check_links() -> Result<()> {
    links::check(&site(), &root().join("book").join("src"))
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
    let source = stage_source()?;
    let mdbook = || {
        let mut mdbook = command(&mdbook);
        mdbook
            .args(["build", "book"])
            .env("MDBOOK_BOOK__SRC", source.path())
            .env(setting("WIDGETS"), widgets.to_string())
            .env(setting("UNSOLVED"), edition.no_solutions.to_string())
            .envs(
                edition
                    .repository
                    .iter()
                    .map(|address| (setting("REPOSITORY"), address)),
            );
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
    let mut pages = files(&source)?;
    pages.retain(|file| file.extension().is_some_and(|ending| ending == "md"));
    copy_files(&source, pages, staged.path())?;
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
    let index = files(site)?.into_iter().find(is_index);
    Ok(site.join(index.context("mdBook wrote no search index")?))
}

/// Every file in `folder` and below, in order, as a path from `folder`.
fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?
    {
        let entry = entry?;
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            found.extend(files(&entry.path())?.iter().map(|file| name.join(file)));
        } else {
            found.push(name);
        }
    }
    found.sort();
    Ok(found)
}

/// Copies the project's own files from `folder`, whose name ends in `/`.
fn copy_own_files(folder: &str, to: &Path) -> Result<()> {
    let course = Course::open(&root())?;
    let own = course.files_in(folder).map(PathBuf::from).collect();
    copy_files(&root().join(folder), own, to)
}

fn copy_files(from: &Path, files: Vec<PathBuf>, to: &Path) -> Result<()> {
    for file in files {
        let copy = to.join(&file);
        fs::create_dir_all(copy.parent().unwrap_or(to))?;
        fs::copy(from.join(&file), &copy)
            .with_context(|| format!("cannot write {}", copy.display()))?;
    }
    Ok(())
}
