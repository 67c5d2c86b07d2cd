//! `cargo xtask hub`: a JupyterHub for one class. Most of the work is done by `tools.hub`.

use std::fs;
use std::net::{IpAddr, TcpListener};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use course::{Companions, Course, Lesson};
use serde_json::{Value, json};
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
    /// The size of each home, in megabytes, which is reserved on the disk. 0 sets no limit
    #[arg(long, value_name = "MB", default_value = "500", value_parser = disk_size)]
    disk: u32,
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
    /// Give each student their own feedback, from the folder that `grade` wrote
    Return { grades: PathBuf },
    /// Give someone a new password, print it, and end their sessions
    Password { login: String },
    /// Remove the accounts and the passwords, and keep the work
    Undo,
}

pub fn perform(options: &Options) -> Result<()> {
    act_as_root()?;
    let dir = text(&options.dir)?;
    let (task, given) = match &options.task {
        None => return start(options, &dir),
        Some(Task::Collect { lesson, into }) => ("collect", collection(lesson, into)?),
        Some(Task::HandOut { folder }) => ("hand-out", json!({ "folder": text(folder)? })),
        Some(Task::Return { grades }) => ("return", json!({ "grades": text(grades)? })),
        Some(Task::Password { login }) => ("password", json!({ "login": login })),
        Some(Task::Undo) => ("undo", json!({ "yes": options.yes })),
    };
    ensure!(options.roster.is_none(), "`hub {task}` takes no roster");
    Jupyter::set_up()?.run("hub", task, [dir, given.to_string()])
}

fn collection(lesson: &Path, into: &Path) -> Result<Value> {
    let files = Companions::of(&Lesson::read(lesson)?, lesson, &Course::open(&root())?)?;
    let names = files.starter_crate.keys();
    let inside = Vec::from_iter(names.filter_map(|name| Some(name.split_once('/')?.1)));
    Ok(json!({ "lesson": text(lesson)?, "into": text(into)?, "crate": inside }))
}

/// A whole path, as JSON can hold it.
fn text(path: &Path) -> Result<String> {
    let whole = path::absolute(path)?;
    let text = whole.to_str().map(String::from);
    text.with_context(|| format!("the path {} is not UTF-8: rename it", whole.display()))
}

fn start(options: &Options, dir: &str) -> Result<()> {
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

    let jupyter = Jupyter::set_up()?;
    let class = json!({
        "roster": text(roster)?,
        "teachers": options.teachers,
        "accounts": options.accounts,
        "prefix": text(&prefix)?,
        "share_network": options.share_network,
        "yes": options.yes,
    });
    jupyter.run("hub", "enrol", [dir, &class.to_string()])?;

    jupyter.install_shared(&prefix)?;
    let python = install_jupyterhub(&prefix)?;
    let settings = json!({
        "prefix": text(&prefix)?,
        "ip": options.ip,
        "port": options.port,
        "memory_megabytes": options.memory,
        "disk_megabytes": options.disk,
        "idle_seconds": options.idle,
        "share_network": options.share_network,
        "config": options.config.as_deref().map(text).transpose()?,
        "proxy_command": install_proxy()?,
    });
    book::build_for_students(&Path::new(dir).join("book"))?;

    let mut hub = Command::new(python);
    hub.args(["-P", "-m", "tools.hub", "serve", dir, &settings.to_string()])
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
fn install_proxy() -> Result<[String; 2]> {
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
    Ok([program.display().to_string(), text(&home.join(script))?])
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

fn disk_size(megabytes: &str) -> Result<u32> {
    match megabytes.parse() {
        Ok(megabytes @ (0 | 100..)) => Ok(megabytes),
        _ => bail!("give 100 megabytes or more, or 0 for no limit"),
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
