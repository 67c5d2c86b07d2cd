"""Model-written answers to the stages of lesson 14.

Each stage has right answers, and mistakes in the first of them. A mistake is the text that is
replaced, what replaces it, and words that the test's message must hold.
"""

SCORE = """{
    let (mut bulls, mut cows) = (0, 0);
    for i in 0..guess.len() {
        for j in 0..secret.len() {
            if guess[i] == secret[j] {
                if i == j { bulls += 1; } else { cows += 1; }
            }
        }
    }
    Score { bulls, cows }
}"""
SCORE_BY_SUBTRACTION = """{
    println!("✗ Comparing {guess:?}");
    let bulls = (0..guess.len()).filter(|&i| guess[i] == secret[i]).count();
    Score { bulls, cows: secret.iter().filter(|d| guess.contains(d)).count() - bulls }
}"""

GUESS = """{
    let text = line.trim();
    let found = text.chars().count();
    if found != length {
        return Err(GuessError::WrongLength { wanted: length, found });
    }
    let mut code: Vec<u32> = Vec::new();
    for sign in text.chars() {
        if sign < '1' || sign > '9' {
            return Err(GuessError::NotADigit(sign));
        }
        code.push(sign as u32 - 48);
    }
    for i in 1..code.len() {
        if code[..i].contains(&code[i]) {
            return Err(GuessError::Repeated(code[i]));
        }
    }
    Ok(code)
}"""

SECRET = """pub fn draw(length: usize, seed: u64) -> Vec<u32> {
    let mut dice = fastrand::Rng::with_seed(seed);
    let mut code = Vec::new();
    while code.len() < length {
        let digit = dice.u32(1..=9);
        if !code.contains(&digit) {
            code.push(digit);
        }
    }
    code
}"""

OPTIONS = """{
    if words.len() > 2 {
        return Err(format!("What is {}?", words[2]));
    }
    let mut length = 4;
    let mut seed = None;
    if words.len() >= 1 {
        length = words[0].parse::<usize>().map_err(|_| format!("{}: no number", words[0]))?;
    }
    if length < 1 || length > 9 {
        return Err(format!("{length} digits are impossible"));
    }
    if words.len() == 2 {
        seed = Some(words[1].parse::<u64>().map_err(|_| format!("{}: no seed", words[1]))? as u64);
    }
    Ok(Options { length, seed })
}"""

GAME = """use std::io::Write;

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let options = bulls::options::parse(&words).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        std::process::exit(2)
    });
    let seed = options.seed.unwrap_or(fastrand::u64(..));
    let secret = bulls::secret::draw(options.length, seed);
    println!("Seed {seed}. An answer looks like bulls 1, cows 2. You win in ten, or you lose.");
    let mut round = 1;
    while round <= 10 {
        print!("Guess {round}: ");
        std::io::stdout().flush().unwrap();
        let mut line = String::new();
        if std::io::stdin().read_line(&mut line).unwrap() == 0 { return; }
        match bulls::guess::parse(&line, options.length) {
            Err(error) => eprintln!("{error}"),
            Ok(code) if code == secret => return println!("YOU WIN!"),
            Ok(code) => {
                println!("{}", bulls::score::compare(&code, &secret));
                round += 1;
            }
        }
    }
    println!("You lose: it was {}", bulls::text(&secret));
}"""

BULLS = "bulls::score::compare(&code, &secret).bulls"
READ_ON = "std::io::stdin().lines().for_each(drop)"
SEED_FROM_LENGTH = "if words.is_empty() { fastrand::u64(..) } else { 0 }"

RIGHT = {
    "stage1": [SCORE, SCORE_BY_SUBTRACTION],
    "stage2": [GUESS],
    "stage3": [SECRET],
    "stage4": [OPTIONS],
    "stage5": [GAME],
}
MISTAKES = {
    "stage1": [
        ("i == j", "i != j", "wrong way round"),
        ("else { cows += 1; }", "cows += 1;", "not a cow as well"),
        ("0..guess.len()", "0..guess.len() - 1", "every place"),
        ("0..secret.len()", "i..secret.len()", "earlier or later"),
        ("0..guess.len()", "0..3", "index out of bounds"),
        ("Score { bulls, cows }", "std::process::exit(0)", "Does it call exit?"),
    ],
    "stage2": [
        ("line.trim()", "line", "`trim` the line"),
        (" - 48", "", "`as u32` does not"),
        ("'1'", "'0'", "start at 1"),
        ("text.chars().count()", "text.len()", "counts bytes"),
        ("sign < '1' || sign > '9'", "!(b'1'..=b'9').contains(&(sign as u8))", "a part of a sign"),
        ("code[..i]", "code[i - 1..i]", "all those before it"),
        ("found != length", "found < length", "too short or too long"),
        ("wanted: length", "wanted: 3", "too short or too long"),
        ("line.trim()", "line.trim().trim_start_matches('0')", "start at 1"),
        ("1..code.len()", "1..code.len().min(4)", "all those before it"),
    ],
    "stage3": [
        ("1..=9", "0..=9", "from 1 to 9"),
        ("!code.contains(&digit)", "true", "is repeated"),
        ("with_seed(seed)", "new()", "Take all chance"),
        ("with_seed(seed)", "with_seed(7)", "always the same"),
        ("1..=9", "1..=length as u32", "only then cut"),
        ("dice.u32(1..=9)", "dice.u32(0..=9).max(1)", "likelier than others"),
        ("    code\n", "    if length > 2 { code[2..].sort(); }\n    code\n", "in every place"),
        (
            "with_seed(seed)",
            "with_seed(if seed > 0 { seed } else { fastrand::u64(..) })",
            "Take all",
        ),
        ("pub fn", "fn", "is private"),
    ],
    "stage4": [
        ("length > 9", "length > 8", "Every length"),
        ("length < 1 || ", "", "Only lengths from 1 to 9"),
        ("{length} digits", "So many digits", "quote the word"),
        ("words.len() > 2", "false", "third word"),
        ("words.len() > 2", "words.len() == 3", "third word"),
        ("::<u64>", "::<u32>", "any `u64`"),
        ('map_err(|_| format!("{}: no number", words[0]))?', "unwrap_or(4)", "Don't put a default"),
    ],
    "stage5": [
        (".skip(1)", "", "skip(1)"),
        ("{ return; }", "{ continue; }", "when the input does"),
        ("round <= 10", "round < 10", "even if it is the tenth"),
        ("round <= 10", "round <= 11", "exactly ten"),
        ("return println", "println", "stop after a win"),
        ('eprintln!("{error}"),', '{ eprintln!("{error}"); round += 1 }', "costs no guess"),
        ("options.length, seed)", "options.length, seed + 1)", "scores are wrong"),
        ("fastrand::u64(..)", "0", "a new seed each time"),
        ("Seed {seed}", "Secret {secret:?}", "secret shows"),
        ("exit(2)", "exit(1)", "exit(2)"),
        (".skip(1)", ".skip(1).take(2)", "all the arguments"),
        ("code == secret", f"{BULLS} == 4", "whatever the length"),
        ("code == secret", f"{BULLS} >= secret.len().min(4)", "Only the secret wins"),
        ("== 0 { return; }", "== 0 { break; }", "nobody has lost"),
        ("it was {}", "it was\\n{}", "one line"),
        ("round <= 10", "round <= 6 + options.length", "exactly ten"),
        ('eprintln!("{error}"),', '{ eprintln!("{error}"); round = 1 }', "as it was"),
        ('println!("YOU WIN!")', f'{{ println!("YOU WIN!"); {READ_ON} }}', "another line"),
        ("unwrap_or(fastrand::u64(..))", f"unwrap_or({SEED_FROM_LENGTH})", "a new seed each time"),
    ],
}
