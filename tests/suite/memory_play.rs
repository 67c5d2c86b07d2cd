//! `guesswork play memory` and `analyze memory`, through a pipe and on a terminal.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use guesswork::Dice;
use guesswork::memory::{Game, PERFECT, Status, solve};
use guesswork::play::{self, Console};
use proptest::prelude::*;
use serde_json::Value;

use crate::support::{guesswork, printed, seeded};

/// The labels of each pair in the deal of this seed.
fn pairs_of(pairs: usize, seed: u64) -> Vec<[usize; 2]> {
    let mut game = Game::random(pairs, &mut Dice::new(seed)).unwrap();
    solve(&mut game, PERFECT, &mut Dice::new(0));
    let faces = game.showing();
    let partner = |a: usize| (a + 1..faces.len()).find(|&b| faces[a] == faces[b]);
    let pair = |a| Some([a + 1, partner(a)? + 1]);
    (0..faces.len()).filter_map(pair).collect()
}

fn lines(picks: &[usize]) -> String {
    picks.iter().map(|card| format!("{card}\n")).collect()
}

fn json(arguments: &str) -> Value {
    serde_json::from_str(&printed(arguments, "")).unwrap()
}

#[test]
fn a_pipe_wins_in_plain_lines() {
    let output = printed("play memory --seed 7", &lines(&pairs_of(5, 7).concat()));
    assert!(output.starts_with("Seed 7\n"));
    assert!(output.ends_with("\nYou Win! 5 pairs found in 5 turns.\n"));
    assert!(!output.contains('\x1b'));
}

#[test]
fn two_players_draw_win_and_lose() {
    let [a, b, c, d] = pairs_of(4, 7)[..] else {
        panic!()
    };
    let play = |turns: &[[usize; 2]]| {
        let arguments = "play memory --pairs 4 --players 2 --seed 7";
        printed(arguments, &lines(&turns.concat()))
    };
    let miss = [c[0], d[0]];
    assert!(play(&[a, b, miss, c, d]).ends_with("A draw: 2 pairs each in 5 turns.\n"));
    assert!(play(&[a, b, c, d]).ends_with("Player 1: You Win! 4 pairs to 0 in 4 turns.\n"));
    let second_wins = play(&[a, miss, b, c, d]);
    assert!(second_wins.contains("Player 2, second card:"));
    assert!(second_wins.ends_with("Player 2: You Win! 3 pairs to 1 in 5 turns.\n"));
}

#[test]
fn a_fresh_seed_is_shown_and_repeats_the_deal() {
    let first = printed("play memory", "1\n2\n3\n");
    let seed = first.lines().next().unwrap().strip_prefix("Seed ").unwrap();
    let again = printed(&format!("play memory --seed {seed}"), "1\n2\n3\n");
    assert_eq!(first, again);
}

#[test]
fn bad_picks_are_asked_again_and_the_first_pick_stays_up() {
    let [a, b] = pairs_of(5, 7)[0];
    let output = printed(
        "play memory --seed 7",
        &format!("{a}\n0\n11\n1.5\nx\n\n-1\n1 2\n99999999999999999999999\n{a}\n{b}\n"),
    );
    assert_eq!(output.matches("Turn 1, second card:").count(), 10);
    assert_eq!(output.matches("from 1 to 10.").count(), 8);
    assert!(output.contains("1 of 5 pairs found in 1 turn."));
}

#[test]
fn stray_spaces_signs_crlf_and_a_byte_order_mark_are_passed_over() {
    let output = printed("play memory --pairs 1", "\u{feff} +1\u{a0}\r\n\t02");
    assert!(output.ends_with("You Win! 1 pair found in 1 turn.\n"));
}

#[test]
fn input_that_ends_between_two_flips_gets_one_line() {
    for input in ["1\n", "1\n/quit\n2\n"] {
        let output = printed("play memory --pairs 1", input);
        assert!(output.ends_with("second card:\nYou left the game unfinished.\n"));
    }
}

#[test]
fn bytes_that_are_not_text_are_refused_and_never_repeated_raw() {
    let input = b"\xff\xfe\n\x1b[2J\n\0\n1\n2\n".to_vec();
    let run = guesswork("play memory --pairs 1").write_stdin(input).ok();
    let output = String::from_utf8(run.unwrap().stdout).unwrap();
    assert_eq!(output.matches("is not a card").count(), 3);
    assert!(!output.contains(['\x1b', '\0']) && output.contains("You Win!"));
}

#[test]
fn endless_input_meets_a_limit() {
    for (input, limit) in [
        ("7".repeat(5000), "4,096 bytes"),
        ("x\n".repeat(100_001), "100,000 lines"),
    ] {
        let run = guesswork("play memory").write_stdin(input).assert().code(1);
        let error = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(error.contains(limit) && error.lines().count() == 1);
    }
}

#[test]
fn a_reader_that_stops_after_one_line_causes_no_complaint() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_guesswork"))
        .args(["play", "memory", "--seed", "7"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut first = String::new();
    let mut reader = BufReader::new(child.stdout.take().unwrap());
    reader.read_line(&mut first).unwrap();
    drop(reader);
    // This fails if the program has noticed already.
    let _ = child.stdin.take().unwrap().write_all(b"1\n2\n3\n");
    let run = child.wait_with_output().unwrap();
    assert_eq!(first, "Seed 7\n");
    assert_eq!((run.status.code(), run.stderr), (Some(0), vec![]));
}

#[test]
fn bad_arguments_name_what_would_do() {
    for (arguments, hint) in [
        ("play memory --pairs 0", "from 1 to 54"),
        ("play memory --pairs 55", "from 1 to 54"),
        ("play memory --pairs -1", "--pairs"),
        ("play memory --players 3", "1, 2"),
        ("analyze memory --pairs 0", "1 to 500"),
        ("analyze memory --pairs 501", "1 to 500"),
        ("analyze memory --pairs 55 --remember 3", "from 1 to 54"),
        ("analyze memory --remember 3 --games 0", "1 to 100,000"),
        ("analyze memory --remember 3 --games 100001", "1 to 100,000"),
        ("analyze memory --games 5", "--remember"),
        ("analyze memory --seed 5", "--remember"),
    ] {
        let run = guesswork(arguments).assert().code(2).stdout("");
        let error = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(error.contains(hint), "{arguments}: {error}");
    }
}

#[test]
fn the_analysis_is_a_table_or_json() {
    let table = printed("analyze memory", "");
    assert!(table.contains("\n8      53.33%   96.83%  █"), "{table}");
    assert!(table.ends_with("Mean: 7.5524 turns. Longest game: 9 turns.\n"));

    let exact = json("analyze memory --json");
    let keys: Vec<&String> = exact.as_object().unwrap().keys().collect();
    assert_eq!(keys, ["pairs", "probabilities", "mean_turns"]);
    assert!((exact["probabilities"][7].as_f64().unwrap() - 504.0 / 945.0).abs() < 1e-12);
    assert!((exact["mean_turns"].as_f64().unwrap() - 793.0 / 105.0).abs() < 1e-12);
}

#[test]
fn a_simulation_says_that_it_is_a_sample_and_stays_short() {
    let arguments = "analyze memory --pairs 12 --remember 0 --games 500 --seed 7";
    let table = printed(arguments, "");
    assert!(table.contains("a sample of 500 games, seed 7") && table.lines().count() <= 25);
    let sample = json(&format!("{arguments} --json"));
    let tally = guesswork::memory::simulate(12, 0, 500, 7).unwrap();
    assert_eq!(sample["mean_turns"], tally.law().mean());
    assert_eq!(
        (&sample["seed"], &sample["games"]),
        (&7.into(), &500.into())
    );
}

#[test]
fn a_game_that_was_left_can_be_taken_up_again() {
    let mut game = Game::new(&[7, 7]).unwrap();
    play::memory(&mut game, &mut Console::script("1\n/quit")).unwrap();
    let mut console = Console::script("2");
    play::memory(&mut game, &mut console).unwrap();
    assert!(console.transcript().contains("Turn 1, second card: 2"));
    assert_eq!(game.status(), Status::Won(1));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_line_is_one_flip_or_one_printable_refusal(
        line in prop_oneof!["[^\n]{0,60}", "[-+ .0-9\t\r]{0,25}", "\\s?\\+?0{0,3}[0-9]\\s?"]
    ) {
        let fresh = Game::new(&[1, 2, 2, 1]).unwrap();
        let (mut game, mut console) = (fresh.clone(), Console::script(&format!("{line}\n")));
        play::memory(&mut game, &mut console).unwrap();
        let said = console.transcript();
        prop_assert!(!said.contains(|c: char| c.is_control() && c != '\n'));
        match game.first_pick() {
            Some(card) => prop_assert!(line.contains(&card.to_string())),
            None => prop_assert!(game == fresh && said.contains("from 1 to 4.\n")),
        }
    }
}

#[cfg(unix)]
mod on_a_terminal {
    use super::pairs_of;
    use crate::pty::{ENTER_ALTERNATE_SCREEN, LEAVE_ALTERNATE_SCREEN, Pty, WIPE};

    /// Types a line, and returns the screen as it stands at the next prompt.
    fn screen_after(terminal: &mut Pty, line: impl ToString) -> String {
        terminal.type_line(&line.to_string());
        let output = terminal.expect(" card: ");
        output.rsplit_once(WIPE).unwrap().1.to_string()
    }

    #[test]
    fn cards_are_drawn_only_where_there_is_no_scrollback() {
        let [a, b] = pairs_of(2, 7)[..] else { panic!() };
        let mut terminal = Pty::start("play memory --pairs 2 --seed 7", &[]);
        let ordinary = terminal.expect(ENTER_ALTERNATE_SCREEN);
        assert!(ordinary.starts_with("Seed 7\n") && !ordinary.contains('┌'));
        assert!(terminal.expect(" card: ").contains("/quit"));

        let backs = |screen: String| screen.matches("░░░").count();
        assert_eq!(backs(screen_after(&mut terminal, a[0])), 3);
        assert_eq!(backs(screen_after(&mut terminal, b[0])), 2);
        let refused = screen_after(&mut terminal, "x");
        assert!(refused.contains("is not a card") && backs(refused) == 2);
        // The mismatch turns back, and the words about it go too.
        let next = screen_after(&mut terminal, a[1]);
        assert!(!next.contains("no match") && !next.contains("is not a card"));
        assert_eq!(backs(next), 3);

        screen_after(&mut terminal, a[0]);
        screen_after(&mut terminal, b[0]);
        terminal.type_line(&b[1].to_string());
        terminal.expect(LEAVE_ALTERNATE_SCREEN);
        let (status, kept) = terminal.finish();
        assert_eq!(status, 0);
        assert!(kept.ends_with("You Win! 2 pairs found in 3 turns.\n"));
    }

    #[test]
    fn red_suits_are_red_unless_colour_is_declined() {
        // In a deal of every face, some card is the two of hearts.
        let mut game = guesswork::memory::Game::random(54, &mut guesswork::Dice::new(7)).unwrap();
        guesswork::memory::solve(&mut game, 108, &mut guesswork::Dice::new(0));
        let card = game.showing().iter().position(|&face| face == 28).unwrap() + 1;
        let screen = |environment: &[(&str, &str)]| {
            let mut terminal = Pty::start("play memory --pairs 54 --seed 7", environment);
            terminal.expect(" card: ");
            screen_after(&mut terminal, card)
        };
        assert!(screen(&[]).contains("\x1b[31m 2♥"));
        assert!(screen(&[("NO_COLOR", "")]).contains("\x1b[31m 2♥"));
        let plain = screen(&[("NO_COLOR", "1")]);
        assert!(plain.contains("[ 2♥]") && !plain.contains('\x1b'));
        assert!(plain.lines().count() < 24);
        assert!(plain.lines().all(|line| line.chars().count() <= 80));
    }

    #[test]
    fn every_way_out_gives_the_screen_back() {
        for (key, expected) in [('c', 130), ('d', 0)] {
            let mut terminal = Pty::start("play memory", &[]);
            terminal.expect(" card: ");
            screen_after(&mut terminal, 1);
            terminal.press_control(key);
            terminal.expect(LEAVE_ALTERNATE_SCREEN);
            let (status, rest) = terminal.finish();
            assert_eq!(status, expected);
            assert!(terminal.echoes() && !rest.contains(ENTER_ALTERNATE_SCREEN));
        }
    }

    #[test]
    fn a_dumb_terminal_gets_plain_lines() {
        let mut terminal = Pty::start("play memory --pairs 1", &[("TERM", "dumb")]);
        let mut output = terminal.expect("first card: ");
        terminal.type_line("1\n2");
        output += &terminal.finish().1;
        assert!(output.contains("You Win!") && !output.contains('\x1b'));
    }
}
