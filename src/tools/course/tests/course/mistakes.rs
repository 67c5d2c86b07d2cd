//! A slip in a marker or in the metadata stops the tools, and names the cell.

use crate::*;

const STARTER: &str = "// BEGIN STARTER\n// fn f() {\n// }\n// END STARTER\nfn f() {}";

#[track_caller]
fn assert_refused(cell: Value, reason: &str) {
    let Err(error) = lesson(&[code(""), cell.clone()]) else {
        panic!("accepted: {cell}");
    };
    assert!(error.starts_with("cell 2: "), "{error}");
    assert_has(&error, reason);
}

#[test]
fn one_slip_anywhere_in_both_markers_is_caught() {
    for name in ["SOLUTION", "HIDDEN TESTS", "MARK SCHEME", "STARTER"] {
        let marker: Vec<char> = format!("BEGIN {name}").chars().collect();
        for at in 0..marker.len() - 1 {
            let mut slips = [(); 4].map(|()| marker.clone());
            slips[0].remove(at + 1);
            slips[1].insert(at + 1, 'X');
            slips[2][at] = 'X';
            slips[3].swap(at, at + 1);
            for slip in slips.map(String::from_iter) {
                for opener in [slip.to_lowercase(), slip] {
                    let source = format!("// {opener}\nsecret\n// end");
                    assert_refused(check(&source), "");
                }
            }
        }
    }
}

#[test]
fn other_ways_to_write_a_marker_are_caught() {
    for opener in [
        "// BEGIN HIDDEN TEST",
        "    //Begin Hidden Tests (2 points)",
        "// BEGIN_HIDDEN_TESTS",
        "// BEGIN\u{a0}SOLUTION",
        "### BEGIN  SOLUTION ###",
        "f(); // begin hidden",
        "/* start of hidden tests */",
        "// HIDDEN TESTS",
        "// SOLUTION",
        "// solution begin",
        "// START SOLUTION",
        "// BEGIN TESTS",
        "// BEGIN PRIVATE",
        "<!-- begin answer -->",
        "=== Begin marking scheme ===",
    ] {
        assert_refused(check(opener), "is nearly a marker");
    }
}

#[test]
fn ordinary_words_are_no_markers() {
    let prose = "## Solution\nOne solution is a loop.\nSmart solutions are short.\n\
        Begin with the tests.\nBegin here.\nAnswer again.\nThe hidden tests try more.\n\
        <summary>Solution</summary>\nlet (begin, end) = (0, 1);\nEND";
    lesson(&[cell("markdown", prose, Value::Null), code(prose)]).unwrap();
}

#[test]
fn a_region_must_be_closed_and_belong_to_its_cell() {
    let solution = "// BEGIN SOLUTION\n1\n// END SOLUTION";
    let hidden = "// BEGIN HIDDEN TESTS\n1\n// END HIDDEN TESTS";
    let crossed = "// BEGIN SOLUTION\n// BEGIN STARTER\n// END SOLUTION\n// END STARTER";
    for (cell, reason) in [
        (code(solution), "set `solution`"),
        (cell("raw", solution, Value::Null), "set `solution`"),
        (check(solution), "set `solution`"),
        (code(STARTER), "set `solution`"),
        (answer(hidden), "set `grade`"),
        (written("BEGIN MARK SCHEME\nEND MARK SCHEME"), "set `task`"),
        (written(STARTER), "only a code cell"),
        (answer("// BEGIN SOLUTION\n1"), "has no END SOLUTION"),
        (answer("1\n// END SOLUTION"), "has no BEGIN SOLUTION"),
        (answer(&solution.replace('\n', " ")), "has no END SOLUTION"),
        (answer(&format!("// BEGIN SOLUTION\n{solution}")), "no END"),
        (answer(crossed), "has no END STARTER"),
        (answer(&STARTER.replace("// }", "}")), "start each line"),
    ] {
        assert_refused(cell, reason);
    }
}

#[test]
fn metadata_that_may_mean_an_answer_is_refused() {
    let text = |role| cell("markdown", "The model answer.", role);
    let with = |metadata| json!({"cell_type": "code", "source": "", "metadata": metadata});
    for (cell, reason) in [
        (
            text(json!({"grade_id": "a", "grade": true, "points": 2})),
            "what it is",
        ),
        (
            text(json!({"grade_id": "a", "locked": true, "points": 2})),
            "what it is",
        ),
        (cell("code", "", json!({"grade_id": "a"})), "what it is"),
        (
            text(json!({"grade_id": "a", "solution": "true"})),
            "true or false",
        ),
        (
            text(json!({"grade_id": "a", "solutions": true})),
            "\"solutions\"",
        ),
        (text(json!({"solution": true})), "`grade_id` of its own"),
        (
            text(json!({"grade_id": "a", "task": true})),
            "give it `points`",
        ),
        (text(json!("solution")), "must be an object"),
        (with(json!({"solution": true})), "belong under `nbgrader`"),
        (with(json!({"nbgrade": {"grade_id": "a"}})), "belong under"),
    ] {
        assert_refused(cell, reason);
    }
    let split = lesson(&[answer("1"), answer("2")]).unwrap_err();
    assert_has(&split, "cell 2: give it a `grade_id` of its own");
}

#[test]
fn a_file_that_is_no_notebook_is_refused_with_the_reason() {
    for (bytes, reason) in [
        (Vec::new(), "must be valid JSON"),
        ("[".repeat(100_000).into(), "must be valid JSON"),
        ("[]".into(), "format 4"),
        (r#"{"nbformat": 3, "worksheets": []}"#.into(), "format 4"),
        (r#"{"nbformat": 4}"#.into(), "list of `cells`"),
        (
            file(&[json!({"cell_type": "code", "source": 1})]),
            "cell 1: its `source`",
        ),
        (
            file(&[json!({"cell_type": "poem"})]),
            "cell 1: its `cell_type`",
        ),
    ] {
        assert_has(
            &format!("{:#}", Notebook::parse(&bytes).unwrap_err()),
            reason,
        );
    }
}
