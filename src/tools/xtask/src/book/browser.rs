//! The tools that check the book's pages: Playwright and two browsers.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use setup::cache;
use setup::python::{environment, python_in};
use setup::shell::{announce, cargo, command, find, read, root, run, variable};

const CHROMIUM_NAMES: &str = "chromium chromium-browser google-chrome google-chrome-stable chrome";

const FIREFOX_NAMES: [&str; 3] = [
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
];
/// The tests that play a game. Playwright cannot tap in an ordinary Firefox.
const IN_FIREFOX: &str = "(test_mastermind or test_memory or test_hangman or test_the_table or test_the_keys_try) and not (touch or refused or bad)";

pub struct Browser {
    python: PathBuf,
    chromium: PathBuf,
}

impl Browser {
    pub fn set_up() -> Result<Self> {
        let python = playwright("playwright", "requirements.txt")?;
        let chromium = chromium(&python)?;
        Ok(Self { python, chromium })
    }

    pub fn test(&self) -> Result<()> {
        announce("Reading and playing the book in Chromium");
        // The tests compare the book with the command. Built so, it is the step `rust`'s own.
        run(&mut cargo(
            "test --locked --no-run -p guesswork -p guesswork-banks",
        ))?;
        run(self
            .pytest(&tests())
            // A file's tests share a book or a JupyterLab, so they stay together.
            .args(["--numprocesses=2", "--dist=loadfile"])
            .env("GUESSWORK_MDBOOK", cache::mdbook()?))?;
        announce("Playing the games in Firefox");
        let python = playwright("playwright-firefox", "requirements-firefox.txt")?;
        run(command(python)
            .args(["-m", "pytest", "--quiet", "-k", IN_FIREFOX])
            .arg(tests())
            .env("PYTHONUTF8", "1")
            .env("GUESSWORK_FIREFOX", firefox()?)
            .env("GUESSWORK_BROWSER", "firefox"))
    }

    /// pytest on `folder`, with Playwright and Chromium.
    pub fn pytest(&self, folder: &Path) -> Command {
        let mut pytest = command(&self.python);
        pytest
            .args(["-m", "pytest", "--quiet"])
            .arg(folder)
            .env("PYTHONUTF8", "1")
            .env("GUESSWORK_CHROMIUM", &self.chromium);
        pytest
    }
}

/// The Python of an environment with Playwright.
fn playwright(name: &str, requirements: &str) -> Result<PathBuf> {
    let home = environment(name, "Playwright", &tests().join(requirements))?;
    Ok(python_in(&home))
}

fn tests() -> PathBuf {
    root().join("tests").join("browser")
}

/// The browser that the user names, or one on `PATH`, or else Playwright's own in the cache.
fn chromium(python: &Path) -> Result<PathBuf> {
    const CURE: &str = "install Chromium or Chrome, and if it is not on PATH, set \
        GUESSWORK_CHROMIUM to the program";
    if let Some(chosen) = variable("GUESSWORK_CHROMIUM") {
        let chosen = std::path::absolute(chosen)?;
        ensure!(
            chosen.is_file(),
            "there is no browser at {}: {CURE}",
            chosen.display()
        );
        return Ok(chosen);
    }
    if let Some(found) = CHROMIUM_NAMES.split(' ').find_map(find) {
        return Ok(found);
    }
    let folder = cache::folder()?.join("chromium");
    let run_python = |arguments: &[&str]| {
        read(
            command(python)
                .args(arguments)
                .env("PLAYWRIGHT_BROWSERS_PATH", &folder),
        )
    };
    cache::ensure(
        "chromium",
        &run_python(&["-m", "playwright", "--version"])?,
        |_| {
            announce("Fetching Chromium (once)");
            let fetched = run_python(&["-m", "playwright", "install", "--no-shell", "chromium"]);
            fetched
                .map(drop)
                .with_context(|| format!("the book's tests need a browser: {CURE}"))
        },
    )?;
    let ask = "from playwright.sync_api import sync_playwright\n\
        with sync_playwright() as p: print(p.chromium.executable_path)";
    Ok(run_python(&["-c", ask])?.into())
}

/// The Firefox that the user names, or one on `PATH`.
fn firefox() -> Result<PathBuf> {
    let found = variable("GUESSWORK_FIREFOX").or_else(|| FIREFOX_NAMES.into_iter().find_map(find));
    found.context("the games' tests need Firefox: install it, and if it is not on PATH, set GUESSWORK_FIREFOX to the program")
}
