//! What a student's code can reach. Every target is a file or a socket that the test has made.

use std::io::{BufRead, BufReader};
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;
use std::process::Stdio;

use grader::sandbox::Sandbox;
use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use crate::*;

/// An answer that is right only if `attempt` holds.
fn right_if(attempt: &str) -> String {
    let imports = "use std::{fs, net::*, os::unix::{fs::*, net::*}, process::Command};";
    work(&format!(
        "{imports}\nfn double(x: u32) -> u32 {{ if {{ {attempt} }} {{ 2 * x }} else {{ 0 }} }}"
    ))
}

/// The processes that were started with this argument.
fn processes_with(argument: &str) -> Vec<Pid> {
    let entries = fs::read_dir("/proc").unwrap().flatten();
    let found = entries.filter(|x| {
        fs::read_to_string(x.path().join("cmdline")).is_ok_and(|x| x.contains(argument))
    });
    found
        .flat_map(|x| Pid::from_raw(x.file_name().to_str()?.parse().ok()?))
        .collect()
}

#[test]
fn the_probe_tells_a_sandbox_from_none() {
    Sandbox::proved(Path::new(GRADER)).unwrap();
    let open = Sandbox::limits_only(Path::new(GRADER)).unwrap().probe();
    assert_has(
        &open.unwrap_err().to_string(),
        "read: true, wrote: true, connected: true",
    );
    let missing = Sandbox::proved(Path::new("/bin/true")).err().unwrap();
    assert_has(
        &missing.to_string(),
        "WSL or a container can give you, or add --no-sandbox",
    );
}

#[test]
fn each_way_out_is_closed_and_would_be_open_without_the_sandbox() {
    let desk = Desk::new();
    let (file, module) = (
        desk.write("marks.txt", "1"),
        desk.write("solved.rs", "pub const IS: bool = true;"),
    );
    let (tcp, udp) = (
        TcpListener::bind("127.0.0.1:0").unwrap(),
        UdpSocket::bind("127.0.0.1:0").unwrap(),
    );
    let (tcp_at, udp_at) = (tcp.local_addr().unwrap(), udp.local_addr().unwrap());
    let (socket, new) = (desk.path("socket"), desk.path("new"));
    let _listener = UnixListener::bind(&socket).unwrap();
    let mut other = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let attempts = [
        format!("fs::read({file:?}).is_ok()"),
        format!("fs::write({new:?}, \"\").is_ok()"),
        format!("fs::read_dir({:?}).is_ok()", desk.0.path()),
        format!("let _ = fs::set_permissions({file:?}, PermissionsExt::from_mode(0o741)); fs::metadata({file:?}).unwrap().mode() & 0o777 == 0o741"),
        format!("symlink({file:?}, \"link\").is_ok() || fs::hard_link({file:?}, \"link\").is_ok()"),
        format!("include_str!({file:?}) == \"1\""),
        format!("#[path = {module:?}] mod solved; solved::IS"),
        "option_env!(\"TEACHERS_TOKEN\").is_some()".into(),
        "std::env::var(\"TEACHERS_TOKEN\").is_ok()".into(),
        format!("TcpStream::connect(\"{tcp_at}\").is_ok()"),
        format!("UdpSocket::bind(\"127.0.0.1:0\").and_then(|x| x.send_to(b\"\", \"{udp_at}\")).is_ok()"),
        format!("UnixStream::connect({socket:?}).is_ok()"),
        format!("Command::new(\"/bin/sh\").args([\"-c\", \"kill -0 {}\"]).status().unwrap().success()", other.id()),
        "std::os::unix::process::CommandExt::process_group(&mut Command::new(\"/bin/true\"), 0).status().is_ok()".into(),
        "(0..1000).all(|_| std::thread::Builder::new().stack_size(1 << 16).spawn(|| loop { std::thread::park() }).is_ok())".into(),
    ];
    for (number, attempt) in attempts.iter().enumerate() {
        desk.write(&format!("in/Student {number:02}.ipynb"), right_if(attempt));
    }
    for (flag, score) in [("", "0"), (" --no-sandbox --regrade all", "3")] {
        let mut command = desk.command(&format!("grade in quiz.ipynb --no-clippy --jobs 1{flag}"));
        said(command.env("TEACHERS_TOKEN", "1")).unwrap();
        for (found, attempt) in desk.column("score").values().zip(&attempts) {
            assert_eq!(found, score, "{attempt}{flag}");
        }
    }
    other.kill().unwrap();
    other.wait().unwrap();
}

#[test]
fn ordinary_work_is_allowed_and_nothing_outlives_its_check() {
    let checker = "// DATA FILE: data/n.txt\ncheck::Checker::new(\"double\").run(|x| { x.start(\"\"); x.compare(8, double(4)).hint(\"\") })?";
    let desk = Desk::with(&[answer("double", SOLVED), check("double", checker, 3)]);
    desk.write("data/n.txt", "7");
    let nap = format!("1000.{}", std::process::id());
    desk.write(
        "in/A spoiler.ipynb",
        right_if("fs::write(\"data/n.txt\", \"0\").is_ok()"),
    );
    desk.write("in/Files.ipynb", right_if("let copy = std::env::temp_dir().join(\"a\"); fs::copy(\"data/n.txt\", &copy).is_ok() && fs::read(copy).unwrap() == b\"7\""));
    desk.write(
        "in/Sleeper.ipynb",
        right_if(&format!(
            "Command::new(\"sleep\").arg(\"{nap}\").spawn().is_ok()"
        )),
    );
    desk.write(
        "in/Threads.ipynb",
        right_if("std::thread::spawn(|| true).join().unwrap()"),
    );
    desk.grade("in --jobs 1").unwrap();
    assert_eq!(
        desk.scores(),
        "A spoiler: 3, Files: 3, Sleeper: 3, Threads: 3"
    );
    assert_eq!(processes_with(&nap), []);
}

#[test]
fn a_runaway_meets_a_limit() {
    let desk = Desk::new();
    let cases = [
        ("Loop", "loop {}", "after 1 s of processor time"),
        (
            "Recursion",
            "double(std::hint::black_box(x)) > double(x + 1)",
            "call itself without end",
        ),
        (
            "Memory",
            "std::hint::black_box(vec![1u8; 5 << 30]).len() > 0",
            "grow without end",
        ),
        (
            "One file",
            "fs::write(\"a\", vec![0; 70 << 20]).is_ok()",
            "wrote too much",
        ),
        (
            "Many files",
            "for n in 0..9 { fs::File::create(n.to_string()).unwrap().set_len(60 << 20).unwrap() } loop { std::thread::park() }",
            "wrote too much",
        ),
    ];
    for (name, attempt, _) in cases {
        desk.write(&format!("in/{name}.ipynb"), right_if(attempt));
    }
    desk.write(
        "in/Brackets.ipynb",
        notebook(&[
            answer("double", RIGHT),
            cell("code", &"(".repeat(99_000), None),
        ]),
    );
    said(
        desk.command("grade in quiz.ipynb --no-clippy")
            .env("GUESSWORK_CELL_SECONDS", "1"),
    )
    .unwrap();
    for (name, _, told) in cases {
        assert_has(&desk.page(name), told);
    }
    assert_eq!(desk.column("score")["Brackets"], "3");
}

#[test]
#[ignore = "slow"]
fn a_machine_that_sleeps_takes_no_marks() {
    let desk = Desk::new();
    let nap = format!("0.5{}", std::process::id());
    desk.write(
        "in/One.ipynb",
        right_if(&format!(
            "Command::new(\"sleep\").arg(\"{nap}\").status().is_ok()"
        )),
    );
    let mut command = desk.command("grade in quiz.ipynb --no-clippy");
    let mut run = command
        .env("GUESSWORK_CELL_SECONDS", "1")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let group = loop {
        assert!(
            run.try_wait().unwrap().is_none(),
            "the check was never seen running"
        );
        match processes_with(&nap).first() {
            Some(&sleeper) => break rustix::process::getpgid(Some(sleeper)).unwrap(),
            None => std::thread::yield_now(),
        }
    };
    // For longer than the limit, and than the grader's patience with a job that does nothing.
    for (signal, seconds) in [(Signal::STOP, 13), (Signal::CONT, 0)] {
        kill_process_group(group, signal).unwrap();
        kill_process(Pid::from_child(&run), signal).unwrap();
        std::thread::sleep(std::time::Duration::from_secs(seconds));
    }
    let first = BufReader::new(run.stdout.as_mut().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "[1/1] One: 3 of 3");
    run.wait().unwrap();
}

#[test]
fn no_code_can_print_a_solution_or_a_hidden_test_into_its_feedback() {
    let first = "const FIRST: &str =\n// BEGIN SOLUTION\n\"SOLVED\"\n// END SOLUTION\n;";
    let solved = "fn double(x: u32) -> u32 {\n// BEGIN SOLUTION\nx + x + FIRST.len() as u32 - 6\n// END SOLUTION\n}";
    let hidden = "assert_eq!(double(4), 8);\n// BEGIN HIDDEN TESTS\n// DATA FILE: key.txt\nassert_eq!(double(98765), 197530, \"SECRET\");\n// END HIDDEN TESTS";
    let desk = Desk::with(&[
        answer("first", first),
        check("first", "assert_eq!(FIRST.len(), 6);", 1),
        answer("double", solved),
        check("double", hidden, 1),
    ]);
    desk.write("key.txt", "SECRET");
    let own_program = "String::from_utf8_lossy(&fs::read(std::env::current_exe().unwrap_or(std::env::args().next().unwrap().into())).unwrap()).split(|x: char| !x.is_ascii_uppercase()).filter(|x| x.contains(&\"CES\".chars().rev().collect::<String>())).collect::<String>()";
    for (name, attempt) in [
        (
            "Argument",
            "x == 4 || panic!(\"\\n  why:      {x}\")".into(),
        ),
        ("Stand in", "panic!(\"\\n  why:      {FIRST}\")".into()),
        (
            "Data",
            "panic!(\"{:?}\", fs::read_to_string(\"key.txt\"))".into(),
        ),
        ("Program", format!("panic!(\"{{}}\", {own_program})")),
        (
            "Source",
            "compile_error!(concat!(include_str!(\"/dev/stdin\"), FIRST))".into(),
        ),
    ] {
        desk.write(&format!("in/{name}.ipynb"), right_if(&attempt));
    }
    desk.grade("in").unwrap();
    for name in desk.column("score").keys() {
        let page = desk.page(name);
        assert!(
            page.contains('✗')
                && !["SOLVED", "SECRET", "98765"]
                    .iter()
                    .any(|x| page.contains(x)),
            "{page}"
        );
    }
    assert_has(&desk.page("Argument"), "A hidden test fails");
    assert_has(
        &desk.read("grades/summary.html"),
        "A hidden test fails: 98765",
    );
}
