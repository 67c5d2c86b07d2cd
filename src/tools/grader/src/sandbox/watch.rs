//! Waits for a job, and ends whatever it leaves running.

use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};

use super::{Job, is_stopping};

const KEPT_BYTES: u64 = 4 << 20;
const MAX_WRITTEN_BYTES: u64 = 200 << 20;
const MAX_TICK: Duration = Duration::from_millis(20);
const LONG_DELAY: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Success,
    Failure,
    /// By a signal, as after a stack overflow or a request for too much memory.
    Crash,
    OutOfTime,
    WroteTooMuch,
}

pub struct Outcome {
    pub ending: Ending,
    /// The start of what it printed, if that was to be kept.
    pub output: String,
    /// Whether the machine was asleep or overloaded meanwhile.
    pub was_delayed: bool,
}

pub fn run(mut command: Command, job: &Job, input: &str) -> Result<Outcome> {
    let (mut reader, writer) = io::pipe()?;
    match job.keeps_output {
        true => command.stdout(writer.try_clone()?).stderr(writer),
        false => {
            (
                command.stdout(Stdio::null()).stderr(Stdio::null()),
                drop(writer),
            )
                .0
        }
    };
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut child = command.stdin(Stdio::piped()).spawn()?;
    // It holds the pipe's writing end.
    drop(command);
    let mut stdin = child.stdin.take().expect("it is piped");
    thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        let output = scope.spawn(move || {
            let mut start = Vec::new();
            reader.by_ref().take(KEPT_BYTES).read_to_end(&mut start)?;
            io::copy(&mut reader, &mut io::sink()).map(|_| start)
        });
        let waited = wait(&mut child, job);
        kill_group(&mut child);
        child.wait()?;
        let (ending, was_delayed) = waited?;
        let output = output.join().expect("reading does not panic")?;
        Ok(Outcome {
            ending,
            output: String::from_utf8_lossy(&output).replace("\r\n", "\n"),
            was_delayed,
        })
    })
}

/// The system limits processor time and each file's size, but neither sleep nor a folder's size.
fn wait(child: &mut Child, job: &Job) -> Result<(Ending, bool)> {
    let (began, patience) = (Instant::now(), Duration::from_secs(2 * job.seconds + 10));
    // Ticks are counted, so that a machine that sleeps uses up no patience.
    let mut waited = Duration::ZERO;
    loop {
        ensure!(!is_stopping(), "it was interrupted");
        let was_delayed = began.elapsed() > waited + LONG_DELAY;
        if let Some(status) = child.try_wait()? {
            return Ok((ending(status)?, was_delayed));
        }
        if waited > 5 * MAX_TICK && size(&job.scratch) > MAX_WRITTEN_BYTES {
            return Ok((Ending::WroteTooMuch, was_delayed));
        }
        ensure!(
            waited < patience,
            "it neither ended nor used up its processor time: either the machine is overloaded, \
             or the code waits for ever"
        );
        let tick = (waited / 8).clamp(Duration::from_millis(2), MAX_TICK);
        thread::sleep(tick);
        waited += tick;
    }
}

/// Each entry counts as a block at least, so that empty files count too.
fn size(folder: &Path) -> u64 {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let size = |entry: fs::DirEntry| match entry.metadata() {
        Ok(details) if details.is_dir() => size(&entry.path()),
        details => details.map_or(0, |details| details.len()),
    };
    entries.map(|entry| 4096 + size(entry)).sum()
}

fn ending(status: ExitStatus) -> Result<Ending> {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        use rustix::process::Signal;
        return Ok(match Signal::from_named_raw(signal) {
            Some(Signal::XCPU) => Ending::OutOfTime,
            Some(Signal::XFSZ) => Ending::WroteTooMuch,
            Some(Signal::KILL | Signal::TERM) => bail!("the system ended it: is memory short?"),
            _ => Ending::Crash,
        });
    }
    match status.code() {
        Some(0) => Ok(Ending::Success),
        Some(_) => Ok(Ending::Failure),
        None => bail!("it ended with {status}"),
    }
}

/// The sandbox lets no process leave the group.
fn kill_group(child: &mut Child) {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
    let _ = child.kill();
}
