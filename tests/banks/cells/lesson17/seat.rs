/// Says: Implement `Drop`
mod wrong_has_no_drop {
    struct Seat {
        name: String,
        hall: Arc<Mutex<Vec<String>>>,
    }

    impl Seat {
        fn take(name: &str, hall: &Arc<Mutex<Vec<String>>>) -> Seat {
            hall.lock().unwrap().push(name.to_string());
            Seat {
                name: name.to_string(),
                hall: Arc::clone(hall),
            }
        }
    }
}

mod wrong_does_not_add_the_name {
    struct Seat {
        name: String,
        hall: Arc<Mutex<Vec<String>>>,
    }

    impl Seat {
        fn take(name: &str, hall: &Arc<Mutex<Vec<String>>>) -> Seat {
            Seat {
                name: name.to_string(),
                hall: Arc::clone(hall),
            }
        }
    }

    impl Drop for Seat {
        fn drop(&mut self) {
            let mut names = self.hall.lock().unwrap();
            for place in 0..names.len() {
                if names[place] == self.name {
                    names.remove(place);
                    break;
                }
            }
        }
    }
}

mod wrong_copies_the_list {
    struct Seat {
        name: String,
        hall: Arc<Mutex<Vec<String>>>,
    }

    impl Seat {
        fn take(name: &str, hall: &Arc<Mutex<Vec<String>>>) -> Seat {
            hall.lock().unwrap().push(name.to_string());
            Seat {
                name: name.to_string(),
                hall: Arc::new(Mutex::new(hall.lock().unwrap().clone())),
            }
        }
    }

    impl Drop for Seat {
        fn drop(&mut self) {
            let mut names = self.hall.lock().unwrap();
            for place in 0..names.len() {
                if names[place] == self.name {
                    names.remove(place);
                    break;
                }
            }
        }
    }
}

mod wrong_removes_the_last_name {
    struct Seat {
        name: String,
        hall: Arc<Mutex<Vec<String>>>,
    }

    impl Seat {
        fn take(name: &str, hall: &Arc<Mutex<Vec<String>>>) -> Seat {
            hall.lock().unwrap().push(name.to_string());
            Seat {
                name: name.to_string(),
                hall: Arc::clone(hall),
            }
        }
    }

    impl Drop for Seat {
        fn drop(&mut self) {
            self.hall.lock().unwrap().pop();
        }
    }
}

mod wrong_removes_every_namesake {
    struct Seat {
        name: String,
        hall: Arc<Mutex<Vec<String>>>,
    }

    impl Seat {
        fn take(name: &str, hall: &Arc<Mutex<Vec<String>>>) -> Seat {
            hall.lock().unwrap().push(name.to_string());
            Seat {
                name: name.to_string(),
                hall: Arc::clone(hall),
            }
        }
    }

    impl Drop for Seat {
        fn drop(&mut self) {
            self.hall.lock().unwrap().retain(|name| *name != self.name);
        }
    }
}

mod wrong_removes_the_last_namesake {
    struct Seat {
        name: String,
        hall: Arc<Mutex<Vec<String>>>,
    }

    impl Seat {
        fn take(name: &str, hall: &Arc<Mutex<Vec<String>>>) -> Seat {
            hall.lock().unwrap().push(name.to_string());
            Seat {
                name: name.to_string(),
                hall: Arc::clone(hall),
            }
        }
    }

    impl Drop for Seat {
        fn drop(&mut self) {
            let mut names = self.hall.lock().unwrap();
            for place in (0..names.len()).rev() {
                if names[place] == self.name {
                    names.remove(place);
                    break;
                }
            }
        }
    }
}

mod wrong_changes_the_order {
    struct Seat {
        name: String,
        hall: Arc<Mutex<Vec<String>>>,
    }

    impl Seat {
        fn take(name: &str, hall: &Arc<Mutex<Vec<String>>>) -> Seat {
            hall.lock().unwrap().push(name.to_string());
            Seat {
                name: name.to_string(),
                hall: Arc::clone(hall),
            }
        }
    }

    impl Drop for Seat {
        fn drop(&mut self) {
            let mut names = self.hall.lock().unwrap();
            for place in 0..names.len() {
                if names[place] == self.name {
                    names.swap_remove(place);
                    break;
                }
            }
        }
    }
}

mod wrong_matches_the_start {
    struct Seat {
        name: String,
        hall: Arc<Mutex<Vec<String>>>,
    }

    impl Seat {
        fn take(name: &str, hall: &Arc<Mutex<Vec<String>>>) -> Seat {
            hall.lock().unwrap().push(name.to_string());
            Seat {
                name: name.to_string(),
                hall: Arc::clone(hall),
            }
        }
    }

    impl Drop for Seat {
        fn drop(&mut self) {
            let mut names = self.hall.lock().unwrap();
            for place in 0..names.len() {
                if names[place].starts_with(&self.name) {
                    names.remove(place);
                    break;
                }
            }
        }
    }
}

mod wrong_stays_in_a_panic {
    struct Seat {
        name: String,
        hall: Arc<Mutex<Vec<String>>>,
    }

    impl Seat {
        fn take(name: &str, hall: &Arc<Mutex<Vec<String>>>) -> Seat {
            hall.lock().unwrap().push(name.to_string());
            Seat {
                name: name.to_string(),
                hall: Arc::clone(hall),
            }
        }
    }

    impl Drop for Seat {
        fn drop(&mut self) {
            if thread::panicking() {
                return;
            }
            let mut names = self.hall.lock().unwrap();
            for place in 0..names.len() {
                if names[place] == self.name {
                    names.remove(place);
                    break;
                }
            }
        }
    }
}

mod right_with_position {
    struct Seat {
        name: String,
        hall: Arc<Mutex<Vec<String>>>,
    }

    impl Seat {
        fn take(name: &str, hall: &Arc<Mutex<Vec<String>>>) -> Seat {
            hall.lock().unwrap().push(name.to_string());
            Seat {
                name: name.to_string(),
                hall: Arc::clone(hall),
            }
        }
    }

    impl Drop for Seat {
        fn drop(&mut self) {
            let mut names = self.hall.lock().unwrap();
            if let Some(place) = names.iter().position(|name| name == &self.name) {
                names.remove(place);
            }
        }
    }
}

mod wrong_only_tries_the_lock {
    struct Seat {
        name: String,
        hall: Arc<Mutex<Vec<String>>>,
    }

    impl Seat {
        fn take(name: &str, hall: &Arc<Mutex<Vec<String>>>) -> Seat {
            hall.lock().unwrap().push(name.to_string());
            Seat {
                name: name.to_string(),
                hall: Arc::clone(hall),
            }
        }
    }

    impl Drop for Seat {
        fn drop(&mut self) {
            if let Ok(mut names) = self.hall.try_lock()
                && let Some(place) = names.iter().position(|name| *name == self.name)
            {
                names.remove(place);
            }
        }
    }
}

/// Says: under one guard
mod wrong_finds_and_removes_under_two_locks {
    struct Seat {
        name: String,
        hall: Arc<Mutex<Vec<String>>>,
    }
    impl Seat {
        fn take(name: &str, hall: &Arc<Mutex<Vec<String>>>) -> Seat {
            hall.lock().unwrap().push(name.to_string());
            Seat {
                name: name.to_string(),
                hall: Arc::clone(hall),
            }
        }
    }
    impl Drop for Seat {
        fn drop(&mut self) {
            let p = self
                .hall
                .lock()
                .unwrap()
                .iter()
                .position(|n| *n == self.name);
            if let Some(p) = p {
                self.hall.lock().unwrap().remove(p);
            }
        }
    }
}
