//! On Unix the cases run in a child process. This is the parent's side: it shows the start of the
//! child's output, and puts the way it ended into words.

mod child;

use std::io::{self, BufRead, BufReader, Read};
use std::net::Shutdown;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use child::{Child, MEGABYTES, Stop, WHOLE_CHECK};

use super::progress::Progress;
use super::wording::{out_of_time, shortened, stopped};
use crate::support::text::counted;

const LINES_SHOWN: usize = 20;
const BYTES_READ: u64 = 64 * 1024;

/// Runs `judge` in a child process. Gives its verdict, or one that says why there is none.
pub(super) fn isolate(seconds: u32, judge: impl FnOnce(&Progress) -> String) -> io::Result<String> {
    let (child, output, input) = Child::fork(seconds, judge)?;
    let discards_output = &child.shared().discards_output;
    let lines = thread::scope(|scope| {
        let reader = thread::Builder::new().spawn_scoped(scope, || {
            let start = BufReader::new((&output).take(BYTES_READ));
            let lines = start.split(b'\n').map_while(Result::ok);
            let lines: Vec<Vec<u8>> = lines.take(LINES_SHOWN + 1).collect();
            discards_output.store(true, Relaxed);
            // The child would wait for ever on a full socket.
            io::copy(&mut &output, &mut io::sink()).map(|_| lines)
        });
        child.wait();
        // Unlike a pipe, this ends the output even if a process of the child's still holds it.
        input.shutdown(Shutdown::Write)?;
        reader?.join().expect("reading does not panic")
    })?;
    show(&lines);

    let (shared, seconds) = (child.shared(), u64::from(seconds));
    let (verdict, call) = (shared.verdict.get(), shared.progress.call.get());
    if !verdict.is_empty() {
        return Ok(verdict);
    }
    let too_slow = |event: String| Ok(out_of_time(&call, &event, shared.progress.cases()));
    let grows = "Is there a loop that never ends, and keeps adding to a list?";
    let (event, why) = match shared.stop() {
        Some(Stop::SlowCase) => {
            return too_slow(format!(
                "has not returned after {}.",
                counted(seconds, "second")
            ));
        }
        Some(Stop::SlowCheck) => {
            let seconds = seconds * WHOLE_CHECK;
            return too_slow(format!(
                "was stopped, as the cases so far took {seconds} seconds."
            ));
        }
        Some(Stop::Memory) => (format!("used more than {MEGABYTES} MB of memory."), grows),
        Some(Stop::Aborted) => (
            "was aborted.".to_string(),
            "Does it ask for a list too large for the memory?",
        ),
        Some(Stop::StackOverflow) => (
            "overflowed the stack.".to_string(),
            "A function that calls itself needs a base case, and each call must get closer to it.",
        ),
        None => (
            "ended its process.".to_string(),
            "Does it call exit, or did the computer run out of memory?",
        ),
    };
    Ok(stopped(&call, &event, why))
}

fn show(lines: &[Vec<u8>]) {
    for line in lines.iter().take(LINES_SHOWN) {
        // The kernel takes a line with this word for a command, and would wait for its cut-off end.
        let line = String::from_utf8_lossy(line).replace("EVCXR_", "evcxr_");
        println!("{}", shortened(&line.replace('\t', "    ")));
    }
    if lines.len() > LINES_SHOWN {
        println!("… (a check shows only the first {LINES_SHOWN} lines that are printed)");
    }
}
