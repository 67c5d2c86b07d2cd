//! macOS's own sandbox, through `sandbox-exec`.

use std::process::Command;

use anyhow::Result;

use super::Job;

const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-fork sysctl-read file-read-metadata)
(allow signal (target same-sandbox))
(allow file-read* (literal "/") (literal "/dev/urandom") (subpath "/private/var/db/dyld"))
(allow file-read* file-write-data (literal "/dev/null"))
(allow file-read* file-map-executable process-exec
    (subpath "/bin") (subpath "/usr/bin") (subpath "/usr/lib") (subpath "/usr/libexec")
    (subpath "/System/Library") (subpath "/System/Volumes/Preboot/Cryptexes")
    (subpath "/Library/Developer") (subpath "/Applications/Xcode.app"))
(allow file-read* file-write* (subpath (param "SCRATCH")))
(deny file-link)
(deny file-write-create (vnode-type SYMLINK FIFO))
"#;

pub fn confined(job: &Job) -> Result<Command> {
    let (mut command, mut profile) = (Command::new("/usr/bin/sandbox-exec"), PROFILE.to_owned());
    // Paths go in as parameters, so that they need no quoting.
    command.arg(format!(
        "-DSCRATCH={}",
        job.scratch.canonicalize()?.display()
    ));
    for (number, path) in job.readable.iter().enumerate() {
        command.arg(format!("-DREAD{number}={}", path.canonicalize()?.display()));
        profile += &format!(
            "(allow file-read* file-map-executable process-exec (subpath (param \"READ{number}\")))"
        );
    }
    command.arg("-p").arg(profile).arg(&job.program);
    Ok(command)
}
