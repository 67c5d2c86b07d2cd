"""`cargo xtask grade`: marks what is new or changed, and writes the reports."""

import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from tools import CourseError, announce, course, notebook
from tools.grading import (
    gradebook,
    handins,
    library,
    marking,
    overrides,
    processes,
    records,
    reports,
    results,
    roster,
    stages,
    tables,
    variants,
)
from tools.grading.handins import Notebook
from tools.grading.jobs import Job
from tools.grading.lesson import Lesson, read_solved
from tools.grading.records import Scheme
from tools.grading.roster import Roster, Sender


@dataclass(frozen=True)
class Options:
    roster: Path | None = None
    jobs: int = 1
    column: str = ""
    seed: str = ""
    due: datetime | None = None
    regrade: Sequence[str] = ()


def grade_all(
    submissions: Path, out: Path, lessons: Sequence[Path], options: Options | None = None
) -> None:
    if out.resolve() == submissions.resolve():
        raise CourseError(f"{out} holds the submissions: give --out another folder")
    try:
        (out / records.FOLDER).mkdir(parents=True, exist_ok=True)
        lock = FileLock(out / records.FOLDER / "lock").acquire(blocking=False)
    except Timeout as error:
        raise CourseError(f"another run is marking into {out}: let it finish") from error
    except OSError as error:
        raise CourseError(f"cannot write to {out}: {error.strerror}") from error
    try:
        with lock, _stopping_children():
            _Run(submissions, out, lessons, options or Options()).perform()
    finally:
        processes.resume()


class _Run:
    def __init__(self, source: Path, out: Path, paths: Sequence[Path], options: Options) -> None:
        self._source, self._out, self._options = source, out, options
        self._store = records.Store(out)
        self._roster = self._read_roster()
        named = {path.stem: Lesson(path, read_solved(path)) for path in paths}
        if len(named) < len(paths):
            raise CourseError("two of the lessons have the same file name: give each once")
        known = {path.stem: Lesson(path, notebook.read(path)) for path in course.lessons()} | named

        ours = [path.resolve() for path in (out, *paths, options.roster) if path]
        self._hand_ins = handins.collect(source, self._roster, known, ours, options.due)
        if not self._hand_ins:
            raise CourseError(f"{source} holds no submissions: give it a folder for each student")
        self._sorted = {
            name: handins.sort(each, known, named) for name, each in self._hand_ins.items()
        }
        answered = {stem for found in self._sorted.values() for stem in found}
        self._lessons = named or {stem: known[stem] for stem in known if stem in answered}
        if not self._lessons:
            raise CourseError(
                f"no file in {source} answers a lesson of the course: say which lesson to mark, "
                "such as notebooks/04-homework.ipynb"
            )
        if not any(lesson.questions for lesson in self._lessons.values()):
            raise CourseError("there is nothing to mark: the lessons have no check cells")
        if options.column and (len(self._lessons) > 1 or not self._roster):
            raise CourseError("--column needs a roster, and one lesson at a time")
        if not self._store.schemes and (out / "grades.csv").exists():
            self._store.adopt(out / "grades.csv", {s: each.questions for s, each in known.items()})

    def perform(self) -> None:
        for lesson in self._lessons.values():
            self._update_scheme(lesson)
        self._overrides = overrides.read(self._out, self._store.schemes, self._find)
        jobs = self._plan()
        if jobs:
            announce("Grading runs the students' code, with all your rights on this computer")
        else:
            announce("No work is new or changed")
        for stem in self._lessons:
            self._prove([job for job in jobs if job.lesson.stem == stem])
        self._store.save_schemes()
        if self._options.roster:
            self._store.write("roster.csv", self._options.roster.read_bytes())
        for job in jobs:
            job.earlier, before = job.waiting(), job.earlier
            self._store.save(job.earlier, before)
        try:
            failed = self._mark(jobs)
        finally:
            with _delaying_ctrl_c():
                remarks = reports.write_all(self._out, self._store, self._rows(), self._roster)
            print(f"The results are in {self._out}: start with summary.html")
            for remark in remarks:
                print(tables.printable(remark))
        if failed:
            raise CourseError(f"not marked, as the notes say: {tables.listed(failed)}")

    def _read_roster(self) -> Roster | None:
        """The output folder keeps the roster, so that a late student's run needs none."""
        if self._options.roster:
            return roster.read(self._options.roster)
        kept = self._store.read("roster.csv")
        return roster.parse(kept, "of the last run") if kept else None

    def _update_scheme(self, lesson: Lesson) -> None:
        schemes = self._store.schemes
        scheme = schemes.setdefault(lesson.stem, Scheme([]))
        scheme.questions, scheme.edition = lesson.questions, lesson.fingerprint
        scheme.seed = self._options.seed or scheme.seed
        if not self._roster:
            return
        headings = self._roster.table.rows[0]
        if self._options.roster:
            # Moodle has a worksheet for each assignment, and a column of the same name in each.
            for stem, other in schemes.items():
                if stem not in self._lessons and other.column not in {stem, *headings} - {"Grade"}:
                    other.column = ""
        if self._options.column or scheme.column not in headings:
            taken = [other.column for other in schemes.values() if other is not scheme]
            wanted = self._options.column
            scheme.column = gradebook.choose_column(self._roster, lesson.stem, wanted, taken)

    def _find(self, given: str) -> str | None:
        """The student whom the teacher means by a name or an id."""
        senders = [record.sender for record in self._store.records]
        senders += [hand_in.sender for hand_in in self._hand_ins.values()]
        names = {handins.name_of(s, self._roster) for s in senders if given in (str(s), s.id)}
        names |= {given} & {handins.name_of(sender, self._roster) for sender in senders}
        student = self._roster.find(Sender(given)) if self._roster else None
        return student.name if student else names.pop() if len(names) == 1 else None

    def _plan(self) -> list[Job]:
        forced = {self._find(given): given for given in self._options.regrade}
        for name, given in forced.items():
            if name not in self._hand_ins:
                raise CourseError(f"--regrade: {self._source} holds no work of {given!r}")
        known, jobs = results.latest(self._store, self._roster), []
        listed = (
            {student.name: student for student in self._roster.students} if self._roster else {}
        )
        for stem, common in self._lessons.items():
            own = variants.lessons(common, self._roster, self._store.schemes[stem].seed)
            for name, hand_in in self._hand_ins.items():
                lesson = own.get(name, common)
                job = Job(
                    name,
                    hand_in,
                    self._sorted[name],
                    lesson,
                    listed.get(name),
                    self._lessons.keys(),
                    known.get((name, stem)),
                    str(self._source.resolve()),
                )
                if job.is_handed_in() and (name in forced or job.is_new()):
                    jobs.append(job)
                elif (record := job.without_marking()) != job.earlier:
                    self._store.save(record, job.earlier)
        works = [(job.lesson, work) for job in jobs for work in job.works]
        variants.check_seed([(each, w.cells) for each, w in works if isinstance(w, Notebook)])
        return jobs

    def _prove(self, jobs: list[Job]) -> None:
        """Runs the teacher's solution, unless it has already passed by the same standard."""
        job = next((job for job in jobs if not variants.is_template(job.lesson.solved)), None)
        if job:
            scheme = self._store.schemes[job.lesson.stem]
            if not job.lesson.stages:
                library.build(job.lesson)
            if scheme.proved != job.standard:
                announce(f"Trying the solution of {job.lesson.name}")
                if job.lesson.stages:
                    stages.prove(job.lesson)
                else:
                    scheme.need_kernel = marking.prove(job.lesson)
                scheme.proved = job.standard

    def _mark(self, jobs: list[Job]) -> list[str]:
        """Returns the students whose work could not be marked."""
        failed = []
        with ThreadPoolExecutor(self._options.jobs) as pool, _stopping_children():
            schemes = self._store.schemes
            started = {pool.submit(job.perform, schemes[job.lesson.stem]): job for job in jobs}
            for number, future in enumerate(as_completed(started), start=1):
                job, record = started[future], future.result()
                with _delaying_ctrl_c():
                    self._store.save(record, job.earlier)
                    rows = self._rows()
                    reports.write_grades(self._out, self._store, rows, self._roster)
                row = next(row for row in rows if row.name == job.name)
                result = row.results[record.lesson]
                score = f"{job.name}: {result.score:g} of {result.out_of:g}"
                if result.is_waiting:
                    score = job.name
                    failed.append(job.name)
                line = "; ".join([score, *results.notes(result, "")])
                print(f"[{number}/{len(jobs)}] {tables.printable(line)}", flush=True)
        return failed

    def _rows(self) -> list[results.Row]:
        return results.rows(self._store, self._roster, self._overrides)


@contextmanager
def _stopping_children() -> Iterator[None]:
    """Compilers and students' programs don't hear Ctrl-C, so they are ended here."""
    try:
        yield
    except BaseException:
        processes.stop()
        raise


@contextmanager
def _delaying_ctrl_c() -> Iterator[None]:
    """Puts off a Ctrl-C until the files are written."""
    heard = []
    handler = signal.signal(signal.SIGINT, lambda *_: heard.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
    if heard:
        raise KeyboardInterrupt
