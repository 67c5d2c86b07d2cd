//! The devices that only add lines: a pipe, a notebook cell and a script.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read, Write};

use super::device::{Device, Echo};
use crate::support::text::printable;

const MAX_LINE_BYTES: usize = 4096;

/// One line of standard input, or `None` at its end. An endless line can't fill the memory.
pub(super) fn read_line() -> io::Result<Option<String>> {
    let mut line = Vec::new();
    let mut input = io::stdin().lock().take(MAX_LINE_BYTES as u64 + 1);
    input.read_until(b'\n', &mut line)?;
    if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
        return Err(io::Error::other(
            "A line of input is longer than 4,096 bytes, which is the limit.",
        ));
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}

/// Plain lines on standard input and output.
pub(super) struct Pipe;

impl Device for Pipe {
    fn say(&mut self, text: &str) -> io::Result<()> {
        writeln!(io::stdout(), "{text}")
    }

    fn ask(&mut self, prompt: &str, _: Echo) -> io::Result<Option<String>> {
        self.say(prompt)?;
        read_line()
    }
}

/// The evcxr kernel turns a marked line of output into a prompt under the cell.
#[derive(Default)]
pub(super) struct Notebook {
    empty_answers: u32,
    /// The board that has been shown since the last prompt, and the one which that prompt erased.
    board: Option<String>,
    erased_board: Option<String>,
}

impl Device for Notebook {
    fn say(&mut self, text: &str) -> io::Result<()> {
        Pipe.say(text)
    }

    fn show(&mut self, board: &str) -> io::Result<()> {
        self.board = Some(board.to_string());
        // After this code, the course's kernel erases the cell's output at the next answer.
        self.say(&format!("\x1b[2J{board}"))
    }

    fn keep_board(&mut self) -> io::Result<()> {
        match self.erased_board.take() {
            Some(board) => self.show(&board),
            None => Ok(()),
        }
    }

    fn ask(&mut self, prompt: &str, echo: Echo) -> io::Result<Option<String>> {
        self.erased_board = self.board.take();
        let marker = match echo {
            Echo::Shown => "EVCXR_INPUT_REQUEST",
            Echo::Hidden => "EVCXR_INPUT_REQUEST_PASSWORD",
        };
        // The kernel cuts a prompt short at its first colon.
        let prompt = prompt.replace(": ", ", ").replace(':', " →");
        let line = Pipe.ask(&format!("{marker}:{prompt} "), echo)?;
        // Where nobody can answer, the kernel gives an empty line at once, for ever.
        match &line {
            Some(line) if line.trim().is_empty() => self.empty_answers += 1,
            _ => self.empty_answers = 0,
        }
        Ok(line.filter(|_| self.empty_answers < 3))
    }
}

/// Moves given in advance, with the dialogue kept as a terminal would show it.
pub(super) struct Script {
    moves: VecDeque<String>,
    transcript: String,
}

impl Script {
    pub(super) fn new(moves: &str) -> Self {
        Self {
            moves: moves.lines().map(String::from).collect(),
            transcript: String::new(),
        }
    }
}

impl Device for Script {
    fn say(&mut self, text: &str) -> io::Result<()> {
        self.transcript += text;
        self.transcript.push('\n');
        Ok(())
    }

    fn ask(&mut self, prompt: &str, echo: Echo) -> io::Result<Option<String>> {
        let line = self.moves.pop_front();
        match &line {
            Some(line) if echo == Echo::Shown => self.say(&format!("{prompt} {}", printable(line))),
            _ => self.say(prompt),
        }?;
        Ok(line)
    }

    fn transcript(&self) -> &str {
        &self.transcript
    }
}
