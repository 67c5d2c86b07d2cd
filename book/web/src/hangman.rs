//! Hangman, with a typed word, a random one or an evil maker.

use guesswork::hangman::{Answer, Game, Status, Words};
use guesswork::internal::counted;
use guesswork::picture::gallows;
use wasm_bindgen::prelude::*;

use crate::{Result, dice};

/// The sets of keys that the players can choose from. A word has no say, or its keys would give
/// it away. They are plain letters, since a guess finds a letter under any accent.
const ALPHABETS: [(&str, &str); 11] = [
    ("a to z", "abcdefghijklmnopqrstuvwxyz"),
    ("a to z, ß, œ…", "abcdefghijklmnopqrstuvwxyzßæðþŋœ"),
    ("Arabic", "ءابةتثجحخدذرزسشصضطظعغفقكلمنهوىيپچژکگی"),
    ("Armenian", "աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆ"),
    ("Cyrillic", "абвгдежзиклмнопрстуфхцчшщъыьэюяђєѕіјљњћџґ"),
    (
        "Devanagari",
        "अआइईउऊऋएऐऑओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलळवशषसह",
    ),
    ("Georgian", "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ"),
    ("Greek", "αβγδεζηθικλμνξοπρστυφχψω"),
    ("Hebrew", "אבגדהוזחטיךכלםמןנסעףפץצקרשת"),
    (
        "Hiragana",
        "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんぁぃぅぇぉっゃゅょー",
    ),
    (
        "Katakana",
        "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲンァィゥェォッャュョー",
    ),
];

/// A set of keys.
#[wasm_bindgen(getter_with_clone)]
pub struct Alphabet {
    pub name: String,
    pub letters: String,
}

/// The first is that of the computer's own words.
#[wasm_bindgen]
pub fn alphabets() -> Vec<Alphabet> {
    let alphabet = |(name, letters): (&str, &str)| Alphabet {
        name: name.into(),
        letters: letters.into(),
    };
    ALPHABETS.map(alphabet).into()
}

/// All that the widget draws.
#[wasm_bindgen(getter_with_clone)]
pub struct HangmanView {
    pub svg: String,
    pub alt: String,
    pub pattern: String,
    pub right: Vec<String>,
    pub wrong: Vec<String>,
    /// `playing`, `won` or `lost`.
    pub status: String,
    pub verdict: String,
}

#[wasm_bindgen]
pub struct HangmanGame(Game);

#[wasm_bindgen]
impl HangmanGame {
    pub fn typed(word: &str) -> Result<Self> {
        Ok(Self(Game::new(word)?))
    }

    pub fn random(seed: &str) -> Result<Self> {
        Ok(Self(Game::random(&Words::common(), &mut dice(seed)?)))
    }

    pub fn evil(seed: &str) -> Result<Self> {
        Ok(Self(Game::evil(&Words::common(), &mut dice(seed)?)))
    }

    /// Plays a letter or a word, and says how it went.
    pub fn guess(&mut self, text: &str) -> Result<String> {
        Ok(self.0.guess(text)?.to_string())
    }

    /// What the solver would try.
    pub fn hint(&self) -> String {
        let words = Words::common();
        let fitting = counted(words.fitting(&self.0).len() as u64, "word");
        match words.best_letter(&self.0) {
            Some(letter) => format!("It could be {fitting} that I know. Try {letter}."),
            None => "No word that I know fits, so I have no hint.".into(),
        }
    }

    pub fn view(&self) -> HangmanView {
        let game = &self.0;
        let picture = gallows(game.misses());
        let guesses = |wanted| {
            let history = game.history().into_iter();
            history
                .filter(|&(_, answer)| answer == wanted)
                .map(|(guess, _)| guess)
                .collect()
        };
        let status = match game.status() {
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
        };
        HangmanView {
            svg: picture.svg().into(),
            alt: picture.alt().into(),
            pattern: game.pattern(),
            right: guesses(Answer::Right),
            wrong: guesses(Answer::Wrong),
            status: status.into(),
            verdict: game.verdict(),
        }
    }
}
