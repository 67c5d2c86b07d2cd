//! Runs the `guesswork` command on a pseudo-terminal, as a person at a keyboard would.

use rexpect::process::{Signal, WaitStatus};
use rexpect::session::{PtySession, spawn_command};
use rustix::process::{Pid, WaitOptions, waitpid};
use rustix::termios::{LocalModes, tcgetattr};

use crate::support::{shell, wait_until};

pub const ENTER_ALTERNATE_SCREEN: &str = "\x1b[?1049h";
pub const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[?1049l";
/// Each drawing of the screen starts with this.
pub const WIPE: &str = "\x1b[H\x1b[J";

pub struct Pty(PtySession);

impl Pty {
    /// Starts the command with these space-separated arguments, on a terminal that has colours.
    pub fn start(arguments: &str, environment: &[(&str, &str)]) -> Self {
        // rexpect turns the echo off, which would make all input look hidden.
        let mut command = shell(r#"stty echo && exec "$0" "$@""#);
        command.args(arguments.split_whitespace());
        command.env("TERM", "xterm").env_remove("NO_COLOR");
        command.envs(environment.iter().copied());
        Self(spawn_command(command, Some(60_000)).unwrap())
    }

    /// Waits for `text`, and returns what came between the last such text and this one.
    pub fn expect(&mut self, text: &str) -> String {
        let bytes: String = text.bytes().map(char::from).collect();
        decoded(&self.0.exp_string(&bytes).unwrap())
    }

    pub fn type_line(&mut self, line: &str) {
        self.0.send_line(line).unwrap();
    }

    pub fn press_control(&mut self, key: char) {
        self.0.send_control(key).unwrap();
    }

    pub fn signal(&mut self, signal: Signal) {
        self.0.process_mut().signal(signal).unwrap();
    }

    pub fn wait_until_stopped(&self) {
        let id = Pid::from_raw(self.0.process().child_pid.as_raw());
        let change = || waitpid(id, WaitOptions::UNTRACED | WaitOptions::NOHANG).unwrap();
        wait_until(|| change().is_some_and(|(_, status)| status.stopped()));
    }

    /// Whether the terminal shows what is typed. This still works after the program has ended.
    pub fn echoes(&self) -> bool {
        let settings = tcgetattr(self.0.process().get_file_handle().unwrap()).unwrap();
        settings.local_modes.contains(LocalModes::ECHO)
    }

    /// Waits for the program to end, and returns its exit status and the rest of its output.
    pub fn finish(&mut self) -> (i32, String) {
        let rest = decoded(&self.0.exp_eof().unwrap());
        match self.0.process().wait().unwrap() {
            WaitStatus::Exited(_, status) => (status, rest),
            other => panic!("{other:?} after {rest:?}"),
        }
    }
}

/// rexpect makes a character of each byte, and a terminal ends its lines with CR LF.
fn decoded(bytes: &str) -> String {
    let bytes: Vec<u8> = bytes.chars().map(|byte| byte as u8).collect();
    String::from_utf8_lossy(&bytes).replace("\r\n", "\n")
}
