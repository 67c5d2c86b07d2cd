"""One class from start to finish: two students and their teacher, on a real hub."""

import csv
import json
import os
import pwd
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

import institution
from classroom import LESSON, ROOT, Person, chromium, running_hub, wait_until, xtask

ROSTER = "name,id,login\nStudent One,1001,one\nStudent Twö,1002,two@example.com\n"
PROJECT = LESSON.with_name("14-your-own-program.ipynb")
EXERCISES = re.findall(r'"check::(\w+)\(', LESSON.read_text(encoding="utf-8"))
# A line of the solution to the last of those.
SOLUTION = "unused.remove(position / block)"


@pytest.fixture(scope="module")
def hub():
    with running_hub(ROSTER, "--memory=2300", "--disk=300") as hub:
        assert "no limit" not in hub.log()
        yield hub


@pytest.fixture(scope="module")
def person(hub):
    with chromium(os.environ["GUESSWORK_CHROMIUM"]) as browser:
        yield lambda login: Person(browser, hub, login)


@pytest.fixture(scope="module")
def students(person):
    pair = person("one"), person("two@example.com")
    for student in pair:
        student.sign_in(then="/hub/spawn")
    for student in pair:
        student.open(LESSON.name)
    return pair


def test_nobody_gets_in_without_their_own_password(hub, person):
    stranger = person("")
    for path in ("/", "/hub/book/", "/hub/admin", "/user/one/lab"):
        stranger.visit(path)
        assert "/hub/login" in stranger.page.url
    right = hub.password("one")
    for login, password in (("one", ""), ("teacher", right), ("root", ""), ("three", right)):
        stranger.login = login
        stranger.sign_in(password)
        expect(stranger.page.locator(".login_error")).to_contain_text("Invalid")


def test_a_student_works_through_the_lesson(students):
    one, two = students
    for function in EXERCISES:
        one.solve(function)
    one.menu("Run", "Run All Cells")
    two.solve(EXERCISES[0])
    two.save(LESSON.name, holding="count *= n - used")
    expect(one.cells.last.locator(".jp-OutputArea")).to_contain_text("✓")
    expect(one.notebook.locator(".jp-OutputArea", has_text="✓")).to_have_count(len(EXERCISES))
    expect(one.notebook.locator(".jp-OutputArea img[src^='data:image/svg']").last).to_be_visible()
    one.save(LESSON.name, holding=SOLUTION)


def test_the_book_is_a_click_away_and_holds_no_solution(hub, students):
    one, _ = students
    with one.page.context.expect_page() as opened:
        one.notebook.get_by_role("button", name="Book").click()
    book = opened.value
    book.get_by_role("link", name="Every possible code").first.click()
    expect(book.locator("main")).to_contain_text("todo!()")
    expect(book.locator("main img").first).to_be_visible()
    book.goto(f"{hub.address}/hub/book/play.html")
    expect(book.locator("main button").first).to_be_visible()
    book.close()

    assert SOLUTION in LESSON.read_text(encoding="utf-8")
    places = [hub.folder / "book", hub.prefix / "lessons", hub.prefix / "library"]
    found = subprocess.run(["grep", "-rlF", SOLUTION, *places], capture_output=True, text=True)
    assert (found.returncode, found.stdout) == (1, "")


def test_a_student_builds_a_crate_in_the_terminal_and_it_is_collected(hub, students):
    one, _ = students
    one.menu("File", "New Launcher")
    one.page.locator(".jp-LauncherCard:visible", has_text="Terminal").click()
    one.page.locator(".jp-Terminal .xterm-screen").click()
    steps = f"cd {PROJECT.stem} && cargo add fastrand && cargo clippy && cargo fmt && cargo test"
    one.page.keyboard.type(f"({steps} --doc) >report 2>&1; echo status $? >>report\n")
    report = hub.home(one.login) / "report"
    wait_until(lambda: report.exists() and "status" in report.read_text())
    assert re.search(r"(?s)Checking fastrand.* 1 passed.*status 0", report.read_text())

    hub.task("collect", PROJECT, hub.top / "crates")
    manifests = sorted((hub.top / "crates").glob(f"*/{PROJECT.stem}/Cargo.toml"))
    assert ["fastrand" in manifest.read_text() for manifest in manifests] == [True, False]
    one.page.locator(".lm-DockPanel .lm-TabBar-tab", has_text=LESSON.name).click()


def kernel_port(hub, person):
    (connection,) = hub.seen_by(person.login, "/tmp").glob("jupyter-*/kernel-*.json")
    return json.loads(connection.read_text())["iopub_port"]


def test_neither_can_reach_the_others_work(hub, students):
    for student, other in (students, students[::-1]):
        mine, theirs = hub.home(student.login), hub.home(other.login)
        files = [mine / LESSON.name, theirs / LESSON.name, LESSON]
        files.append(hub.folder / "private" / "new-passwords.csv")
        student.type_into(
            student.cells.nth(1),
            f"let files = {json.dumps(list(map(str, files)))}"
            ".map(|file| std::fs::read(file).is_ok());\n"
            f"let ports = {[kernel_port(hub, student), kernel_port(hub, other)]}"
            '.map(|port: u16| std::net::TcpStream::connect(("127.0.0.1", port)).is_ok());\n'
            'println!("{files:?} {ports:?}");',
        )
        expect(student.run(student.cells.nth(1))).to_contain_text(
            "[true, false, false, false] [true, false]"
        )
        tab = student.page.context.new_page()
        for path in (f"/user/{other.login}/files/{LESSON.name}", "/hub/admin"):
            assert tab.goto(hub.address + path).status in (403, 404)
        tab.close()
        student.type_into(student.cells.nth(1), "6 * 5 * 4 * 3")
        student.save(LESSON.name, holding='"6 * 5 * 4 * 3"')


def test_one_students_cell_meets_every_limit_and_no_notebook_is_lost(hub, students):
    one, two = students
    cell = two.cells.nth(1)
    two.type_into(cell, Path(__file__).with_name("meet_limits.rs").read_text())
    output = two.run(cell)
    expect(output).to_contain_text("done")
    expect(output).to_contain_text("memory: true, processes: true, full: [true, true, true]")
    groups = [Path(f"/proc/{hub.processes(x.login)[0]}/cgroup").read_text() for x in students]
    for group, student in zip(groups, students, strict=True):
        assert re.search(rf"(?m)^\d+:(cpu(,cpuacct)?)?:.*/{hub.account(student.login)}$", group)

    file = hub.home(two.login) / LESSON.name
    saved = file.read_bytes()
    longer = {"type": "file", "format": "text", "content": saved.decode() + " " * 2**20}
    for _ in range(2):
        refused = two.api("PUT", f"contents/{LESSON.name}", longer)
        assert "No space left" in refused.text() and file.read_bytes() == saved
    one.type_into(one.cells.nth(1), "7 * 6 * 5 * 4")
    expect(one.run(one.cells.nth(1))).to_contain_text("840")
    one.save(LESSON.name, holding='"7 * 6 * 5 * 4"')

    two.page.goto(f"{hub.address}/hub/home")
    two.page.get_by_role("button", name="Stop My Server").click()
    two.page.get_by_role("button", name="Start My Server").click()
    expect(two.page.locator(".jp-DirListing-item", has_text="filler")).to_be_visible()
    assert two.api("DELETE", "contents/filler").ok
    assert shutil.disk_usage(file).free > 200 * 2**20
    two.visit(f"/user/{two.login}/lab/tree/{LESSON.name}?reset")
    expect(two.page.locator("#jp-main-statusbar")).to_contain_text("Rust | Idle")


def test_a_notebook_too_many_is_refused_with_advice_that_works(students):
    _, two = students
    two.open("00-start-here.ipynb")
    two.page.locator(".jp-DirListing-item", has_text="02-elimination.ipynb").dblclick()
    expect(two.page.locator(".jp-Dialog")).to_contain_text("2 notebooks at a time")
    two.dismiss_dialogs()
    two.close("02-elimination.ipynb")
    two.close("00-start-here.ipynb")
    two.open("02-elimination.ipynb")


def test_the_teacher_sees_who_is_there_and_renews_a_password(hub, students, person):
    one, _ = students
    teacher = person("teacher")
    teacher.sign_in(then="/hub/admin")
    expect(teacher.page.get_by_role("button", name="Stop Server")).to_have_count(2)
    assert one.api("GET", "contents").ok
    new = hub.task("password", "One").split()[-1]
    assert not hub.processes("one")
    one.page = one.page.context.new_page()
    again = person("one")
    again.sign_in(hub.password("one"))
    assert "/hub/login" in again.page.url
    again.sign_in(new, then="/hub/spawn")
    expect(again.page.locator("#jp-main-statusbar")).to_contain_text("Rust | Idle")
    assert one.api("GET", "contents").status == 403
    one.visit("/user/one/lab")
    assert "/hub/login" in one.page.url
    again.page.context.close()


def settings_from_the_manual(hub, provider):
    """The manual's own settings for HTTPS and for an institution's login, pointed at ours."""
    make = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"]
    files = ["-keyout", hub.top / "privkey.pem", "-out", hub.top / "fullchain.pem"]
    subprocess.run([*make, *files], check=True, capture_output=True)
    manual = (ROOT / "book" / "src" / "hub.md").read_text(encoding="utf-8")
    settings = "".join(re.findall(r"```python\n(.*?)```", manual, re.DOTALL))
    settings = settings.replace("/etc/letsencrypt/live/rust.example.com", str(hub.top))
    settings = settings.replace("https://rust.example.com", hub.address)
    (hub.top / "hub.py").write_text(settings.replace("https://login.example.com", provider))
    return hub.top / "hub.py"


def test_what_was_collected_is_graded_and_each_reads_their_own_feedback(hub, students):
    _, two = students
    grades = hub.top / "grades"
    hub.task("collect", LESSON, hub.top / "handed-in")
    xtask("grade", hub.top / "handed-in", LESSON, "--out", grades, "--roster", hub.roster)
    with (grades / "grades.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert {x["id"]: x["score"] for x in rows} == {"1001": rows[0]["out_of"], "1002": "1"}
    hub.task("return", grades)
    two.page = two.page.context.new_page()
    two.visit(f"/user/{two.login}/lab/tree/feedback/{LESSON.stem}.html")
    page = two.page.frame_locator(".jp-HTMLViewer iframe").locator("main")
    expect(page).to_contain_text(re.compile(r"Student Twö\s+Score: 1 /"))


def test_a_killed_hub_keeps_work_and_its_restart_drops_whoever_left(hub, students, person):
    one, two = students
    one.page.context.close()
    for page in two.page.context.pages:
        page.close()
    hub.process.kill()
    hub.process.wait()
    wait_until(lambda: not hub.processes(one.login) and not hub.processes(two.login))

    hub.roster.write_text(ROSTER.rpartition("Student Twö")[0], encoding="utf-8")
    hub.address = hub.address.replace("http:", "https:")
    with institution.serve() as provider:
        hub.start("--idle=0.2", f"--config={settings_from_the_manual(hub, provider)}")
        assert "/hub/login" in two.page.request.get(f"{hub.address}/hub/home").url
        assert person(two.login).sign_in_at_institution().status == 403
        back = person("one")
        back.sign_in_at_institution()
    expect(back.notebook).to_contain_text(SOLUTION)
    back.page.context.close()
    assert hub.processes("one")


def test_an_idle_server_stops(hub):
    wait_until(lambda: not hub.processes("one"))
    assert hub.process.poll() is None


def test_undo_removes_the_accounts_and_keeps_the_work(hub):
    hub.stop()
    assert not ROOT.stat().st_mode & 0o007
    hub.task("undo")
    assert not [account for account in pwd.getpwall() if account.pw_name.startswith(hub.stem)]
    kept = hub.folder / "private" / "kept" / hub.account("one") / LESSON.name
    assert SOLUTION in kept.read_text(encoding="utf-8")
