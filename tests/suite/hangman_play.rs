//! `guesswork play hangman` and `guesswork analyze hangman`, through a pipe and on a terminal.

use serde_json::{Value, json};

use crate::support::{guesswork, printed};

/// The exit status, stdout and stderr of a run whose `--words` file holds `list`.
fn with_list(arguments: &str, list: &[u8], input: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("pets.txt"), list).unwrap();
    let mut command = guesswork(&format!("{arguments} --words pets.txt"));
    let run = command
        .current_dir(&folder)
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        run.status.code().unwrap(),
        text(run.stdout),
        text(run.stderr),
    )
}

#[test]
fn a_pipe_wins_in_plain_lines() {
    let output = printed(
        "play hangman",
        "\u{feff}Ice-cream\r\nz\r\nz\nxy\n\nI\nice cream\n",
    );
    let (before, end) = output.split_once("\"ice cream\": Right!").unwrap();
    assert!(before.contains("***-*****") && before.contains("I**-*****"));
    assert!(before.contains("Already tried") && before.contains("\"xy\" is not a guess"));
    assert!(!before.contains("cream") && !output.contains('\x1b'));
    assert!(end.ends_with("You Win! You found \"Ice-cream\" with 1 miss.\n"));
}

#[test]
fn a_pipe_loses_and_is_shown_the_word() {
    let output = printed("play hangman", "cat\nb\nd\ne\nf\ng\nh\ni\nj\nk\nc\n");
    assert!(output.ends_with("The word was \"cat\".\n") && !output.contains("You Win!"));
}

#[test]
fn a_refused_word_is_asked_for_again_and_never_shown() {
    let output = printed("play hangman", "tig*r\n\x1b[2Jtiger\n123\nox\no\nx\n");
    assert_eq!(output.matches("Secret word").count(), 4);
    assert!(output.contains("You Win!") && !output.contains("tig") && !output.contains('\x1b'));
}

#[test]
fn leaving_keeps_the_word_secret() {
    for input in ["", "/quit\n", "tiger\n", "tiger\ne\n/quit\ntiger\n"] {
        let output = printed("play hangman", input);
        assert!(output.ends_with("You left the game unfinished.\n") && !output.contains("tiger"));
    }
}

#[test]
fn the_seed_that_is_shown_repeats_the_game() {
    let alphabet: String = ('a'..='z').flat_map(|letter| [letter, '\n']).collect();
    for mode in ["--random", "--evil", "--random --evil"] {
        let first = printed(&format!("play hangman {mode}"), &alphabet);
        let seed = first.lines().next().unwrap().strip_prefix("Seed ").unwrap();
        assert_eq!(
            printed(&format!("play hangman {mode} --seed {seed}"), &alphabet),
            first
        );
    }
    assert!(printed("play hangman --random --seed 7", "lobster\n").contains("You Win!"));
}

#[test]
fn a_file_is_played_after_one_warning() {
    let (status, output, warning) = with_list("play hangman", b"12\r\nf\xe9e\r\n?\r\n", "e\nf\n");
    assert!(status == 0 && output.contains("You found \"fée\""));
    let expected = "warning: Read \"pets.txt\" as windows-1252; if its words look wrong, save it as UTF-8. \
         Skipped 2 entries of \"pets.txt\"; \
                    the first, \"12\" on line 1 has no letter.\n";
    assert_eq!(warning, expected);
}

#[test]
fn evil_mode_dodges_within_a_file() {
    for (input, word) in [("b\nc\nhat\n", "hat"), ("h\nc\nbat\n", "bat")] {
        let (_, output, _) = with_list("play hangman --evil", b"bat,cat,hat", input);
        assert!(output.ends_with(&format!("\"{word}\" with 2 misses.\n")));
    }
}

#[test]
fn an_empty_file_fails_with_its_name() {
    for command in ["play hangman", "analyze hangman --json"] {
        let (status, output, error) = with_list(command, b"\r\n", "");
        assert_eq!((status, output.as_str(), error.lines().count()), (1, "", 1));
        assert!(error.contains("no word to play in \"pets.txt\""));
    }
    assert_eq!(with_list("play hangman --random", b"cat", "").0, 2);
}

#[test]
fn the_analysis_is_a_table_or_json() {
    let (_, output, _) = with_list("analyze hangman --json", b"bat\ncat\n", "");
    let hardest = json!([{"word": "cat", "misses": 1}, {"word": "bat", "misses": 0}]);
    assert_eq!(
        serde_json::from_str::<Value>(&output).unwrap(),
        json!({"words": 2, "lost": 0, "total_misses": 1, "hardest": hardest})
    );
    let table = printed("analyze hangman", "");
    assert!(table.starts_with("The solver loses 2 of 1,000 words and makes 2,197 misses"));
    assert_eq!(table.lines().count(), 12);
}

#[cfg(unix)]
mod on_a_terminal {
    use crate::pty::{LEAVE_ALTERNATE_SCREEN, Pty, WIPE};

    fn started_with(word: &str, environment: &[(&str, &str)]) -> Pty {
        let mut terminal = Pty::start("play hangman", environment);
        terminal.expect("Secret word");
        assert!(!terminal.echoes());
        terminal.type_line(word);
        let screen = terminal.expect("Your guess:");
        assert!(!screen.contains(word) && screen.contains(&"*".repeat(word.len())));
        assert!(terminal.echoes());
        terminal
    }

    #[test]
    fn the_word_is_typed_unseen_and_won() {
        let mut terminal = started_with("tiger", &[]);
        terminal.type_line("z");
        let screen = terminal.expect("Your guess:");
        let screen = screen.rsplit(WIPE).next().unwrap();
        assert!(screen.contains("=========") && screen.contains("Tried:  z"));
        assert!(screen.contains("\x1b[31m\"z\": Wrong"));
        terminal.type_line("tiger");
        let (status, rest) = terminal.finish();
        let (_, left_on_screen) = rest.split_once(LEAVE_ALTERNATE_SCREEN).unwrap();
        assert!(status == 0 && left_on_screen.contains("You Win!"));
    }

    #[test]
    fn a_game_is_lost_without_colour() {
        let mut terminal = started_with("tiger", &[("NO_COLOR", "1")]);
        for letter in "abcdfhjk".chars() {
            terminal.type_line(&letter.to_string());
            assert!(!terminal.expect("Your guess:").contains("\x1b[31m"));
        }
        terminal.type_line("l");
        let (status, rest) = terminal.finish();
        assert!(status == 0 && rest.contains("The word was \"tiger\""));
    }

    #[test]
    fn ctrl_c_at_the_hidden_prompt_brings_the_echo_back() {
        let mut terminal = Pty::start("play hangman", &[]);
        terminal.expect("Secret word");
        terminal.press_control('c');
        assert_eq!(terminal.finish().0, 130);
        assert!(terminal.echoes());
    }
}
