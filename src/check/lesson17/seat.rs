//! The checker of the guard that keeps a list of the players at their seats.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use crate::Result;
use crate::check::harness::{Cases, Checker, Passed};

type Hall = Arc<Mutex<Vec<String>>>;

/// Checks that `take(name, hall)` adds the name to the list, until what it returns is dropped.
///
/// ```
/// let verdict = guesswork::check::tournament::seat(|name, hall| {
///     hall.lock().unwrap().push(name.to_string());
/// });
/// assert!(verdict.unwrap_err().to_string().contains("Drop"));
/// ```
pub fn seat<S: 'static>(take: fn(&str, &Hall) -> S) -> Result<Passed> {
    // Who takes a seat, and the places of the seats that are then dropped.
    const VISITS: [(&[&str], &[usize]); 6] = [
        (&["Ant"], &[0]),
        (&["Bee", "Ant"], &[0, 1]),
        (&["Bee", "Ant"], &[1, 0]),
        (&["Dog", "Émeu", "Ant", "Cat", "Bee"], &[1, 4, 0, 2, 3]),
        (&["Ant", "Bee", "Ant", "Cat", "Ant"], &[4, 0, 1, 2, 3]),
        (&["Anteater", "ant", "An", "Ant"], &[3, 2, 1, 0]),
    ];
    Checker::new("Seat").run(move |cases| {
        let listed = |hall: &Hall| {
            hall.lock()
                .unwrap_or_else(|poisoned| poisoned.into_inner())
                .clone()
        };
        for (names, leavers) in VISITS {
            let (hall, mut right, mut seats) = (Hall::default(), Vec::new(), Vec::new());
            for name in names {
                cases.start(format!(
                    "Seat::take({name:?}, …) when the list is {right:?}"
                ));
                seats.push(Some(take(name, &hall)));
                right.push(name.to_string());
                cases.compare(right.clone(), listed(&hall)).hint(
                    "`take` adds the name to the end of the list, even if it is there already.",
                )?;
            }
            for &place in leavers {
                let (name, before) = (names[place], right.clone());
                cases.start(format!(
                    "dropping the seat of {name:?} when the list is {before:?}"
                ));
                seats[place] = None;
                right.remove(right.iter().take_while(|other| *other != name).count());
                cases
                    .compare(right.clone(), listed(&hall))
                    .misconception(
                        before,
                        "The list is as it was. Implement `Drop` for `Seat`, and let the seat \
                         share the list, not a copy of it.",
                    )
                    .misconception_if(|got| got.len() < right.len(), "Remove just one name.")
                    .hint(
                        "Remove the first name that equals the seat's, and keep the others in \
                         their order.",
                    )?;
            }
        }
        cases.start("dropping a seat while another thread has locked the list");
        let hall = Hall::default();
        let (seat, (locked, wait)) = (take("Ant", &hall), mpsc::channel());
        thread::scope(|scope| {
            scope.spawn(|| {
                let _guard = hall.lock();
                let _ = locked.send(());
                thread::sleep(Duration::from_secs(1));
            });
            let _ = wait.recv();
            drop(seat);
        });
        cases
            .compare(Vec::new(), listed(&hall))
            .hint("Wait for your turn, with `lock`.")?;
        // On one core, a single try may never switch threads at the wrong moment.
        (0..10).try_for_each(|_| crowd(cases, take))?;
        cases.start("a player who takes a seat and panics");
        let hall = Hall::default();
        let _ = panic::catch_unwind(AssertUnwindSafe(|| {
            let _seat = take("Ant", &hall);
            panic::resume_unwind(Box::new(()))
        }));
        cases
            .compare(Vec::new(), listed(&hall))
            .hint("The name goes in a panic too.")
    })
}

/// Lets seats be taken and dropped at the same moment.
fn crowd<S>(cases: &Cases, take: fn(&str, &Hall) -> S) -> Result<()> {
    cases.start("four players who keep coming and going, each on a thread");
    let hall = &Hall::default();
    let come_and_go = |name| (0..100_000).for_each(|_| drop(take(name, hall)));
    let endings = thread::scope(|scope| {
        let names = ["Ant", "Bee", "Cat", "Dog"];
        let threads = names.map(|name| scope.spawn(move || come_and_go(name)));
        threads.map(|thread| thread.join().is_ok())
    });
    let is_calm = endings == [true; 4] && hall.lock().is_ok_and(|names| names.is_empty());
    cases
        .require(
            is_calm,
            "an empty list",
            format_args!("a panic, or names that stay"),
        )
        .hint(
            "The list can change whenever it is unlocked. Find the name and remove it under one \
             guard.",
        )
}
