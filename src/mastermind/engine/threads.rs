//! Threads that end with their work. A pool would leak, since a notebook resets statics in each cell.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use crate::error::{Error, Result, refuse};

const MAX_THREADS: usize = 256;
/// How long a strategy of one's own may think about one guess.
const PATIENCE_SECONDS: u32 = 60;
const LOOKS_PER_SECOND: u32 = 10;

/// How many threads to use: as asked, or one for each core.
pub(crate) fn count(asked: Option<usize>) -> Result<usize> {
    match asked {
        None => Ok(thread::available_parallelism().map_or(1, |cores| cores.get().min(MAX_THREADS))),
        Some(threads @ 1..=MAX_THREADS) => Ok(threads),
        Some(threads) => {
            refuse!("The number of threads must be from 1 to {MAX_THREADS}, not {threads}.")
        }
    }
}

/// `job(0)`, `job(1)` and so on, begun in that order and returned in that order.
pub(crate) fn map<T: Send + Sync>(
    threads: usize,
    jobs: usize,
    job: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    let results: Vec<OnceLock<T>> = (0..jobs).map(|_| OnceLock::new()).collect();
    share(threads, jobs, &|i| drop(results[i].set(job(i))));
    results
        .into_iter()
        .filter_map(OnceLock::into_inner)
        .collect()
}

// Not generic, so that it is compiled once.
fn share(threads: usize, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
    let next = AtomicUsize::new(0);
    let work = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        taken.take_while(|&i| i < jobs).for_each(job);
    };
    if threads.min(jobs) <= 1 || cfg!(target_family = "wasm") {
        return work();
    }
    thread::scope(|scope| {
        for _ in 1..threads.min(jobs) {
            // If the system has no more threads to give, the others do the work.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
}

/// The signs of life of a supervised job.
#[derive(Default)]
pub(crate) struct Pulse {
    guesses: AtomicU64,
    cracked: AtomicU64,
}

impl Pulse {
    /// Notes one more guess, and whether it cracks a code.
    pub(crate) fn beat(&self, cracks: bool) {
        self.guesses.fetch_add(1, Relaxed);
        self.cracked.fetch_add(cracks.into(), Relaxed);
    }
}

/// Runs `job` on another thread, and now and then tells `progress` how many codes it has cracked.
///
/// Unless it is `trusted`, a job that stops guessing is left behind, since nothing can end a thread.
pub(crate) fn supervise<T: Send + 'static>(
    trusted: bool,
    progress: &mut dyn FnMut(u64),
    job: impl FnOnce(&Pulse) -> T + Send + 'static,
) -> Result<T> {
    let pulse = Arc::new(Pulse::default());
    if cfg!(target_family = "wasm") {
        return Ok(job(&pulse));
    }
    let (sender, outcome) = mpsc::channel::<()>();
    let its_pulse = Arc::clone(&pulse);
    let worker = thread::Builder::new().spawn(move || {
        let _hangs_up_when_done = sender;
        job(&its_pulse)
    });
    let worker =
        worker.map_err(|error| Error::new(format!("A thread could not start: {error}.")))?;
    wait(&outcome, &pulse, trusted, progress)?;
    Ok(worker
        .join()
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
}

fn wait(
    outcome: &mpsc::Receiver<()>,
    pulse: &Pulse,
    trusted: bool,
    progress: &mut dyn FnMut(u64),
) -> Result<()> {
    let (mut seen, mut idle_looks) = (0, 0);
    let interval = Duration::from_secs(1) / LOOKS_PER_SECOND;
    while outcome.recv_timeout(interval) == Err(RecvTimeoutError::Timeout) {
        progress(pulse.cracked.load(Relaxed));
        let guesses = pulse.guesses.load(Relaxed);
        idle_looks = if guesses == seen { idle_looks + 1 } else { 0 };
        seen = guesses;
        if !trusted && idle_looks >= PATIENCE_SECONDS * LOOKS_PER_SECOND {
            refuse!(
                "The strategy has not returned a guess after {PATIENCE_SECONDS} seconds; look for \
                 a loop that never ends, and restart the kernel or program to stop it."
            );
        }
    }
    progress(pulse.cracked.load(Relaxed));
    Ok(())
}
