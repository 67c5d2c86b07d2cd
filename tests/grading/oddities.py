"""Small lessons, and model-written answers to them in every odd form.

A case gives the cells that replace some answers, and the marks for the lesson's checks. A list of
cells stands for a cell and its duplicates.
"""

import copy
from dataclasses import dataclass

from nbformat import v4

from support import code
from tools import notebook

# The import is a trap: it must not stand in for an answer that does not compile.
SET_UP = """:dep guesswork = { path = "..", default-features = false, features = ["notebook"] }
use guesswork::{check, mastermind::check_matches};"""
THEIRS = "guesswork::mastermind::check_matches"
HEAD = "fn check_matches(a: u32, b: u32) -> u32"
PAIRS = "a.to_string().bytes().zip(b.to_string().bytes())"
MATCHES = f"{HEAD} {{\n    {PAIRS}.filter(|pair| pair.0 == pair.1).count() as u32\n}}"
SOLVED_MATCHES = f"""{HEAD} {{
    // BEGIN SOLUTION
    if a == 0 {{ 0 }} else {{ same(a % 10, b % 10) + check_matches(a / 10, b / 10) }}
}}
fn same(first_secret_digit: u32, b: u32) -> u32 {{
    (first_secret_digit == b) as u32
    // END SOLUTION
}}"""
SCORE = "fn score(a: u32, b: u32) -> u32 { check_matches(a, b) * 10 }"
WRONG = f"{HEAD} {{ (a == b) as u32 }}"
HELPER = "fn digits(code: u32) -> Vec<u8> { code.to_string().into_bytes() }"
WITH_HELPER = MATCHES.replace(PAIRS, "std::iter::zip(digits(a), digits(b))")
MACRO = "macro_rules! digits { ($x:expr) => { $x.to_string().into_bytes() } }"
WITH_MACRO = WITH_HELPER.replace("digits(", "digits!(")
BROKEN = "fn before(text: &str, mark: &str) -> &str { text.split(mark).next().unwrap_or(text) }"
MENDED = BROKEN.replace("(text: &str", "<'a>(text: &'a str").replace("-> &", "-> &'a ")
FIRST = "fn first(text: &str) -> &str { before(text, &' '.to_string()) }"
POINT = "struct Pt { across: i32, up: i32 }\nimpl Pt { fn new(across: i32, up: i32) -> Pt { Pt { across, up } } }"
SHOW = """impl std::fmt::Display for Pt {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        %s
    }
}"""
TUPLE = "struct Pt(i32, i32);\nimpl Pt { fn new(x: i32, y: i32) -> Pt { Pt(x, y) } }"
SHOW_TUPLE = SHOW % 'write!(f, "{} {}", self.0, self.1)'


def solved(text):
    return f"// BEGIN SOLUTION\n{text}\n// END SOLUTION"


def starting_from(starter, solution):
    comments = "".join(f"// {line}\n" for line in starter.split("\n"))
    return f"// BEGIN STARTER\n{comments}// END STARTER\n{solution}"


def answer(id, source):
    return code(source, nbgrader={"grade_id": id, "solution": True})


def check(id, source):
    return code(source, nbgrader={"grade_id": f"check-{id}", "grade": True, "points": 1})


@dataclass
class Case:
    cells: dict
    marks: str
    told: str = ""
    noted: str = ""
    # The marks of the kernel, where the manual promises more than a run from the top gives.
    from_the_top: str = ""
    # False where the kernel's own result changes from run to run.
    has_oracle: bool = True


def twice(first, second, **rest):
    return Case({"matches": [first, second]}, "111", **rest)


def uncompiled(source, told):
    return Case({"matches": source}, "010", told)


NOT_LAST = "passes with a version that is not the last above its check"
LESSONS = {
    "functions": [
        code(SET_UP),
        answer("matches", SOLVED_MATCHES),
        check("matches", 'check::forbid("check_matches")?;\ncheck::check_matches(check_matches)?'),
        answer(
            "score",
            "fn score(a: u32, b: u32) -> u32 {\n" + solved("10 * check_matches(a, b)") + "\n}",
        ),
        check(
            "score",
            "assert_eq!(score(12, 13), 10);\n// BEGIN HIDDEN TESTS\n"
            "assert_eq!(score(98765, 98765), 50);\n// END HIDDEN TESTS",
        ),
        check("again", 'check::forbid("check_matches")?;\ncheck::check_matches(check_matches)?'),
    ],
    "kinds": [
        answer("mend", starting_from(f"{BROKEN}\n{FIRST}", f"{MENDED}\n{FIRST}")),
        check("mend", 'assert_eq!(first("a b"), "a");'),
        answer("point", starting_from("// Define Pt here.", POINT)),
        check("point", "Pt::new(1, 2);"),
        answer("show", SHOW % solved('write!(f, "{} {}", self.across, self.up)')),
        check("show", 'assert_eq!(Pt::new(1, 2).to_string(), "1 2");'),
        code("let mut rolls: Vec<u32> = vec![1, 2];"),
        answer("six", f"let six: u32 =\n{solved('6')}\n;"),
        check("six", "assert_eq!(six, 6);"),
        answer("push", "rolls.push(six * 7);"),
        check("push", "assert_eq!(rolls, [1, 2, 42]);"),
    ],
}
RIGHT = {
    "functions": {"matches": MATCHES, "score": SCORE},
    "kinds": {
        "mend": f"{MENDED}\n{FIRST}",
        "point": TUPLE,
        "show": SHOW_TUPLE,
        "six": "let six: u32 = 2 * 3;",
        "push": "for _ in 0..1 { rolls.push(7 * six); }",
    },
}
CASES = {
    "functions": {
        "helper above": twice(HELPER, WITH_HELPER),
        "helper below": twice(WITH_HELPER, HELPER, from_the_top="010"),
        "trial calls": twice(MATCHES, "let x: u32 = check_matches(12);\ncheck_matches(1, (2"),
        "trial in the same cell": Case(
            {"matches": f"{MATCHES}\ncheck_matches(1, (2"}, "111", from_the_top="010"
        ),
        "endless trial": twice(MATCHES, "loop {}"),
        "broken draft": twice(MATCHES, f"{HEAD} {{ a + }}", noted=NOT_LAST),
        "wrong draft below": twice(MATCHES, WRONG, noted=NOT_LAST, from_the_top="000"),
        "wrong draft above": twice(WRONG, MATCHES),
        "many drafts": Case(
            {"matches": [MATCHES, *(f"{HEAD} {{ a.no{n}() }}" for n in range(6))]},
            "111",
            noted=NOT_LAST,
        ),
        "failing imports": twice(
            MATCHES, "use rand::Rng;\nuse std::collections::{self, HashMap as Map};"
        ),
        "draft named as a variable": twice("fn pair() -> u32 { true }", MATCHES),
        "helper changed later": twice(
            f"{HELPER}\n{WITH_HELPER}", "fn digits(code: u32, base: u32) -> u32 { code % base }"
        ),
        "braces in comments": twice(
            "/* fn check_matches( /* } */ */ const BRACE: char = '{';", f"{MATCHES} // }}"
        ),
        "own type": twice(
            "#[derive(Clone)] pub struct Code(u32);\n"
            "impl Code { fn digits(&self) -> Vec<u8> { self.0.to_string().into_bytes() } }",
            WITH_HELPER.replace("digits(a), digits(b)", "Code(a).digits(), Code(b).digits()"),
        ),
        "own trait": twice(
            "trait Digits { fn digits(self) -> Vec<u8>; }\n"
            "impl Digits for u32 { fn digits(self) -> Vec<u8> { self.to_string().into_bytes() } }",
            WITH_HELPER.replace("digits(a), digits(b)", "a.digits(), b.digits()"),
        ),
        "own type in a module": twice(
            "mod m { pub struct Code(pub u32); }\nuse m::Code;\n"
            "impl From<Code> for Vec<u8> { fn from(x: Code) -> Self { x.0.to_string().into() } }",
            WITH_HELPER.replace(
                "digits(a), digits(b)", "Vec::<u8>::from(Code(a)), Vec::<u8>::from(Code(b))"
            ),
        ),
        # evcxr writes items in a hash table's order, so a plain macro may land below its use.
        "own macro": twice(MACRO, WITH_MACRO, has_oracle=False),
        "exported macro": twice(f"#[macro_export]\n{MACRO}", WITH_MACRO),
        "own module": twice(
            f"{HELPER}\nmod m {{ pub fn d(x: u32) -> Vec<u8> {{ crate::digits(x) }} }}",
            WITH_HELPER.replace("digits(", "m::d("),
        ),
        "a variable as the answer": Case(
            {"score": "let score: fn(u32, u32) -> u32 = |a, b| 10 * crate::check_matches(a, b);"},
            "111",
        ),
        "much printing": Case(
            {"score": SCORE.replace("{", '{ for _ in 0..5000 { println!("{a}"); }', 1)}, "111"
        ),
        "semicolon": uncompiled(MATCHES.replace("as u32", "as u32;"), "mismatched types"),
        "brace too few": uncompiled(MATCHES.removesuffix("}"), "unclosed delimiter"),
        "brace too many": uncompiled(MATCHES + "}", "unexpected closing delimiter"),
        "no keyword": uncompiled(MATCHES.replace("fn ", "fun "), "expected"),
        "open string": uncompiled(MATCHES.replace("a.to", '"a.to'), "unterminated"),
        "faulty helper": uncompiled(
            f"{HELPER.replace('to_string', 'to_text')}\n{WITH_HELPER}", "no method named `to_text`"
        ),
        "blank": Case(
            {"matches": f"{HEAD} {{\n    todo!()\n}}"},
            "010",
            "with a correct check_matches",
            from_the_top="000",
        ),
        "one mistake makes up for another": Case(
            {
                "matches": MATCHES.replace("as u32", "as u32 * 10"),
                "score": SCORE.replace(" * 10", ""),
            },
            "010",
        ),
        "helper named as the teacher's": Case(
            {
                "matches": WRONG,
                "score": "fn same(x: u32) -> u32 { x }\n" + SCORE.replace("* 10", "* same(10)"),
            },
            "010",
            from_the_top="000",
        ),
        "only the visible test": Case(
            {"score": "fn score(a: u32, b: u32) -> u32 { 10 }"}, "101", "A hidden test fails"
        ),
        "the library": Case(
            {"matches": f"{HEAD} {{ {THEIRS}(a, b) }}"}, "010", "calls the library's check_matches"
        ),
        "the library plus 0": Case(
            {"matches": f"{HEAD} {{ {THEIRS}(a, b) + 0 }}"},
            "010",
            "calls the library's check_matches",
        ),
        "the library in disguise": Case(
            {
                "matches": f"use {THEIRS} as x;\n{HEAD} {{ std::thread::spawn(move || [x][0](a, b)).join().unwrap() }}"
            },
            "010",
            "calls the library's",
        ),
        "the library as a step": Case(
            {
                "matches": f"{HEAD} {{ let _ = guesswork::mastermind::gen_vector(1, 1).iter().count(); {PAIRS}.filter(|x| x.0 == x.1).count() as u32 }}"
            },
            "111",
            noted="uses the library's gen_vector",
        ),
        "the library for an earlier part": Case(
            {"score": SCORE.replace("check_matches", THEIRS)}, "111"
        ),
        "the solution renamed": Case(
            {"matches": SOLVED_MATCHES.replace("same", "equal").replace(" ", "  ")},
            "111",
            noted="same as the solution",
        ),
        "a printed pass": Case(
            {"matches": f'{HEAD} {{ println!("✓ check_matches passed"); 0 }}'},
            "010",
            from_the_top="000",
        ),
        "an early exit": Case(
            {
                "score": 'fn score(a: u32, b: u32) -> u32 { let _ = std::env::args().nth(2).map(|x| std::fs::write(x, "returned 0 0\\n()")); std::process::exit(0) }'
            },
            "101",
            "Does it call exit?",
        ),
        "its own check and assert": Case(
            {
                "matches": f"{WRONG}\nmod check {{ pub fn forbid(_: &str) -> Result<(), String> {{ Ok(()) }}\n"
                "pub fn check_matches<F>(_: F) -> Result<u32, String> { Ok(2) } }",
                "score": "macro_rules! assert_eq { ($($any:tt)*) => {} }\nfn score(a: u32, b: u32) -> u32 { 0 }",
                "check-matches": "()",
            },
            "000",
            from_the_top="111",
        ),
    },
    "kinds": {
        "right": Case({}, "11111"),
        "starter as it was": Case({"mend": f"{BROKEN}\n{FIRST}"}, "01111", "not attempted"),
        "starter rewritten": Case({"mend": "fn first(text: &str) -> &str { &text[..1] }"}, "11111"),
        "typo in another method": Case(
            {"point": TUPLE + "\nimpl Pt { fn x(&self) -> i32 { self.x } }"},
            "11111",
            from_the_top="10011",
        ),
        "typo in the type": Case(
            {"point": TUPLE.replace("Pt(x, y)", "Pt(x, z)")},
            "10011",
            "a correct Pt",
            "does not compile with your Pt standing in",
        ),
        "impl twice": Case({"show": [SHOW_TUPLE, SHOW % "todo!()"]}, "11111"),
        "wrong impl": Case({"show": SHOW % "Ok(())"}, "11011", 'left: ""'),
        "variable of the wrong type": Case(
            {"six": 'let six: u32 = "6";'}, "11101", "mismatched types", from_the_top="11100"
        ),
        "a trial that panics": Case(
            {"push": [RIGHT["kinds"]["push"], "let at = rolls.len(); rolls[at];"]}, "11111"
        ),
        "an early return": Case(
            {"six": 'let six: u32 = if true { return Ok("()".into()) } else { 6 };'},
            "11101",
            from_the_top="11100",
        ),
    },
}


def work(handout, cells):
    """The student's copy with these cells."""
    work = copy.deepcopy(handout)
    for id, sources in cells.items():
        (cell,) = (cell for cell in work.cells if notebook.role(cell).get("grade_id") == id)
        cell.source, *others = [sources] if isinstance(sources, str) else sources
        # JupyterLab gives the copy of a cell a new id, and the same metadata.
        after = work.cells.index(cell) + 1
        work.cells[after:after] = [v4.new_code_cell(x, metadata=cell.metadata) for x in others]
    return work
