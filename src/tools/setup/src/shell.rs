//! Running other programs, with errors that say what failed and how to cure it.

use std::ffi::OsStr;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fmt};

use anyhow::{Result, anyhow, ensure};

/// A failure that another program has already explained to the user.
#[derive(Debug)]
struct Reported;

impl fmt::Display for Reported {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("see the error above")
    }
}

/// Prints an error, unless it has been explained already.
pub fn report(error: &anyhow::Error) {
    if !error.is::<Reported>() {
        eprintln!("error: {error:#}");
    }
}

/// The top folder of this checkout.
pub fn root() -> PathBuf {
    // `cargo run` sets the variable afresh, so a checkout that was moved still finds itself.
    let own = variable("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    own.ancestors().nth(3).unwrap_or(&own).to_owned()
}

/// An environment variable, unless it is unset or empty.
pub fn variable(name: &str) -> Option<PathBuf> {
    let value = env::var_os(name).filter(|value| !value.is_empty());
    value.map(PathBuf::from)
}

/// A command that starts in the top folder of the checkout.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(root());
    command
}

/// `cargo` with these space-separated arguments. Add paths with `.arg`.
pub fn cargo(arguments: &str) -> Command {
    let mut cargo = command("cargo");
    cargo.args(arguments.split_whitespace());
    cargo
}

/// A program of this workspace, run in the user's working folder. It is compiled when first used.
pub fn program(package: &str) -> Command {
    let mut cargo = Command::new("cargo");
    cargo.args(["run", "--quiet", "--package", package, "--manifest-path"]);
    cargo.arg(root().join("Cargo.toml")).arg("--");
    cargo
}

/// Runs a command that explains its own failures.
pub fn delegate(command: &mut Command) -> Result<()> {
    let status = command
        .status()
        .map_err(|error| cannot_start(command, &error))?;
    ensure!(status.success(), Reported);
    Ok(())
}

/// Runs a command to its end, showing its output.
pub fn run(command: &mut Command) -> Result<()> {
    let status = command
        .status()
        .map_err(|error| cannot_start(command, &error))?;
    ensure!(status.success(), "`{}` failed ({status})", show(command));
    Ok(())
}

/// Runs a command in this process's place, so that a signal reaches it, and Ctrl-C does not return
/// to the shell before it has finished.
pub fn hand_over(command: &mut Command) -> Result<()> {
    #[cfg(unix)]
    {
        let error = std::os::unix::process::CommandExt::exec(command);
        Err(cannot_start(command, &error))
    }
    #[cfg(not(unix))]
    delegate(command)
}

/// Runs a command quietly and returns what it printed, trimmed.
pub fn read(command: &mut Command) -> Result<String> {
    let output = command
        .stdin(Stdio::null())
        .output()
        .map_err(|error| cannot_start(command, &error))?;
    ensure!(
        output.status.success(),
        "`{}` failed ({}):\n{}",
        show(command),
        output.status,
        String::from_utf8_lossy(&output.stderr).trim()
    );
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// The file of the program `name` in `folder`: on Windows it ends in `.exe`.
pub fn program_in(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}{}", env::consts::EXE_SUFFIX))
}

/// Finds a program on `PATH`.
pub fn find(name: &str) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?)
        .map(|folder| program_in(&folder, name))
        .find(|file| file.is_file())
}

/// Announces a step, so that a long run shows where it is.
pub fn announce(step: &str) {
    eprintln!("==> {step}");
}

fn cannot_start(command: &Command, error: &std::io::Error) -> anyhow::Error {
    let program = command.get_program().display();
    match error.kind() {
        ErrorKind::NotFound if Path::new(command.get_program()).is_symlink() => {
            anyhow!("`{program}` leads nowhere: delete its folder in the cache, and try again")
        }
        ErrorKind::NotFound => anyhow!("`{program}` was not found: install it and put it on PATH"),
        _ => anyhow!("`{program}` could not start: {error}"),
    }
}

fn show(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name();
    let words = program.into_iter().chain(command.get_args());
    let words: Vec<_> = words.map(OsStr::to_string_lossy).collect();
    words.join(" ")
}
