//! Forks the child process, which holds itself to the limits.
//!
//! A timer's signal measures the child's time and memory. That works alike on Linux and macOS,
//! which ignores `setrlimit` for memory, and ends the child even if its parent has been killed.

#![allow(
    unsafe_code,
    reason = "the standard library has no fork, signals or shared memory"
)]

use std::fs::File;
use std::io::{self, Write};
use std::mem::zeroed;
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::{self, null_mut};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU8, AtomicU64};

use libc::c_int;

use crate::check::harness::progress::{Progress, SharedText};

pub(super) const MEGABYTES: u64 = 500;
/// All cases together may take this many times the limit of one.
pub(super) const WHOLE_CHECK: u64 = 10;
const TICK_MICROS: u64 = 20_000;
/// A child that has used less processor time than this since the last tick was asleep.
const ASLEEP_MICROS: u64 = 300;

/// Why the child ended itself.
#[derive(Clone, Copy)]
pub(super) enum Stop {
    SlowCase = 1,
    SlowCheck,
    Memory,
    Aborted,
    StackOverflow,
}

/// The memory that parent and child share.
#[derive(Default)]
pub(super) struct Shared {
    pub(super) progress: Progress,
    pub(super) verdict: SharedText,
    /// Set by the parent once it has read all the output that it will show.
    pub(super) discards_output: AtomicBool,
    stop: AtomicU8,
    parent: u32,
    case_limit_micros: u64,
    // The rest is what `on_tick` keeps from one tick to the next.
    bytes_at_start: AtomicU64,
    cpu_micros: AtomicU64,
    cases: AtomicU64,
    case_micros: AtomicU64,
    check_micros: AtomicU64,
}

impl Shared {
    pub(super) fn stop(&self) -> Option<Stop> {
        use Stop::*;
        let mut all = [SlowCase, SlowCheck, Memory, Aborted, StackOverflow].into_iter();
        all.find(|&stop| stop as u8 == self.stop.load(Relaxed))
    }
}

/// How the signal handlers find the shared memory. Only a child sets it.
static SHARED: AtomicPtr<Shared> = AtomicPtr::new(null_mut());

pub(super) struct Child {
    id: libc::pid_t,
    shared: *mut Shared,
}

impl Child {
    /// Starts a child that runs `judge`. All that it prints goes into the second socket, and comes
    /// out of the first.
    pub(super) fn fork(
        seconds: u32,
        judge: impl FnOnce(&Progress) -> String,
    ) -> io::Result<(Self, UnixStream, UnixStream)> {
        let (access, kind) = (
            libc::PROT_READ | libc::PROT_WRITE,
            libc::MAP_SHARED | libc::MAP_ANON,
        );
        // SAFETY: this asks for new memory, and touches none that is in use.
        let memory = unsafe { libc::mmap(null_mut(), size_of::<Shared>(), access, kind, -1, 0) };
        if memory == libc::MAP_FAILED {
            return Err(io::Error::last_os_error());
        }
        let mut child = Self {
            id: 0,
            shared: memory.cast(),
        };
        let shared = Shared {
            parent: std::process::id(),
            case_limit_micros: u64::from(seconds) * 1_000_000,
            ..Shared::default()
        };
        // SAFETY: the memory is large enough, starts at a page, and is ours alone.
        unsafe { child.shared.write(shared) };

        // A lock that another thread held during the fork would stay locked in the child.
        let mut locks = (io::stdout().lock(), io::stderr().lock());
        let _ = locks.0.flush();
        let null = File::options().read(true).write(true).open("/dev/null")?;
        let (reader, writer) = UnixStream::pair()?;
        // SAFETY: the child never returns from this function. The C library keeps the allocator
        // usable in it, and if it waits for any other lock, its timer ends it.
        child.id = unsafe { libc::fork() };
        match child.id {
            -1 => Err(io::Error::last_os_error()),
            0 => {
                let _ = catch_unwind(AssertUnwindSafe(|| {
                    for (from, to) in [
                        (null.as_raw_fd(), 0),
                        (writer.as_raw_fd(), 1),
                        (writer.as_raw_fd(), 2),
                    ] {
                        // SAFETY: the standard streams stay open, and only lead somewhere else.
                        unsafe { libc::dup2(from, to) };
                    }
                    drop((reader, writer, locks));
                    child.start_limits();
                    let verdict = judge(&child.shared().progress);
                    let _ = io::stdout().flush();
                    child.shared().verdict.set(&verdict);
                }));
                exit()
            }
            _ => Ok((child, reader, writer)),
        }
    }

    pub(super) fn shared(&self) -> &Shared {
        // SAFETY: `fork` wrote it, it is mapped until `drop`, and only its atomics ever change.
        unsafe { &*self.shared }
    }

    pub(super) fn wait(&self) {
        // SAFETY: `waitpid` accepts a null pointer for the status.
        while unsafe { libc::waitpid(self.id, null_mut(), 0) } == -1
            && io::Error::last_os_error().kind() == io::ErrorKind::Interrupted
        {}
    }

    fn start_limits(&self) {
        SHARED.store(self.shared, Relaxed);
        self.shared().bytes_at_start.store(usage().1, Relaxed);
        // A full stack has no room for a handler.
        let spare = vec![0u8; 256 * 1024].leak();
        let tick = libc::timeval {
            tv_sec: 0,
            tv_usec: TICK_MICROS as _,
        };
        let timer = libc::itimerval {
            it_interval: tick,
            it_value: tick,
        };
        // SAFETY: zeros are valid in these C structs, the spare stack is never freed, and the
        // handler makes only system calls and uses only atomics.
        unsafe {
            let mut stack: libc::stack_t = zeroed();
            (stack.ss_sp, stack.ss_size) = (spare.as_mut_ptr().cast(), spare.len());
            libc::sigaltstack(&stack, null_mut());
            let mut action: libc::sigaction = zeroed();
            action.sa_sigaction = on_signal as extern "C" fn(c_int) as usize;
            action.sa_flags = libc::SA_ONSTACK | libc::SA_RESTART;
            for signal in [libc::SIGALRM, libc::SIGABRT, libc::SIGSEGV, libc::SIGBUS] {
                libc::sigaction(signal, &action, null_mut());
            }
            // The parent's own handler for Ctrl-C must not run twice.
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            libc::sigprocmask(
                libc::SIG_SETMASK,
                ptr::from_ref(&action.sa_mask),
                null_mut(),
            );
            libc::setitimer(libc::ITIMER_REAL, &timer, null_mut());
        }
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        // SAFETY: every reference to the mapping borrows from `self`.
        unsafe { libc::munmap(self.shared.cast(), size_of::<Shared>()) };
    }
}

extern "C" fn on_signal(signal: c_int) {
    // SAFETY: it is set before this handler is installed, and the child never unmaps it.
    let shared = unsafe { &*SHARED.load(Relaxed) };
    let stop = match signal {
        libc::SIGALRM => on_tick(shared),
        libc::SIGABRT => Some(Stop::Aborted),
        // Safe Rust has no other way to touch memory that isn't there.
        _ => Some(Stop::StackOverflow),
    };
    if let Some(stop) = stop {
        shared.stop.store(stop as u8, Relaxed);
        exit();
    }
}

fn on_tick(shared: &Shared) -> Option<Stop> {
    if std::os::unix::process::parent_id() != shared.parent {
        exit();
    }
    if shared.discards_output.load(Relaxed) {
        // SAFETY: the streams stay open. Standard input is /dev/null, and open for writing too.
        unsafe { (libc::dup2(0, 1), libc::dup2(0, 2)) };
    }
    // Time asleep counts, and time spent waiting for a busy processor doesn't: the ticks of such a
    // wait merge into one, which follows some work.
    let (cpu, bytes) = usage();
    let worked = cpu.saturating_sub(shared.cpu_micros.swap(cpu, Relaxed));
    let spent = if worked < ASLEEP_MICROS {
        TICK_MICROS
    } else {
        worked
    };
    let cases = shared.progress.cases();
    if shared.cases.swap(cases, Relaxed) != cases {
        shared.case_micros.store(0, Relaxed);
    }
    if bytes > shared.bytes_at_start.load(Relaxed) + MEGABYTES * 1_000_000 {
        Some(Stop::Memory)
    } else if shared.case_micros.fetch_add(spent, Relaxed) > shared.case_limit_micros {
        Some(Stop::SlowCase)
    } else if shared.check_micros.fetch_add(spent, Relaxed) > shared.case_limit_micros * WHOLE_CHECK
    {
        Some(Stop::SlowCheck)
    } else {
        None
    }
}

/// This process's processor time in microseconds, and the most bytes that it has held.
fn usage() -> (u64, u64) {
    // SAFETY: zeros are valid in this C struct, and `getrusage` only fills it in.
    let usage = unsafe {
        let mut usage: libc::rusage = zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &mut usage);
        usage
    };
    let micros = |time: libc::timeval| time.tv_sec as u64 * 1_000_000 + time.tv_usec as u64;
    let unit = if cfg!(target_vendor = "apple") {
        1
    } else {
        1024
    };
    (
        micros(usage.ru_utime) + micros(usage.ru_stime),
        usage.ru_maxrss as u64 * unit,
    )
}

/// Ends the child without running the parent's destructors or exit handlers.
fn exit() -> ! {
    // SAFETY: `_exit` may be called at any time, even in a signal handler.
    unsafe { libc::_exit(0) }
}
