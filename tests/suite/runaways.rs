//! In a plain program with many threads, a runaway answer gets a verdict and leaves nothing behind.

use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use guesswork::check::{self, Checker, Passed};

use crate::support::says;

/// Calls `yours` as 1,000 cases, each with a limit of one second.
fn check(yours: fn()) -> guesswork::Result<Passed> {
    Checker::new("f").seconds(1).run(move |cases| {
        for number in 0..1000 {
            cases.start(format!("f({number})"));
            yours();
        }
        Ok(())
    })
}

#[test]
fn endless_recursion() {
    #[expect(unconditional_recursion)]
    fn count_codes(n: u32, d: u32) -> u32 {
        black_box(n * count_codes(n, black_box(d)))
    }
    says(
        check::count_codes(count_codes),
        "count_codes(1, 1) overflowed the stack",
    );
}

#[test]
fn an_endless_loop() {
    says(
        check(|| while black_box(true) {}),
        "f(0) has not returned after 1 second.\n  why:      Is there a loop that never ends",
    );
}

#[test]
fn an_endless_wait() {
    says(
        check(|| thread::sleep(Duration::MAX)),
        "f(0) has not returned after 1 second.",
    );
}

#[test]
fn a_slow_case_after_one_that_passed() {
    let verdict = Checker::new("f").seconds(1).run(|cases| {
        for number in [0, 60] {
            cases.start(format!("f({number})"));
            thread::sleep(Duration::from_secs(number));
        }
        Ok(())
    });
    says(
        verdict,
        "1 second.\n  why:      It is right so far, but too slow",
    );
}

#[test]
fn many_slow_cases() {
    says(
        check(|| thread::sleep(Duration::from_millis(200))),
        "the cases so far took 10 seconds.\n  why:      It is right so far, but too slow",
    );
}

#[test]
fn a_list_that_grows_for_ever() {
    let verdict = Checker::new("f").seconds(60).run(|_| {
        let mut list = Vec::new();
        loop {
            list.push(black_box([1u8; 256]));
        }
    });
    says(verdict, "used more than 500 MB");
}

#[test]
fn a_list_larger_than_any_memory() {
    says(
        check(|| drop(black_box(vec![1u8; 1 << 60]))),
        "too large for the memory",
    );
}

#[test]
fn an_exit_is_no_pass() {
    says(check(|| std::process::exit(0)), "f(0) ended its process");
}

#[test]
fn input_is_empty() {
    check(|| assert!(std::io::stdin().lines().next().is_none())).unwrap();
}

#[test]
fn locks_that_other_threads_hold_do_not_stall_a_check() {
    let is_done = AtomicBool::new(false);
    let verdicts: Vec<_> = thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(Relaxed) {
                let locks = (std::io::stdout().lock(), std::io::stderr().lock());
                thread::sleep(Duration::from_millis(2));
                drop(locks);
                thread::sleep(Duration::from_millis(1));
            }
        });
        let flushes = || {
            std::io::stdout()
                .flush()
                .and(std::io::stderr().flush())
                .unwrap()
        };
        let checks = [(); 20].map(|()| scope.spawn(move || check(flushes)));
        let verdicts = checks.map(|check| check.join()).into();
        is_done.store(true, Relaxed);
        verdicts
    });
    for verdict in verdicts {
        verdict.unwrap().unwrap();
    }
}

/// Runs one of the programs below, whose output the test harness then doesn't capture.
fn program(name: &str) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args([
        &format!("runaways::{name}"),
        "--exact",
        "--ignored",
        "--nocapture",
    ]);
    command
}

#[test]
#[ignore = "a program for another test to run"]
fn flood() {
    println!("{:?}", check(|| eprintln!("on stderr")));
    println!(
        "{:?}",
        check(|| while black_box(true) {
            print!("no newline")
        })
    );
}

#[test]
fn output_is_cut_and_comes_before_the_verdict() {
    let output = program("flood").output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    let text = String::from_utf8(output.stdout).unwrap();
    let lines = "on stderr\n".repeat(20);
    let cut = "… (a check shows only the first 20 lines that are printed)\nOk(✓ f passed";
    assert!(text.contains(&format!("{lines}{cut}")), "{text}");
    assert!(
        text.contains("no newline …\nErr(✗ f(0) has not returned"),
        "{text}"
    );
    assert!(text.len() < 2000, "{text}");
}

#[test]
#[ignore = "a program for another test to run"]
fn long_check() {
    use std::os::fd::AsFd;
    // The child keeps this copy of the real output open for as long as it lives.
    let mut output = std::fs::File::from(std::io::stdout().as_fd().try_clone_to_owned().unwrap());
    let _ = Checker::new("f").seconds(600).run(move |_| {
        writeln!(output, "\nstarted").unwrap();
        thread::sleep(Duration::from_secs(60));
        writeln!(output, "survived").unwrap();
        Ok(())
    });
}

#[test]
fn the_child_ends_with_a_program_that_is_killed() {
    let mut program = program("long_check")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(program.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let has_started = lines.any(|line| line == "started");
    program.kill().unwrap();
    program.wait().unwrap();
    assert!(has_started);
    assert_eq!(lines.next(), None);
}
