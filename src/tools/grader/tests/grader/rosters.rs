//! A roster as people save it gives the clean file's class, or a message that names the cause.

use grader::roster::Roster;

use crate::assert_has;

fn class(text: &str) -> Result<String, String> {
    let roster = Roster::parse(text.as_bytes(), "").map_err(|x| format!("{x:#}"))?;
    let students = roster.students.iter();
    Ok(Vec::from_iter(students.map(|x| format!("{} {}", x.name, x.clean_id()))).join(", "))
}

#[test]
fn the_class_is_found() {
    for text in [
        "One,1001\nTwo,1002",
        "Rust, autumn\n\nname,id\nOne,1001\nTwo,1002",
        "```\nname,id\n---,---\nOne,1001\nTwo,1002\n```",
        "Class list\nID;Name\n1001.0;One\n1002,0;Two\n;\n",
        "Student,,\nName,Student ID,Remarks\nOne,1001,a; b\nTwo,1002",
        "Identifier,Full name,ID number,Grade\nParticipant 7,One,1001,\nParticipant 8,Two,1002,",
    ] {
        assert_eq!(class(text).unwrap(), "One 1001, Two 1002", "{text}");
    }
    let roster = Roster::parse(b"name,id\nOne,1002.0", "").unwrap();
    assert_eq!(roster.find("1002", "").unwrap().name, "One");
}

#[test]
fn a_doubt_is_named() {
    for (text, cause) in [
        ("Class list\nOne,1001\nTwo,1002", "head one column `name`"),
        ("name,id\nOne,1.23E+11", "has rounded the id"),
        ("name,id\nOne,7\nTwo,007", "lists 007 twice"),
        (
            "Identifier,Full name,Grade,Scale\nParticipant 7,One,,\"Poor\nGood\"",
            "graded on a scale",
        ),
        (
            "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)\n\
             Teilnehmer/in7,One,Keine Abgabe,,\"100,00\",-",
            "in another language",
        ),
    ] {
        assert_has(&class(text).unwrap_err(), cause);
    }
}
