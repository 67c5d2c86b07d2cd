//! Runs a compiler or a student's program within limits, and out of reach of all else.
//!
//! This program starts itself as a launcher, which gives up its rights and becomes the command.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod probe;
mod watch;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

#[cfg(target_os = "linux")]
use linux::confined;
#[cfg(target_os = "macos")]
use macos::confined;
pub use watch::{Ending, Outcome};

const DEFAULT_SECONDS: u64 = 120;
static IS_STOPPING: AtomicBool = AtomicBool::new(false);

/// Whether Ctrl-C was pressed, so that a failure says nothing about anybody's work.
pub fn is_stopping() -> bool {
    IS_STOPPING.load(Relaxed)
}

/// Commands don't hear Ctrl-C, or a closed terminal, so they are ended from here.
pub fn stop_on_signals() -> Result<()> {
    Ok(ctrlc::set_handler(|| IS_STOPPING.store(true, Relaxed))?)
}

#[derive(clap::Subcommand)]
pub enum Task {
    /// Become a job's command, within its limits
    Launch { job: String },
    /// Try to reach a file and a socket
    Probe { file: PathBuf, port: u16 },
}

/// One command, and all that it may touch.
#[derive(Default, Serialize, Deserialize)]
pub struct Job {
    pub program: PathBuf,
    pub arguments: Vec<String>,
    pub variables: Vec<(String, String)>,
    /// Besides the system's own programs and libraries.
    pub readable: Vec<PathBuf>,
    /// Its working folder, and the only one that it may write to.
    pub scratch: PathBuf,
    /// Of processor time, for each of its processes.
    pub seconds: u64,
    pub keeps_output: bool,
}

pub struct Sandbox {
    launcher: PathBuf,
    pub confines: bool,
    /// The processor time for one check.
    pub seconds: u64,
}

impl Sandbox {
    /// Fails unless a probe shows that it holds. `launcher` is this crate's program.
    pub fn proved(launcher: &Path) -> Result<Self> {
        let mut sandbox = Self::limits_only(launcher)?;
        sandbox.confines = true;
        sandbox.probe().context(
            "students' code cannot be confined here. Mark on Linux 5.13 or later, which WSL or a \
             container can give you, or add --no-sandbox to run it with all your rights. The cause",
        )?;
        Ok(sandbox)
    }

    /// For the user's own code.
    pub fn limits_only(launcher: &Path) -> Result<Self> {
        let seconds = match std::env::var("GUESSWORK_CELL_SECONDS") {
            Err(_) => DEFAULT_SECONDS,
            Ok(text) => (text.parse().ok().filter(|x| (0.001..1e6).contains(x)))
                .map(|seconds: f64| seconds.ceil() as u64)
                .with_context(|| {
                    format!("GUESSWORK_CELL_SECONDS is {text:?}: give a number above 0")
                })?,
        };
        Ok(Self {
            launcher: launcher.to_owned(),
            confines: false,
            seconds,
        })
    }

    /// A short limit for students' loops must not cut the compiler off.
    pub fn compiler_seconds(&self) -> u64 {
        self.seconds.max(DEFAULT_SECONDS)
    }

    /// When this returns, none of the job's processes is left. An error is the machine's fault.
    pub fn run(&self, job: &Job, input: &str) -> Result<Outcome> {
        let mut launcher = Command::new(&self.launcher);
        let order = serde_json::to_string(&(job, self.confines))?;
        launcher.arg("launch").arg(order).current_dir(&job.scratch);
        if self.confines {
            launcher.env_clear();
        }
        watch::run(launcher, job, input)
    }
}

pub fn perform(task: Task) -> Result<()> {
    match task {
        Task::Probe { file, port } => probe::attempt(&file, port),
        Task::Launch { job } => {
            let (job, confines): (Job, bool) = serde_json::from_str(&job)?;
            let mut command = match confines {
                true => confined(&job)?,
                false => Command::new(&job.program),
            };
            command.args(&job.arguments).envs(job.variables.clone());
            launch(command.env("TMPDIR", &job.scratch), &job)
        }
    }
}

#[cfg(unix)]
fn launch(command: &mut Command, job: &Job) -> Result<()> {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    use std::os::unix::process::CommandExt;
    // Past the first limit on time comes SIGXCPU, by which an endless loop is known.
    for (resource, soft, hard) in [
        (Resource::Cpu, job.seconds, job.seconds + 5),
        (Resource::Data, 4 << 30, 4 << 30),
        (Resource::Fsize, 64 << 20, 64 << 20),
        (Resource::Nofile, 256, 256),
        (Resource::Core, 0, 0),
    ] {
        let most = getrlimit(resource).maximum.unwrap_or(u64::MAX);
        let [current, maximum] = [soft, hard].map(|limit: u64| Some(limit.min(most)));
        // macOS takes no limit on memory.
        if !(cfg!(target_os = "macos") && resource == Resource::Data) {
            setrlimit(resource, Rlimit { current, maximum })?;
        }
    }
    Err(command.exec()).with_context(|| format!("cannot start {}", job.program.display()))
}

#[cfg(not(unix))]
fn launch(command: &mut Command, _: &Job) -> Result<()> {
    std::process::exit(command.status()?.code().unwrap_or(1))
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn confined(_: &Job) -> Result<Command> {
    anyhow::bail!("this system has no sandbox that the grader knows")
}
