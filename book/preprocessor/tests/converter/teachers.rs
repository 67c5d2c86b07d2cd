//! Notebooks as teachers write them in Jupyter, and books as they set them up.

use crate::*;
use std::io::Write;
use std::process::{Command, Stdio};

#[test]
fn a_picture_in_a_file_or_an_attachment_is_embedded() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a die.png"), "die").unwrap();
    for source in [
        "![](a%20die.png)",
        "![](<a die.png>)",
        "![a die][1]\n\n[1]: ./a%20die.png",
        "<img width=50 src='a die.png'>",
        "A die: <img src=\"attachment:d.png\">",
        "<center>\n<img alt=\"a die\"\n  src=attachment:d.png>\n</center>",
    ] {
        let mut cell = markdown(source);
        cell["attachments"] = json!({"d.png": {"image/png": "ZGll"}});
        let lesson = convert(folder.path(), &notebook(&[cell]));
        assert_has(
            &to_html(&lesson.unwrap().markdown),
            "data:image/png;base64,ZGll",
        );
    }
}

#[test]
fn a_picture_that_cannot_be_had_is_named() {
    for (source, reason) in [
        (
            "![](die.png)",
            "cell 2: cannot read the picture \"die.png\"",
        ),
        (
            "<img src=\"attachment:die.png\">",
            "\"die.png\" is not attached",
        ),
        ("![](../marks.png)", "must lie in the notebook's folder"),
        ("![](Cargo.toml)", "must be a PNG"),
    ] {
        assert_has(&refusal(&notebook(&[markdown(source)])), reason);
    }
}

#[test]
fn maths_as_jupyter_takes_it_is_typeset() {
    for (source, part) in [
        (
            "$$\na\n- b\n=\n\nc % a remark\n$$",
            "<mo>=</mo><mi>c</mi></math>",
        ),
        (
            "So $ x^2 $ and $y$ or $z$.",
            "</msup></math> and <math><mi>y</mi></math> or <math>",
        ),
        (
            "\\begin{align}\na &= b \\\\\nc &= d \\tag{7}\n\\end{align}",
            "<mtable",
        ),
        (
            "$$\\boxed{\\frac{a}{b}} + c$$",
            "border:1px solid;padding:0.25em;\"><mfrac>",
        ),
        ("$$a = b \\tag{2a}$$", "(2a)</mtext>"),
    ] {
        let html = page(&[markdown(source)]);
        assert_has(&html, part);
        assert!(!html.contains(['$', '\\']), "{html}");
    }
    let plain = "`$ ls $` and \\$ 5 or \\$ 6\n\n```\n$$\n\n$$\n```\n";
    assert_eq!(PAGE.rewrite(plain).unwrap(), plain);
    assert!(!refusal(&notebook(&[markdown("$\\nonsense$")])).contains("dollar"));
}

#[test]
fn an_older_mdbook_is_told_the_version_that_is_needed() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_guesswork-preprocessor"));
    let mut child = command
        .stdin(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let input = json!([{"mdbook_version": "0.4.52"}, {"sections": []}]);
    write!(child.stdin.take().unwrap(), "{input}").unwrap();
    let said = child.wait_with_output().unwrap().stderr;
    assert_has(
        &String::from_utf8_lossy(&said),
        "needs mdBook 0.5, not 0.4.52",
    );
}
