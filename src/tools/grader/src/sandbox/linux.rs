//! Landlock says which files a job sees, and seccomp which system calls it may make.

use std::collections::BTreeMap;
use std::process::Command;
use std::thread;

use anyhow::{Result, bail};
use landlock::{
    ABI, Access, AccessFs, LandlockStatus, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope,
    path_beneath_rules,
};
use libc::*;
use rustix::process::{self, Gid, Resource, Rlimit, Signal, Uid};
use rustix::thread::{self as credentials, CapabilitiesSecureBits, CapabilitySet, CapabilitySets};
use seccompiler::SeccompCmpOp::{Eq, MaskedEq};
use seccompiler::{BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition};
use seccompiler::{SeccompFilter, SeccompRule};

use super::Job;

/// What the linker and a compiled program need.
const SYSTEM: &str = "/bin /lib /lib64 /usr/bin /usr/lib /usr/lib64 /usr/libexec /usr/local/bin \
    /usr/local/lib /etc/ld.so.cache /dev/urandom";
/// A job may start between one and two times this many processes and threads.
const TASKS: u64 = 256;
const NOBODY: u32 = 65534;

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Files, as far as Landlock lets it.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_close_range, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat,
    SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat,
    SYS_unlinkat, SYS_renameat, SYS_renameat2, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_umask,
    SYS_dup, SYS_dup3, SYS_pipe2, SYS_ppoll, SYS_pselect6, SYS_recvfrom, SYS_sendto, SYS_shutdown,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync,
    // Threads and processes, none of which can leave the group.
    SYS_clone3, SYS_clone, SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex,
    SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_sched_yield, SYS_sched_getaffinity,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack, SYS_restart_syscall,
    // Time, chance, and facts about itself.
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_setitimer, SYS_getrusage, SYS_getrandom, SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid,
    SYS_geteuid, SYS_getgid, SYS_getegid, SYS_uname, SYS_sysinfo,
    #[cfg(target_arch = "x86_64")] SYS_access,
    #[cfg(target_arch = "x86_64")] SYS_arch_prctl,
    #[cfg(target_arch = "x86_64")] SYS_dup2,
    #[cfg(target_arch = "x86_64")] SYS_lstat,
    #[cfg(target_arch = "x86_64")] SYS_mkdir,
    #[cfg(target_arch = "x86_64")] SYS_pipe,
    #[cfg(target_arch = "x86_64")] SYS_poll,
    #[cfg(target_arch = "x86_64")] SYS_readlink,
    #[cfg(target_arch = "x86_64")] SYS_rename,
    #[cfg(target_arch = "x86_64")] SYS_rmdir,
    #[cfg(target_arch = "x86_64")] SYS_stat,
    #[cfg(target_arch = "x86_64")] SYS_unlink,
    #[cfg(target_arch = "x86_64")] SYS_vfork,
];
/// Landlock does not cover a file's mode. These seem to succeed, as `fs::copy` needs.
const IGNORED: &[c_long] = &[SYS_fchmod, SYS_fchmodat];

/// Confines this process, and all that it starts.
pub fn confined(job: &Job) -> Result<Command> {
    if process::geteuid().is_root() {
        become_nobody()?;
    }
    limit_tasks()?;
    process::set_parent_process_death_signal(Some(Signal::KILL))?;
    let abi = restrict_files(job)?;
    let ignored = IGNORED.iter().map(|&call| (call, Vec::new())).collect();
    filter(ignored, SeccompAction::Allow, SeccompAction::Errno(0))?;
    let unknown = SeccompAction::Errno(ENOSYS as u32);
    filter(allowed_calls(abi)?, unknown, SeccompAction::Allow)?;
    Ok(Command::new(&job.program))
}

/// Root is exempt from the limit on processes. The one right that stays lets it reach a toolchain
/// in root's home, and only where Landlock allows.
fn become_nobody() -> Result<()> {
    let (user, group) = (Uid::from_raw(NOBODY), Gid::from_raw(NOBODY));
    credentials::set_capabilities_secure_bits(CapabilitiesSecureBits::NO_SETUID_FIXUP)?;
    credentials::set_thread_groups(&[])?;
    credentials::set_thread_res_gid(group, group, group)?;
    credentials::set_thread_res_uid(user, user, user)?;
    let kept = CapabilitySet::DAC_OVERRIDE;
    let sets = CapabilitySets {
        effective: kept,
        permitted: kept,
        inheritable: kept,
    };
    credentials::set_capabilities(None, sets)?;
    Ok(credentials::configure_capability_in_ambient_set(
        kept, true,
    )?)
}

/// The limit counts all of the user's tasks, and only trying tells how many those are.
fn limit_tasks() -> Result<()> {
    let maximum = process::getrlimit(Resource::Nproc).maximum;
    let set = |current, maximum| process::setrlimit(Resource::Nproc, Rlimit { current, maximum });
    let mut limit = TASKS;
    loop {
        set(Some(limit), maximum)?;
        limit += TASKS;
        if thread::Builder::new()
            .spawn(|| ())
            .is_ok_and(|x| x.join().is_ok())
        {
            let limit = Some(limit.min(maximum.unwrap_or(limit)));
            return Ok(set(limit, limit)?);
        }
    }
}

fn restrict_files(job: &Job) -> Result<ABI> {
    let (all, read) = (AccessFs::from_all(ABI::V6), AccessFs::from_read(ABI::V6));
    // No link and no pipe, by which the grader could be made to read another file, or to wait.
    let write = AccessFs::WriteFile | AccessFs::Truncate | AccessFs::MakeReg | AccessFs::MakeDir;
    let remove = AccessFs::RemoveFile | AccessFs::RemoveDir | AccessFs::Refer;
    let status = Ruleset::default()
        .handle_access(all)?
        .scope(Scope::from_all(ABI::V6))?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM.split(' '), read))?
        .add_rules(path_beneath_rules(&job.readable, read))?
        .add_rules(path_beneath_rules(["/dev/null"], read | write))?
        .add_rules(path_beneath_rules([&job.scratch], read | write | remove))?
        .restrict_self()?;
    match status.landlock {
        LandlockStatus::Available { effective_abi, .. } => Ok(effective_abi),
        _ => bail!("this kernel has no Landlock"),
    }
}

fn allowed_calls(abi: ABI) -> Result<BTreeMap<i64, Vec<SeccompRule>>> {
    let always = ALLOWED.iter().chain(IGNORED);
    let mut calls: BTreeMap<_, _> = always.map(|&call| (call, Vec::new())).collect();
    let mut allow_if = |call, argument, comparison: seccompiler::SeccompCmpOp, values: &[c_int]| {
        for &value in values {
            let (length, comparison) = (SeccompCmpArgLen::Dword, comparison.clone());
            let condition = SeccompCondition::new(argument, length, comparison, value as u64)?;
            (calls.entry(call).or_default()).push(SeccompRule::new(vec![condition])?);
        }
        anyhow::Ok(())
    };
    // Early Landlock would let a file that is opened for reading be emptied.
    let modes = [
        O_RDONLY,
        O_WRONLY,
        O_RDWR,
        O_WRONLY | O_TRUNC,
        O_RDWR | O_TRUNC,
    ];
    allow_if(SYS_openat, 2, MaskedEq(0b11 | O_TRUNC as u64), &modes)?;
    // A pair of datagram sockets could send to any address.
    allow_if(
        SYS_socketpair,
        1,
        MaskedEq(0xf),
        &[SOCK_STREAM, SOCK_SEQPACKET],
    )?;
    let flags = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL];
    allow_if(SYS_fcntl, 1, Eq, &flags)?;
    allow_if(SYS_ioctl, 1, Eq, &[FIONBIO as c_int, FIOCLEX as c_int])?;
    allow_if(SYS_prctl, 0, Eq, &[PR_SET_NAME, PR_GET_NAME])?;
    allow_if(SYS_prlimit64, 0, Eq, &[0])?;
    // From this version on, Landlock keeps a signal inside the sandbox.
    if abi >= ABI::V6 {
        calls.extend([SYS_kill, SYS_tgkill].map(|call| (call, Vec::new())));
    }
    Ok(calls)
}

fn filter(
    calls: BTreeMap<i64, Vec<SeccompRule>>,
    otherwise: SeccompAction,
    listed: SeccompAction,
) -> Result<()> {
    let filter = SeccompFilter::new(calls, otherwise, listed, std::env::consts::ARCH.try_into()?)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
