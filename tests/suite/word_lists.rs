//! Word lists as people and their programs really save them.

use guesswork::Result;
use guesswork::hangman::{Game, Words};
use proptest::prelude::*;

use crate::support::seeded;

const CLEAN: &str = "cat\ncafé\nice-cream\nguinea pig\n";

fn read(bytes: impl AsRef<[u8]>) -> Result<Words> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week 3.txt");
    std::fs::write(&path, bytes).unwrap();
    Words::read(path)
}

#[track_caller]
fn assert_same_as_clean(bytes: impl AsRef<[u8]>) {
    let shown = bytes.as_ref().escape_ascii().to_string();
    assert_eq!(read(bytes), Words::parse(CLEAN), "{shown}");
}

#[track_caller]
fn assert_refused(result: Result<Words>, reason: &str) {
    let message = result.unwrap_err().to_string();
    assert!(
        message.contains(reason) && message.contains("week 3.txt"),
        "{message}"
    );
}

fn utf_16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

#[test]
fn any_encoding_and_line_end_gives_the_same_words() {
    for end in ["\n", "\r\n", "\r", "\r\r\n", "\n\n \n", "\u{2028}"] {
        let text = CLEAN.replace('\n', end);
        assert_same_as_clean(&text);
        let marked = format!("\u{feff}{text}");
        assert_same_as_clean(&marked);
        assert_same_as_clean(utf_16(&marked, u16::to_le_bytes));
        assert_same_as_clean(utf_16(&marked, u16::to_be_bytes));
    }
    assert_same_as_clean("cat\ncafé\n\u{feff}# joined on\nice-cream\nguinea pig");
}

#[test]
fn any_layout_gives_the_same_words() {
    for text in [
        "cat,café,ice-cream,guinea pig",
        "cat; café;\nice-cream\tguinea pig,,,\n,,,\n",
        "cat, café, ice-cream\nguinea pig, cat",
        "cat、café，ice-cream；guinea pig",
        "  cat \n\tcafé\u{a0}\n ice-cream\nguinea   pig",
        "# pets, and more\ncat # a pet, too\ncafé,# drinks\n  # x\nice-cream\nguinea pig",
        "\"# saved, by a spreadsheet\"\n\"cat\"\n\"café\",\"ice-cream\"\n\"\"\"guinea pig\"\"\"",
        "'cat', ‘café’, “ice-cream”, « guinea pig »",
        "\"cat\ncafé\nice-cream\nguinea pig",
        "sep=;\ncat;café;ice-cream;guinea pig",
        "1. cat\n2)\tcafé\n- ice-cream\n•\t\"guinea pig\"",
        "1.\tcat\n2.\tcafé\n3.\tice-cream\n4.\tguinea pig",
        "a) cat\n(b) café\n* ice-cream\n+ guinea pig",
        "cat\nCAT\ncafé\nCafe\u{301}\nice-cream\nguinea pig\nGuinea  Pig",
        "c\u{ad}at\u{200b}\n\u{200e}café\nice-cream\nguinea pig",
    ] {
        assert_same_as_clean(text);
    }
}

#[track_caller]
fn assert_read(text: &str, expected: &[&str], note: &str) {
    let words = read(text).unwrap();
    assert_eq!(words.to_vec(), expected, "{text}");
    assert!(
        words.warning().unwrap_or_default().contains(note),
        "{words}"
    );
}

#[test]
fn only_the_words_of_a_table_are_played() {
    for text in [
        "Word,definition\ncat,a pet; small\nowl,a bird",
        "Week 3, pets\n\nNo.;Word;Meaning\n1;cat;\"a pet,\nsmall\"\n2;owl;",
        "Meaning\tWord\na pet, small\tcat\n\t\na bird\towl",
    ] {
        assert_read(text, &["cat", "owl"], "only the column \"Word\"");
    }
}

#[test]
fn what_may_be_more_than_words_is_played_with_a_warning() {
    for delimiter in [",", ";", "\t"] {
        let cells = ["Wort", "Bedeutung", "Katze", "cat"];
        let text = "# 3\nWort;Bedeutung\nKatze;cat".replace(';', delimiter);
        assert_read(&text, &cells, "looks like a table from line 2");
    }
    let grouped = read("Pets,,More\nword,meaning,level\ncat,a pet,easy").unwrap();
    assert!(grouped.warning().unwrap().contains("a table from line 2"));
    for entry in [
        "cat 120",
        "cat/SM",
        "a. cat",
        "cat: a pet",
        "cat - a pet",
        "cat|Katze",
    ] {
        let note = format!("played whole, such as \"{entry}\" on line 3");
        assert_read(&format!("owl\n\n{entry}"), &["owl", entry], &note);
    }
    assert_eq!(Words::common().warning(), None);
}

#[test]
fn an_older_encoding_is_recognised_and_named() {
    use encoding_rs::*;
    for (encoding, text) in [
        (WINDOWS_1251, "кот\nсобака\nмышь"),
        (
            WINDOWS_1253,
            "γάτα\nσκύλος\nποντίκι\nάλογο\nαγελάδα\nπρόβατο",
        ),
        (WINDOWS_1250, "żółw\nźrebię\nłoś"),
        (SHIFT_JIS, "ねこ\nいぬ\nうさぎ"),
        (WINDOWS_1252, "élève\nforêt\nœuf"),
        (WINDOWS_1252, "Bär\nStraße"),
        (WINDOWS_1252, "niño"),
        (WINDOWS_1252, "blåbær\nsmør"),
        (WINDOWS_1252, "maçã\npão"),
    ] {
        let words = read(encoding.encode(text).0).unwrap();
        assert_eq!(words.to_vec().join("\n"), text);
        assert!(words.warning().unwrap().contains("save it as UTF-8"));
    }
}

#[test]
fn what_only_looks_like_layout_is_kept() {
    let text = "\"hello, world\"\nC#\n'tis\ndogs'\ncôte\ncôté\nParis\n7 dwarfs\nDr. Who";
    let expected: Vec<&str> = text.lines().map(|line| line.trim_matches('"')).collect();
    assert_eq!(read(text).unwrap().to_vec(), expected);
}

#[test]
fn one_warning_counts_the_unplayable_and_names_the_first() {
    let words = read("cat\r\n\r\n\x1b[2Jdog\r\n123,b*t\r\nfox\r\n").unwrap();
    assert_eq!(words.to_vec(), ["cat", "fox"]);
    let warning = words.warning().unwrap();
    assert!(warning.starts_with("Skipped 3 entries of "), "{warning}");
    assert!(warning.ends_with(r#"the first, "\u{1b}[2Jdog" on line 3 has a control character."#));
}

#[test]
fn a_list_without_words_is_an_error_that_names_the_file() {
    for text in ["", "\u{feff}", "\r\n \r\n", "# soon\n", ",,,"] {
        assert_refused(read(text), "no word to play");
    }
    assert_refused(read(b"\xff\xfe"), "no word to play");
    assert_refused(read("12\n34"), "\"12\" on line 1 has no letter");
}

#[test]
fn other_kinds_of_file_are_refused() {
    for bytes in [
        &b"PK\x03\x04\x14\0word/document.xml"[..],
        br"{\rtf1\ansi cat\par dog}",
        b"%PDF-1.7\ncat",
        b"\xff\xfe\0\0a\0\0\0",
        &utf_16(CLEAN, u16::to_le_bytes),
    ] {
        assert_refused(read(bytes), "save it as text or CSV in UTF-8");
    }

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week 3.txt");
    assert_refused(Words::read(&path), "no file");
    std::fs::create_dir(&path).unwrap();
    assert_refused(Words::read(&path), "is a folder");
}

#[test]
fn a_word_has_up_to_100_characters() {
    let text = [100, 101, 5000].map(|length| "e\u{301}".repeat(length));
    let words = read(text.join("\n")).unwrap();
    assert_eq!(words.to_vec(), text[..1]);
    assert!(
        words
            .warning()
            .unwrap()
            .ends_with("…\" on line 2 is longer than 100 characters.")
    );
}

#[test]
fn a_file_has_up_to_20_mb() {
    let full = format!("cat\n#{}", "x".repeat(20_000_000 - 5));
    assert_eq!(read(&full).unwrap().count(), 1);
    assert_refused(read(full + "x"), "larger than 20 MB");
}

#[test]
fn a_list_has_up_to_a_million_words() {
    let million: String = (0..1_000_000).map(|i| format!("w{i},")).collect();
    assert_eq!(Words::parse(&million).unwrap().count(), 1_000_000);
    assert_refused(read(million + "more"), "more than 1,000,000 words");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_file_is_refused_or_gives_playable_words(
        bytes in prop_oneof![
            prop::collection::vec(any::<u8>(), 0..40),
            "(?s)([ab\"'“#,;\t\r\n .1*-]|.){0,40}".prop_map(String::into_bytes),
        ],
    ) {
        let said = match read(bytes) {
            Err(refusal) => refusal.to_string(),
            Ok(words) => {
                for word in words.to_vec() {
                    let mut game = Game::new(&word).unwrap();
                    game.guess(&word).unwrap();
                    prop_assert_eq!(game.word(), Some(&word[..]));
                }
                words.to_vec().concat() + words.warning().unwrap_or_default()
            }
        };
        prop_assert!(!said.contains(char::is_control), "{:?}", said);
    }
}
