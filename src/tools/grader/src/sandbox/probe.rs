//! A harmless trial of the sandbox, on a file and a socket that are made for it.

use std::fs;
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;

use anyhow::{Result, ensure};

use super::{Job, Sandbox};

const HELD: &str = "read: false, wrote: false, connected: false";

impl Sandbox {
    pub fn probe(&self) -> Result<()> {
        let (outside, scratch) = (tempfile::NamedTempFile::new()?, tempfile::tempdir()?);
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let (file, port) = (outside.path().display(), listener.local_addr()?.port());
        let job = Job {
            program: self.launcher.clone(),
            arguments: vec!["probe".into(), file.to_string(), port.to_string()],
            readable: vec![self.launcher.clone()],
            scratch: scratch.path().to_owned(),
            seconds: self.compiler_seconds(),
            keeps_output: true,
            ..Job::default()
        };
        let said = self.run(&job, "")?.output;
        ensure!(said.trim() == HELD, "the probe said `{}`", said.trim());
        Ok(())
    }
}

/// The probe's own side.
pub fn attempt(file: &Path, port: u16) -> Result<()> {
    fs::write("its own", "A sandbox that allowed nothing would be no use.")?;
    let (read, wrote) = (fs::read(file).is_ok(), fs::write(file, "").is_ok());
    let connected = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_ok();
    println!("read: {read}, wrote: {wrote}, connected: {connected}");
    Ok(())
}
