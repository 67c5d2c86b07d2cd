//! The command under a shell's job control, signals and redirections.

use std::fs;
use std::path::Path;
use std::process::Child;

use rexpect::process::Signal;
use rustix::process;

use crate::pty::{ENTER_ALTERNATE_SCREEN, LEAVE_ALTERNATE_SCREEN, Pty};
use crate::support::{guesswork, shell, wait_until};

const ENDINGS: [Signal; 4] = [
    Signal::SIGINT,
    Signal::SIGTERM,
    Signal::SIGHUP,
    Signal::SIGQUIT,
];

fn start(folder: &Path, script: &str) -> Child {
    shell(script).current_dir(folder).spawn().unwrap()
}

fn send(child: &Child, signal: Signal) {
    let signal = process::Signal::from_named_raw(signal as i32).unwrap();
    process::kill_process(process::Pid::from_child(child), signal).unwrap();
}

#[test]
fn a_signal_that_ends_a_game_gives_the_terminal_back() {
    for signal in ENDINGS {
        let mut secret = Pty::start("play hangman", &[]);
        secret.expect("hidden):");
        secret.signal(signal);
        assert_eq!(secret.finish().0, 128 + signal as i32);
        assert!(secret.echoes());

        let mut board = Pty::start("play memory", &[]);
        board.expect("first card:");
        board.signal(signal);
        assert!(board.finish().1.contains(LEAVE_ALTERNATE_SCREEN));
    }
}

fn resume(game: &mut Pty, text: &str) -> String {
    game.wait_until_stopped();
    game.signal(Signal::SIGCONT);
    game.expect(text)
}

#[test]
fn a_paused_game_gives_the_terminal_back_and_takes_it_again() {
    let mut game = Pty::start("play hangman", &[]);
    game.expect("hidden):");
    game.press_control('z');
    wait_until(|| game.echoes());
    resume(&mut game, "hidden):");
    assert!(!game.echoes());
    game.type_line("zucchini");
    assert!(!game.expect("Your guess:").contains("zucchini"));

    game.press_control('z');
    game.expect(LEAVE_ALTERNATE_SCREEN);
    let redrawn = resume(&mut game, "Your guess:");
    assert!(redrawn.contains(ENTER_ALTERNATE_SCREEN) && redrawn.contains("********"));
}

#[test]
fn a_signal_leaves_no_draft_unless_it_is_ignored() {
    let folder = tempfile::tempdir().unwrap();
    let files = || fs::read_dir(folder.path()).unwrap().count();
    let run = r#"exec "$0" --games 1000000000 --threads 1 --csv games.csv"#;
    for signal in [Signal::SIGTERM, Signal::SIGHUP] {
        let mut child = start(folder.path(), run);
        wait_until(|| files() == 1);
        send(&child, signal);
        assert_eq!(
            (child.wait().unwrap().code(), files()),
            (Some(128 + signal as i32), 0)
        );
    }
    // As under `nohup`.
    let mut child = start(folder.path(), &format!("trap '' HUP; {run}"));
    wait_until(|| files() == 1);
    send(&child, Signal::SIGHUP);
    send(&child, Signal::SIGTERM);
    assert_eq!(
        child.wait().unwrap().code(),
        Some(128 + Signal::SIGTERM as i32)
    );
}

#[test]
fn a_log_that_is_appended_to_keeps_what_it_held() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("log.txt");
    for ending in [
        "/dev/stdout >> log.txt",
        "log.txt >> log.txt",
        "/dev/stderr >> log.txt 2>&1",
        "/dev/fd/3 3>> log.txt >> log.txt",
    ] {
        fs::write(&log, "earlier\n").unwrap();
        let script = format!(r#""$0" --seed 7 --csv {ending}"#);
        assert!(start(folder.path(), &script).wait().unwrap().success());
        let text = fs::read_to_string(&log).unwrap();
        assert!(
            text.starts_with("earlier\nn,d,game") && text.contains("seed 7"),
            "{ending}: {text}"
        );
    }
}

#[test]
fn a_dash_means_standard_output_and_moves_the_report_aside() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, start, end) in [
        (
            "--games 1 --board 1,1 --csv -",
            "n,d,game",
            "1,1,1,1,1,true\n",
        ),
        ("--figure -", "<svg", "</svg>\n"),
        (
            "analyze mastermind --strategy first --tree -",
            "{\"guess\"",
            "}}\n",
        ),
    ] {
        let run = guesswork(arguments)
            .current_dir(folder.path())
            .output()
            .unwrap();
        let (output, report) = (
            String::from_utf8_lossy(&run.stdout),
            String::from_utf8_lossy(&run.stderr),
        );
        assert!(
            output.starts_with(start) && output.ends_with(end),
            "{output}"
        );
        assert!(report.contains("win %"), "{report}");
    }
    guesswork("--csv - --figure -").assert().code(2);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn long_work_shows_the_time_it_has_taken() {
    for arguments in [
        "--board 9,6 --strategy lookahead --threads 1",
        "analyze memory --pairs 54 --remember 0 --games 100000",
    ] {
        let mut run = Pty::start(arguments, &[]);
        assert!(!run.expect("games, 1s so far").contains("left"));
        run.signal(Signal::SIGKILL);
    }
}
