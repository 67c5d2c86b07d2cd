//! `cargo xtask test`: every check of the project, as named steps.

use std::time::Instant;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use setup::python::python_folder;
use setup::shell::{announce, cargo, report, root, run};
use setup::{Jupyter, cache};

use crate::book::{self, Browser, Linters};
use crate::targets::{APPLE, WASM, WINDOWS};
use crate::{hub, lessons, platforms};

/// The kernel compiles these two together, and the other steps compile `cli`, which implies both.
const FEATURE_SETS: [&str; 4] = ["", "check", "pictures", "word-files"];
/// Apart, each is built with the features with which it is run, and so only once.
const RUST_TESTS: [&str; 3] = [
    "-p guesswork -p guesswork-banks",
    "-p course -p setup",
    "-p guesswork-preprocessor -p guesswork-links -p guesswork-server",
];
/// Optimises the library alone. `--release` would build every dependency again.
const OPTIMISED: [&str; 5] = [
    "--config=profile.dev.package.guesswork.opt-level=3",
    "--config=profile.dev.package.guesswork.debug-assertions=false",
    "--config=profile.dev.package.guesswork.overflow-checks=false",
    "--config=profile.dev.package.guesswork.codegen-units=16",
    "--config=profile.dev.package.guesswork.incremental=false",
];
/// Each kernel keeps about one core busy and takes about a gigabyte.
const KERNELS_AT_ONCE: usize = 2;

/// The options of `cargo xtask test`.
#[derive(clap::Args)]
#[group(multiple = false)]
pub struct Options {
    /// Run only these steps, with their slow tests
    steps: Vec<Step>,
    /// Also run the slow tests, and the steps that need browsers, other targets, git or root
    #[arg(long)]
    all: bool,
    /// Run only what --all adds
    #[arg(long)]
    rest: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Step {
    /// rustfmt
    Format,
    /// Clippy on the whole workspace
    Clippy,
    /// ruff and mypy
    Python,
    /// prettier and eslint
    Scripts,
    /// The Rust tests and doc-tests
    Rust,
    /// The API reference builds without warnings
    Docs,
    /// Every lesson runs, and its stored outputs are current
    Notebooks,
    /// The launcher, the set-up and the games at prompts, in the real kernel
    Kernel,
    /// Each kind of submission gets the right marks
    Grading,
    /// Lesson 14's crate: its tests name mistakes, and it is marked
    Project,
    /// What users stored with each release still opens, and earns its marks
    Released,
    /// The book builds, and its links lead somewhere
    Book,
    /// The book's downloads work, and hold nothing private
    Downloads,
    /// Students' copies run with their stubs, and each cell can run twice (in --all)
    Students,
    /// Clippy on each feature alone (in --all)
    Features,
    /// The strategies give the counts that the manual publishes (in --all)
    Figures,
    /// The library and the tools compile for Windows and Apple Silicon (in --all)
    Platforms,
    /// The engine gives the same results on an emulated ARM (in --all, on x86-64 Linux)
    Arm,
    /// The package, installs from git, and the oldest Rust (in --all)
    Install,
    /// The book's pages work in Chromium, and its games in Firefox too (in --all)
    Browser,
    /// A class works on a real hub. It makes system accounts, so it needs root (in --all)
    Hub,
}

/// Which of a step's tests to run.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    /// Those that need only Rust and Python, and are not marked `slow`.
    Usual,
    Rest,
    Both,
}

impl Step {
    fn name(self) -> String {
        let value = self.to_possible_value().expect("no step is hidden");
        value.get_name().to_owned()
    }

    fn has(self, part: Part) -> bool {
        use Step::*;
        match self {
            Format | Clippy | Python | Scripts | Rust | Docs | Notebooks => part != Part::Rest,
            Kernel | Grading | Project | Released | Book | Downloads => true,
            // QEMU runs another processor's programs only on Linux, and an ARM needs no emulator.
            Arm if !cfg!(all(target_os = "linux", target_arch = "x86_64")) => false,
            Students | Features | Figures | Platforms | Arm | Install | Browser | Hub => {
                part != Part::Usual
            }
        }
    }
}

/// One failure does not stop the other steps.
pub fn perform(options: &Options) -> Result<()> {
    let chosen = &options.steps;
    let part = match (options.rest, options.all || !chosen.is_empty()) {
        (true, _) => Part::Rest,
        (false, true) => Part::Both,
        (false, false) => Part::Usual,
    };
    let wanted = |step: Step| chosen.is_empty() && step.has(part) || chosen.contains(&step);
    let mut steps = Step::value_variants().to_vec();
    // Two steps read the book that an earlier one builds.
    let needs_book = wanted(Step::Downloads) || wanted(Step::Browser);
    steps.retain(|&step| wanted(step) || step == Step::Book && needs_book);

    let began = Instant::now();
    set_up(&steps, part)?;
    let mut summary = vec![line("set-up", true, began)];
    let (checking, mut failed) = (Instant::now(), Vec::new());
    for step in steps {
        announce(&format!("Step {}", step.name()));
        let started = Instant::now();
        let outcome = check(step, part).inspect_err(report);
        summary.push(line(&step.name(), outcome.is_ok(), started));
        failed.extend(outcome.is_err().then(|| step.name()));
    }
    summary.push(line("the steps", failed.is_empty(), checking));
    println!("\n{}", summary.join("\n"));
    ensure!(
        failed.is_empty(),
        "some steps failed. To repeat them: cargo xtask test {}",
        failed.join(" ")
    );
    Ok(())
}

fn line(name: &str, passed: bool, started: Instant) -> String {
    let verdict = if passed { "ok" } else { "FAILED" };
    format!("{name:10} {verdict:6} {:5} s", started.elapsed().as_secs())
}

/// Comes before any step, so that whatever is missing is reported before the long checks.
fn set_up(steps: &[Step], part: Part) -> Result<()> {
    use Step::*;
    let any = |these: &[Step]| these.iter().any(|step| steps.contains(step));
    if any(&[Hub]) {
        hub::act_as_root()?;
    }
    if any(&[Platforms]) {
        WINDOWS.add().and_then(|()| APPLE.add())?;
    }
    if any(&[Arm]) {
        platforms::set_up_arm()?;
    }
    if any(&[Book, Hub]) && part != Part::Usual {
        WASM.add()?;
    }
    if any(&[Browser, Hub]) {
        book::Browser::set_up()?;
    }
    if any(&[Scripts, Browser]) {
        Linters::set_up()?;
    }
    if any(&[Book, Hub]) {
        cache::mdbook()?;
    }
    let in_python = [
        Python, Notebooks, Kernel, Grading, Project, Released, Downloads,
    ];
    if any(&in_python) || any(&[Students, Install, Browser, Hub]) {
        Jupyter::set_up()?.install_test_tools()?;
    }
    Ok(())
}

fn check(step: Step, part: Part) -> Result<()> {
    match step {
        Step::Format => run(&mut cargo("fmt --all --check")),
        Step::Clippy => run(&mut cargo(
            "clippy --locked --workspace --all-targets -- -D warnings",
        )),
        Step::Python => lint_python(),
        Step::Scripts => Linters::set_up()?.lint(),
        Step::Rust => RUST_TESTS.iter().try_for_each(|packages| {
            run(&mut cargo(&format!(
                "test --locked --no-fail-fast {packages}"
            )))
        }),
        Step::Grading => grading(part),
        Step::Docs => run(book::rustdoc().env("RUSTDOCFLAGS", "-D warnings")),
        Step::Notebooks => lessons::run_notebooks(&[], true, KERNELS_AT_ONCE),
        Step::Kernel | Step::Project | Step::Released | Step::Downloads => pytest(step, part),
        Step::Students | Step::Install => pytest(step, Part::Both),
        Step::Book => book::check(part != Part::Usual),
        Step::Features => FEATURE_SETS.iter().try_for_each(|features| {
            run(&mut cargo(&format!(
                "clippy --locked --no-default-features --features={features} -- -D warnings"
            )))
        }),
        Step::Figures => run(cargo("test --locked --test figures --test bounds").args(OPTIMISED)),
        Step::Platforms => platforms::check(),
        Step::Arm => platforms::test_on_arm(),
        Step::Browser => (Linters::set_up()?.check_types()).and(Browser::set_up()?.test()),
        Step::Hub => hub(),
    }
}

fn grading(part: Part) -> Result<()> {
    let ignored = match part {
        Part::Usual => "",
        Part::Rest => "--ignored",
        Part::Both => "--include-ignored",
    };
    let own = run(&mut cargo(&format!("test --locked -p grader -- {ignored}")));
    pytest(Step::Grading, part).and(own)
}

/// One test at a time, because each counts on which account number is given out next.
fn hub() -> Result<()> {
    let tests = root().join("tests").join("hub");
    let accounts = run(Jupyter::install()?
        .python("pytest")
        .arg(tests.join("accounts")));
    run(&mut Browser::set_up()?.pytest(&tests.join("browser"))).and(accounts)
}

fn lint_python() -> Result<()> {
    let jupyter = Jupyter::install()?;
    run(jupyter.python("ruff").args(["format", "--check"]))?;
    run(jupyter.python("ruff").arg("check"))?;
    run(jupyter
        .python("mypy")
        .arg("--config-file")
        .arg(python_folder().join("mypy.ini"))
        .current_dir(root().join("src")))
}

/// Runs the folder of `tests` that has the step's name.
fn pytest(step: Step, part: Part) -> Result<()> {
    let marks = match part {
        Part::Usual => "not slow",
        Part::Rest => "slow",
        Part::Both => "",
    };
    let mut pytest = Jupyter::install()?.python("pytest");
    run(pytest
        .arg(root().join("tests").join(step.name()))
        .arg(format!("--numprocesses={KERNELS_AT_ONCE}"))
        .args(["--dist=loadgroup", "--tb=short", "-m", marks]))
}
