/// Says: The right guess is an item too
mod wrong_leaves_out_the_right_guess {
    struct Halving {
        low: u32,
        high: u32,
        secret: u32,
        found: bool,
    }

    impl Iterator for Halving {
        type Item = u32;

        fn next(&mut self) -> Option<u32> {
            if self.found {
                return None;
            }
            let guess = (self.low + self.high) / 2;
            if guess == self.secret {
                return None;
            } else if guess < self.secret {
                self.low = guess + 1;
            } else {
                self.high = guess - 1;
            }
            Some(guess)
        }
    }
}

/// Says: It goes on after the right guess
mod wrong_never_ends {
    struct Halving {
        low: u32,
        high: u32,
        secret: u32,
        found: bool,
    }

    impl Iterator for Halving {
        type Item = u32;

        fn next(&mut self) -> Option<u32> {
            if self.found {
                return None;
            }
            let guess = (self.low + self.high) / 2;
            if guess == self.secret {
            } else if guess < self.secret {
                self.low = guess + 1;
            } else {
                self.high = guess - 1;
            }
            Some(guess)
        }
    }
}

mod wrong_keeps_a_low_guess {
    struct Halving {
        low: u32,
        high: u32,
        secret: u32,
        found: bool,
    }

    impl Iterator for Halving {
        type Item = u32;

        fn next(&mut self) -> Option<u32> {
            if self.found {
                return None;
            }
            let guess = (self.low + self.high) / 2;
            if guess == self.secret {
                self.found = true;
            } else if guess < self.secret {
                self.low = guess;
            } else {
                self.high = guess - 1;
            }
            Some(guess)
        }
    }
}

mod wrong_keeps_a_high_guess {
    struct Halving {
        low: u32,
        high: u32,
        secret: u32,
        found: bool,
    }

    impl Iterator for Halving {
        type Item = u32;

        fn next(&mut self) -> Option<u32> {
            if self.found {
                return None;
            }
            let guess = (self.low + self.high) / 2;
            if guess == self.secret {
                self.found = true;
            } else if guess < self.secret {
                self.low = guess + 1;
            } else {
                self.high = guess;
            }
            Some(guess)
        }
    }
}

mod wrong_rounds_up {
    struct Halving {
        low: u32,
        high: u32,
        secret: u32,
        found: bool,
    }

    impl Iterator for Halving {
        type Item = u32;

        fn next(&mut self) -> Option<u32> {
            if self.found {
                return None;
            }
            let guess = (self.low + self.high + 1) / 2;
            if guess == self.secret {
                self.found = true;
            } else if guess < self.secret {
                self.low = guess + 1;
            } else {
                self.high = guess - 1;
            }
            Some(guess)
        }
    }
}

mod wrong_starts_again_after_none {
    struct Halving {
        low: u32,
        high: u32,
        secret: u32,
        found: bool,
    }

    impl Iterator for Halving {
        type Item = u32;

        fn next(&mut self) -> Option<u32> {
            if self.found {
                self.found = false;
                return None;
            }
            let guess = (self.low + self.high) / 2;
            if guess == self.secret {
                self.found = true;
            } else if guess < self.secret {
                self.low = guess + 1;
            } else {
                self.high = guess - 1;
            }
            Some(guess)
        }
    }
}

mod wrong_ends_when_one_is_left {
    struct Halving {
        low: u32,
        high: u32,
        secret: u32,
        found: bool,
    }

    impl Iterator for Halving {
        type Item = u32;

        fn next(&mut self) -> Option<u32> {
            if self.found || self.low == self.high {
                return None;
            }
            let guess = (self.low + self.high) / 2;
            if guess == self.secret {
                self.found = true;
            } else if guess < self.secret {
                self.low = guess + 1;
            } else {
                self.high = guess - 1;
            }
            Some(guess)
        }
    }
}

mod right_without_the_flag {
    struct Halving {
        low: u32,
        high: u32,
        secret: u32,
        found: bool,
    }

    impl Iterator for Halving {
        type Item = u32;

        fn next(&mut self) -> Option<u32> {
            if self.low > self.high {
                return None;
            }
            let middle = self.low + (self.high - self.low) / 2;
            if middle <= self.secret {
                self.low = middle + 1;
            }
            if middle > self.secret {
                self.high = middle - 1;
            }
            if middle == self.secret {
                self.high = middle;
            }
            Some(middle)
        }
    }
}
