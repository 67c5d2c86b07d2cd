"""Model-written homework of every kind, and a class that hands it in through Canvas.

`python classroom.py DIR 120` writes such a class, to try `cargo xtask grade` on.
"""

import csv
import io
import json
import re
import sys
import zipfile
from pathlib import Path

from tools import LESSONS, notebook

HOMEWORK = LESSONS / "04-homework.ipynb"
# As an earlier release handed it out. `homework` takes its answers out.
HANDOUT = LESSONS.parent / "tests/released/v2/my-work" / HOMEWORK.name
RIGHT = {
    "gen-vector": """fn has_digit(code: u32, digit: u32) -> bool {
    code > 0 && (code % 10 == digit || has_digit(code / 10, digit))
}

fn gen_vector(n: u32, d: u32) -> Vec<u32> {
    let mut mine = vec![0];
    for _ in 0..d {
        let mut longer = Vec::new();
        for code in mine {
            for digit in 1..=n {
                if !has_digit(code, digit) {
                    longer.push(code * 10 + digit);
                }
            }
        }
        mine = longer;
    }
    mine
}""",
    "check-matches": """fn check_matches(mut a: u32, mut b: u32) -> u32 {
    let mut mine = 0;
    while a > 0 {
        if a % 10 == b % 10 {
            mine += 1;
        }
        a /= 10;
        b /= 10;
    }
    mine
}""",
    "tf-mask": """fn tf_mask(guess_vector: &[u32], guess: u32, matches: u32) -> Vec<bool> {
    guess_vector.iter().map(|&mine| check_matches(mine, guess) == matches).collect()
}""",
    "eliminate": """fn eliminate(guess_vector: &[u32], guess: u32, matches: u32) -> Vec<u32> {
    let mut mine = Vec::new();
    for (&code, stays) in guess_vector.iter().zip(tf_mask(guess_vector, guess, matches)) {
        if stays {
            mine.push(code);
        }
    }
    mine
}""",
    "play": """fn play(n: u32, d: u32, dice: &mut Dice) -> u32 {
    let mut mine = gen_vector(n, d);
    let secret = mine[dice.random_range(0..mine.len())];
    let mut round = 1;
    while round <= 8 {
        let guess = mine[dice.random_range(0..mine.len())];
        if guess == secret {
            break;
        }
        mine = eliminate(&mine, guess, check_matches(guess, secret));
        round += 1;
    }
    round
}""",
    "run-experiment": """fn run_experiment(
    boards: &[(u32, u32)], games: u32, seed: u64,
) -> Vec<Vec<u32>> {
    let mut mine = Vec::new();
    for &(n, d) in boards {
        let mut row = Vec::new();
        for game in 1..=games {
            row.push(play(n, d, &mut Dice::for_game(seed, n, d, game as u64)));
        }
        mine.push(row);
    }
    mine
}""",
    "win-percent": """fn win_percent(rounds: &[u32]) -> f64 {
    let mine = rounds.iter().filter(|&&game| game <= 8).count();
    mine as f64 / rounds.len() as f64 * 100.0
}""",
    "average-rounds": """fn average_rounds(rounds: &[u32]) -> f64 {
    let mine: u32 = rounds.iter().sum();
    mine as f64 / rounds.len() as f64
}""",
    "histogram": """fn histogram(n: u32, d: u32, rounds: &[u32]) -> Chart {
    let mut mine: Vec<(f64, f64)> = (1..=9).map(|x| (x as f64, 0.0)).collect();
    for &game in rounds {
        mine[game as usize - 1].1 += 1.0;
    }
    Chart::new(&format!("Board ({n}, {d})"), "rounds", "games").bars("", &mine)
}""",
}


def changed(exercise, right, wrong):
    assert right in RIGHT[exercise]
    return {exercise: RIGHT[exercise].replace(right, wrong)}


SEMICOLON = changed("gen-vector", "vec![0];", "vec![0]")
LOOP = changed("check-matches", "        a /= 10;\n", "        a = a.max(1);\n")
LOOP["check-matches"] = LOOP["check-matches"].replace("mine += 1", "mine = 1")
LIBRARY = {
    "gen-vector": "fn gen_vector(n: u32, d: u32) -> Vec<u32> { library::gen_vector(n, d).unwrap() }"
}
# Each kind of work, with its answers that are not right, and the marks that it should earn.
KINDS = {
    "right": ({}, 18),
    "semicolon": (SEMICOLON, 15),
    "repeats": (changed("gen-vector", "!has_digit(code, digit)", "true"), 15),
    "inverted": (changed("tf-mask", "==", "!="), 16),
    "from zero": (changed("play", "round = 1", "round = 0"), 14),
    "whole numbers": (
        changed("average-rounds", "mine as f64 / rounds.len()", "(mine / rounds.len() as u32)"),
        17,
    ),
    "unfinished": ({"play": None, "run-experiment": None, "histogram": None}, 10),
    "library": (LIBRARY, 15),
    "looping": (LOOP, 16),
    "copied": (None, 18),
    "misnamed": ({}, 18),
    "late": ({}, 18),
    "printout": (None, 0),
    "missing": (None, 0),
}


def cell_of(work, grade_id):
    return next(cell for cell in work.cells if notebook.role(cell).get("grade_id") == grade_id)


def homework(changes=None, name="mine"):
    """Every student has another `name` for a variable, so no two answers are the same code."""
    work = notebook.read(HANDOUT)
    for exercise, source in (RIGHT | (changes or {})).items():
        cell = cell_of(work, exercise)
        stub = cell.source.partition("\n")[0] + "\n    todo!()\n}"
        cell.source = re.sub(r"\bmine\b", name, source) if source else stub
    return work


def content(work):
    return json.dumps(work).encode()


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row.get("student") or row["Student"]: row for row in csv.DictReader(file)}


def write_class(folder, size):
    """Writes submissions.zip and roster.csv, and returns each student's kind of work."""
    common = ["right"] * 5 + ["semicolon", "repeats", "repeats", "from zero", "whole numbers"]
    kinds = [*KINDS, *common]
    files, students = {}, {}
    roster = [
        ["Student", "ID", "SIS Login ID", "Section", "Quiz (70)", "Homework (71)", "Final Score"],
        ["    Points Possible", "", "", "", "10.00", "18.00", "(read only)"],
    ]
    for number in range(1, size + 1):
        kind, name = kinds[(number - 1) % len(kinds)], f"{number:03}, Student"
        students[name] = kind
        roster.append([name, 1000 + number, f"s{number}", "A", "7.00", "", "70.00"])
        prefix = f"{number:03}student_{'LATE_' * (kind == 'late')}{1000 + number}_{5000 + number}"
        work = content(homework(KINDS[kind][0], f"v{number}"))
        if kind == "copied":
            files[f"{prefix}_04-homework.ipynb"] = HOMEWORK.read_bytes()
        elif kind == "misnamed":
            blank = content(homework(dict.fromkeys(RIGHT)))
            inside = {"hw/04-homework.ipynb": blank, "hw/final (1).ipynb.txt": work}
            files[f"{prefix}_hw.zip"] = zipped(inside)
        elif kind == "printout":
            files[f"{prefix}_04-homework.html"] = b"<html>fn gen_vector() {}</html>"
        elif kind != "missing":
            files[f"{prefix}_04-homework.ipynb"] = work
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "submissions.zip").write_bytes(zipped(files))
    with (folder / "roster.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(roster)
    return students


if __name__ == "__main__":
    write_class(Path(sys.argv[1]), int(sys.argv[2]))
