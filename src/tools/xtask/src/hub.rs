//! `cargo xtask hub`: a JupyterHub for one class. Most of the work is done by `tools.hub`.

use std::ffi::OsString;
use std::fs;
use std::net::{IpAddr, TcpListener};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use setup::node::Node;
use setup::python::{pip_install, python_folder, python_in};
use setup::shell::{announce, hand_over, root};
use setup::{Jupyter, cache};

use crate::book;

/// The options of `cargo xtask hub`.
#[derive(clap::Args)]
#[command(subcommand_negates_reqs = true)]
pub struct Options {
    #[command(subcommand)]
    task: Option<Task>,
    /// The hub's folder, which holds the students' work
    #[arg(long, global = true, default_value = "/var/lib/guesswork")]
    dir: PathBuf,
    /// Do not ask before making or removing accounts
    #[arg(long, global = true)]
    yes: bool,
    /// The class: a gradebook exported from an LMS, or a list of names and ids
    #[arg(long, value_name = "FILE", required = true)]
    roster: Option<PathBuf>,
    /// A teacher's login. Give it once for each teacher
    #[arg(long = "teacher", value_name = "LOGIN", default_value = "teacher")]
    teachers: Vec<String>,
    /// The folder of the shared install, which is made or updated
    #[arg(long, value_name = "DIR", default_value = "/opt/guesswork")]
    prefix: PathBuf,
    /// The address to listen on
    #[arg(long, default_value = "127.0.0.1")]
    ip: IpAddr,
    /// The port to listen on
    #[arg(long, default_value_t = 8000, value_parser = clap::value_parser!(u16).range(1..))]
    port: u16,
    /// The most memory that one student may use, in megabytes
    #[arg(long, value_name = "MB", default_value_t = 3000, value_parser = clap::value_parser!(u32).range(1500..))]
    memory: u32,
    /// Stop a kernel, and then its server, after so many minutes unused
    #[arg(long, value_name = "MINUTES", default_value = "60", value_parser = seconds)]
    idle: u32,
    /// System accounts are called NAME-001, NAME-002 and so on
    #[arg(long, value_name = "NAME", default_value = "guesswork", value_parser = account_stem)]
    accounts: String,
    /// Let students' code use the network. A determined student can then follow what another runs
    #[arg(long)]
    share_network: bool,
    /// More settings for JupyterHub, such as HTTPS or your institution's login
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Copy one lesson from every student into a folder that `grade` reads
    Collect {
        /// The solved lesson, such as notebooks/04-homework.ipynb
        lesson: PathBuf,
        /// A new folder for the copies
        into: PathBuf,
    },
    /// Give every student the files that `release` wrote. Their own work is never replaced
    HandOut { folder: PathBuf },
    /// Give someone a new password, and print it
    Password { login: String },
    /// Remove the accounts and the passwords, and keep the work
    Undo,
}

/// A list of arguments, each of which may be a path or text.
macro_rules! arguments {
    ($($argument:expr),*) => { vec![$(OsString::from($argument)),*] };
}

pub fn perform(options: &Options) -> Result<()> {
    act_as_root()?;
    let dir = path::absolute(&options.dir)?;
    let (task, rest) = match &options.task {
        None => return start(options, &dir),
        Some(Task::Collect { lesson, into }) => ("collect", arguments![lesson, into]),
        Some(Task::HandOut { folder }) => ("hand-out", arguments![folder]),
        Some(Task::Password { login }) => ("password", arguments![login]),
        Some(Task::Undo) => ("undo", arguments![options.yes.to_string()]),
    };
    ensure!(options.roster.is_none(), "`hub {task}` takes no roster");
    Jupyter::set_up()?.run("hub", task, [arguments![dir], rest].concat())
}

fn start(options: &Options, dir: &Path) -> Result<()> {
    let roster = options.roster.as_ref().expect("clap requires it");
    for file in options.config.iter().chain([roster]) {
        ensure!(file.is_file(), "there is no file {}", file.display());
    }
    TcpListener::bind((options.ip, options.port)).with_context(|| {
        let (ip, port) = (options.ip, options.port);
        format!(
            "cannot listen on port {port} of {ip}: stop the hub there, or change --port or --ip"
        )
    })?;
    let prefix = path::absolute(&options.prefix)?;
    let share_network = options.share_network.to_string();

    let jupyter = Jupyter::set_up()?;
    let yes = options.yes.to_string();
    let mut enrol = arguments![dir, roster, &options.accounts, &prefix, &share_network, yes];
    enrol.extend(options.teachers.iter().map(OsString::from));
    jupyter.run("hub", "enrol", enrol)?;

    jupyter.install_shared(&prefix)?;
    let python = install_jupyterhub(&prefix)?;
    let proxy = install_proxy()?;
    jupyter.run(
        "hub",
        "configure",
        arguments![dir, options.idle.to_string()],
    )?;
    book::build_for_students(&dir.join("book"))?;

    let config = options.config.as_ref().map(path::absolute).transpose()?;
    let mut hub = Command::new(python);
    hub.args(["-P", "-m", "tools.hub", "serve"])
        .args([dir, &prefix])
        .args([options.ip.to_string(), options.port.to_string()])
        .args([options.memory.to_string(), share_network])
        .arg(config.unwrap_or_default())
        .args(proxy)
        .env("PYTHONPATH", root().join("src"))
        .env("PYTHONUTF8", "1");
    hand_over(&mut hub)
}

/// Adds JupyterHub and JupyterLab to the shared install, and returns its Python.
fn install_jupyterhub(prefix: &Path) -> Result<PathBuf> {
    let environment = prefix.join("python");
    let pins = python_folder();
    let requirements = pins.join("requirements-hub.txt");
    let recipe =
        fs::read_to_string(&requirements)? + &fs::read_to_string(pins.join("requirements.txt"))?;
    let receipt = environment.join("hub-installed");
    if !fs::read_to_string(&receipt).is_ok_and(|installed| installed == recipe) {
        announce("Installing JupyterHub and the students' JupyterLab (a minute or two, once)");
        pip_install(&environment, &requirements, &[])?;
        fs::write(receipt, recipe)?;
    }
    Ok(python_in(&environment))
}

/// The command that starts JupyterHub's own proxy. The one on PyPI has no HTTPS.
fn install_proxy() -> Result<[PathBuf; 2]> {
    let source = python_folder().join("hub/proxy");
    let node = Node::set_up()?;
    let program = node.program.clone();
    let recipe = fs::read_to_string(source.join("package-lock.json"))?;
    let home = cache::ensure("hub-proxy", &recipe, |home| {
        announce("Installing JupyterHub's proxy");
        for file in ["package.json", "package-lock.json"] {
            fs::copy(source.join(file), home.join(file))?;
        }
        node.install(home)
    })?;
    let script = "node_modules/configurable-http-proxy/bin/configurable-http-proxy";
    Ok([program, home.join(script)])
}

/// Fails unless this is root on Linux. Students must be able to read what is installed next.
pub fn act_as_root() -> Result<()> {
    #[cfg(target_os = "linux")]
    if rustix::process::geteuid().is_root() {
        rustix::process::umask(0o022.into());
        return Ok(());
    }
    bail!("the hub makes system accounts, so it needs Linux and root: run it after `sudo -i`")
}

fn seconds(minutes: &str) -> Result<u32> {
    match minutes.parse::<f64>() {
        Ok(minutes) if (0.1..=1e6).contains(&minutes) => Ok((minutes * 60.0) as u32),
        _ => bail!("give a number of minutes from 0.1 to a million"),
    }
}

fn account_stem(name: &str) -> Result<String> {
    let allowed = |letter: char| matches!(letter, 'a'..='z' | '0'..='9' | '-');
    ensure!(
        name.starts_with(|first: char| first.is_ascii_lowercase())
            && name.len() <= 26
            && name.chars().all(allowed),
        "use up to 26 small letters, digits and dashes, with a letter first"
    );
    Ok(name.to_owned())
}
