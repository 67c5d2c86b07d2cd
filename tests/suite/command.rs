//! The command as a script sees it: output, exit status and files.

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

use guesswork::mastermind::Experiment;
use serde_json::Value;

use crate::support::{guesswork, printed};

/// Checks that the command fails with this status and one line that holds `words`.
#[track_caller]
fn refuses(mut command: assert_cmd::Command, status: i32, words: &str) {
    let run = command.assert().code(status);
    let message = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(message.contains(words), "{message}");
    assert_eq!(message.lines().count(), 1, "{message}");
}

#[test]
fn no_arguments_runs_the_experiment_and_names_a_seed_that_repeats_it() {
    let report = printed("", "");
    let seed = report.lines().next().unwrap().rsplit(' ').next().unwrap();
    assert_eq!(report, printed(&format!("experiment --seed {seed}"), ""));
    for part in [
        "win %",
        "95% interval",
        "average rounds",
        "Rounds on (9, 6)",
    ] {
        assert!(report.contains(part), "{report}");
    }
}

#[test]
fn json_and_csv_tell_of_the_same_games_as_the_library() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = guesswork("experiment --seed 7 --json --csv games.csv --figure rounds.svg");
    let run = command.current_dir(&folder).assert().success();
    let json: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    let results = Experiment::assignment().seed(7).run().unwrap();
    assert_eq!(json["seed"], 7);
    for (board, sample) in json["boards"]
        .as_array()
        .unwrap()
        .iter()
        .zip(results.boards())
    {
        assert_eq!(board["n"], sample.rules().n());
        assert_eq!(board["d"], sample.rules().d());
        assert_eq!(board["games"], 20);
        assert_eq!(board["wins"], sample.wins());
        assert_eq!(board["win_percent"], sample.win_percent());
        assert_eq!(board["mean_rounds"], sample.mean_rounds());
        assert_eq!(board["mean_guesses"], sample.mean_guesses());
        assert_eq!(board["histogram"], Value::from(sample.tally().histogram()));
    }
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let csv = read("games.csv");
    assert!(csv.starts_with("n,d,game,secret,rounds,won\n6,4,1,"));
    let rounds = |row: &str| row.split(',').nth(4).unwrap().parse().unwrap();
    let rounds: Vec<u32> = csv.lines().skip(1).map(rounds).collect();
    assert_eq!(rounds, results.rounds_all().unwrap().concat());
    assert_eq!(read("rounds.svg"), results.histograms().unwrap().svg());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_name_gives_the_seed_that_a_notebook_derives_from_it() {
    let seed = guesswork::seed_from_name("Student One");
    assert_eq!(seed, 3311546505737791);
    let mut command = guesswork("experiment --seed-from");
    let expected = printed(&format!("experiment --seed {seed}"), "");
    command.arg("student  ONE").assert().stdout(expected);
}

#[test]
fn codes_come_one_a_line() {
    assert_eq!(printed("codes -n 3 -d 2", ""), "12\n13\n21\n23\n31\n32\n");
}

#[test]
fn a_bad_argument_gets_one_sentence_and_status_2() {
    for (arguments, words) in [
        ("codes -n 4 -d 6", "swap"),
        ("codes -n 10", "from 1 to 9"),
        ("codes -d 0", "from 1 to 9"),
        ("experiment --board 6", "such as 6,4"),
        ("experiment --games 0", "number of games"),
        ("experiment --games 18446744073709551615", "number of games"),
        ("experiment --threads 100000", "threads"),
        ("experiment --figure rounds.png", ".svg"),
        ("experiment --figure a.svg --csv ./a.svg", "same file"),
        ("play mastermind --secret 1123", "repeats the digit 1"),
        (
            "play mastermind --role maker --secret 1234",
            "leave out --secret",
        ),
    ] {
        refuses(guesswork(arguments), 2, words);
    }
    guesswork("experiment --games -1").assert().code(2);
}

#[test]
fn a_path_that_cannot_be_written_is_reported_before_a_long_run() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, words) in [
        ("--csv missing/games.csv", "its folder does not exist"),
        ("--figure rounds.svg --csv .", "not of a folder"),
    ] {
        let mut command = guesswork(&format!("experiment --games 1000000000 {flags}"));
        command.current_dir(&folder);
        refuses(command, 1, words);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_failed_run_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.csv");
    fs::write(&path, "last week").unwrap();
    guesswork("experiment --games 0 --csv")
        .arg(&path)
        .assert()
        .code(2);
    assert_eq!(fs::read_to_string(&path).unwrap(), "last week");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_reader_that_stops_early_is_no_error() {
    for arguments in [
        "codes -n 9 -d 9",
        "experiment",
        "completions bash",
        "play mastermind",
    ] {
        let mut child = Command::new(env!("CARGO_BIN_EXE_guesswork"))
            .args(arguments.split(' '))
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{output:?}"
        );
    }
}

#[test]
fn completions_know_the_games() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(printed(&format!("completions {shell}"), "").contains("mastermind"));
    }
}

const PLAY_413: &str = "play mastermind -n 6 -d 3 --secret 413";

#[test]
fn refused_guesses_use_no_round_and_spacing_is_forgiven() {
    for winner in ["4 1 3", "4,1,3", " 413 ", "\u{feff}413\r"] {
        let dialogue = printed(PLAY_413, &format!("111\n012\n12\nabc\n\n{winner}\n"));
        for reason in [
            "repeats the digit 1",
            "the digit 0",
            "has 2 digits",
            "other than digits",
        ] {
            assert!(dialogue.contains(reason), "{dialogue}");
        }
        assert!(
            dialogue.ends_with("You Win! Cracked in 1 round.\n"),
            "{dialogue}"
        );
    }
}

#[test]
fn eight_wrong_guesses_lose_and_leaving_is_no_failure() {
    assert!(printed(PLAY_413, &"123\n".repeat(9)).ends_with("The code was 413.\n"));
    for input in ["253\n", "253\n/quit\n413\n"] {
        assert!(printed(PLAY_413, input).ends_with("You left the game unfinished.\n"));
    }
}

#[test]
fn an_impossible_answer_can_be_corrected() {
    let dialogue = printed(
        "play mastermind -n 3 -d 3 --role maker --seed 7",
        "2\n5\n1\n3\n",
    );
    assert!(
        dialogue.contains("has 2 in place\nNo code fits"),
        "{dialogue}"
    );
    assert!(dialogue.contains("There is no round 5"), "{dialogue}");
    assert!(
        dialogue.ends_with("I cracked it in 1 round.\n"),
        "{dialogue}"
    );
}

#[test]
fn hostile_input_neither_reaches_the_terminal_nor_runs_for_ever() {
    let mut command = guesswork(PLAY_413);
    let run = command
        .write_stdin(&b"\x1b[2J\xff\xfe\0\n"[..])
        .assert()
        .success();
    assert!(!run.get_output().stdout.contains(&0x1b));
    for (input, words) in [
        ("1".repeat(1 << 20), "4,096 bytes"),
        ("x\n".repeat(200_000), "100,000"),
    ] {
        let mut command = guesswork(PLAY_413);
        command.write_stdin(input);
        refuses(command, 1, words);
    }
}

#[test]
fn seeded_games_of_mastermind_never_change() {
    let lost = printed("play mastermind --seed 7", &"6543\n".repeat(8));
    assert!(lost.ends_with("The code was 1354.\n"), "{lost}");
    let guessed = printed("play mastermind --role maker --seed 7", "1\n");
    assert!(guessed.contains("Round 2: I guess 1546."), "{guessed}");
}
