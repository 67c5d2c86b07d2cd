/// Says: white space at an end
mod wrong_does_not_trim {
    struct Entries<'a> {
        rest: &'a str,
    }

    impl<'a> Iterator for Entries<'a> {
        type Item = &'a str;

        fn next(&mut self) -> Option<&'a str> {
            while !self.rest.is_empty() {
                let (entry, after) = match self.rest.split_once(',') {
                    Some(parts) => parts,
                    None => (self.rest, ""),
                };
                self.rest = after;
                if !entry.trim().is_empty() {
                    return Some(entry);
                }
            }
            None
        }
    }
}

mod wrong_keeps_blank_entries {
    struct Entries<'a> {
        rest: &'a str,
    }

    impl<'a> Iterator for Entries<'a> {
        type Item = &'a str;

        fn next(&mut self) -> Option<&'a str> {
            while !self.rest.is_empty() {
                let (entry, after) = match self.rest.split_once(',') {
                    Some(parts) => parts,
                    None => (self.rest, ""),
                };
                self.rest = after;
                if !entry.is_empty() {
                    return Some(entry.trim());
                }
            }
            None
        }
    }
}

mod wrong_stops_at_an_empty_entry {
    struct Entries<'a> {
        rest: &'a str,
    }

    impl<'a> Iterator for Entries<'a> {
        type Item = &'a str;

        fn next(&mut self) -> Option<&'a str> {
            if !self.rest.is_empty() {
                let (entry, after) = match self.rest.split_once(',') {
                    Some(parts) => parts,
                    None => (self.rest, ""),
                };
                self.rest = after;
                if !entry.trim().is_empty() {
                    return Some(entry.trim());
                }
            }
            None
        }
    }
}

/// Says: It ends too soon
mod wrong_loses_the_last {
    struct Entries<'a> {
        rest: &'a str,
    }

    impl<'a> Iterator for Entries<'a> {
        type Item = &'a str;

        fn next(&mut self) -> Option<&'a str> {
            while !self.rest.is_empty() {
                let (entry, after) = match self.rest.split_once(',') {
                    Some(parts) => parts,
                    None => ("", ""),
                };
                self.rest = after;
                if !entry.trim().is_empty() {
                    return Some(entry.trim());
                }
            }
            None
        }
    }
}

mod wrong_repeats_the_last {
    struct Entries<'a> {
        rest: &'a str,
    }

    impl<'a> Iterator for Entries<'a> {
        type Item = &'a str;

        fn next(&mut self) -> Option<&'a str> {
            while !self.rest.is_empty() {
                let (entry, after) = match self.rest.split_once(',') {
                    Some(parts) => parts,
                    None => return Some(self.rest.trim()),
                };
                self.rest = after;
                if !entry.trim().is_empty() {
                    return Some(entry.trim());
                }
            }
            None
        }
    }
}

mod wrong_needs_a_space {
    struct Entries<'a> {
        rest: &'a str,
    }

    impl<'a> Iterator for Entries<'a> {
        type Item = &'a str;

        fn next(&mut self) -> Option<&'a str> {
            while !self.rest.is_empty() {
                let (entry, after) = match self.rest.split_once(", ") {
                    Some(parts) => parts,
                    None => (self.rest, ""),
                };
                self.rest = after;
                if !entry.trim().is_empty() {
                    return Some(entry.trim());
                }
            }
            None
        }
    }
}

mod wrong_cuts_at_spaces_too {
    struct Entries<'a> {
        rest: &'a str,
    }

    impl<'a> Iterator for Entries<'a> {
        type Item = &'a str;

        fn next(&mut self) -> Option<&'a str> {
            while !self.rest.is_empty() {
                let (entry, after) = match self.rest.split_once([',', ' ']) {
                    Some(parts) => parts,
                    None => (self.rest, ""),
                };
                self.rest = after;
                if !entry.trim().is_empty() {
                    return Some(entry.trim());
                }
            }
            None
        }
    }
}

mod wrong_trims_only_spaces {
    struct Entries<'a> {
        rest: &'a str,
    }

    impl<'a> Iterator for Entries<'a> {
        type Item = &'a str;

        fn next(&mut self) -> Option<&'a str> {
            while !self.rest.is_empty() {
                let (entry, after) = match self.rest.split_once(',') {
                    Some(parts) => parts,
                    None => (self.rest, ""),
                };
                self.rest = after;
                if !entry.trim_matches(' ').is_empty() {
                    return Some(entry.trim_matches(' '));
                }
            }
            None
        }
    }
}

mod wrong_counts_letters_for_bytes {
    struct Entries<'a> {
        rest: &'a str,
    }

    impl<'a> Iterator for Entries<'a> {
        type Item = &'a str;

        fn next(&mut self) -> Option<&'a str> {
            while !self.rest.is_empty() {
                let (entry, after) = match self
                    .rest
                    .chars()
                    .position(|c| c == ',')
                    .map(|at| (&self.rest[..at], &self.rest[at + 1..]))
                {
                    Some(parts) => parts,
                    None => (self.rest, ""),
                };
                self.rest = after;
                if !entry.trim().is_empty() {
                    return Some(entry.trim());
                }
            }
            None
        }
    }
}

mod wrong_copies_each_entry {
    struct Entries<'a> {
        rest: &'a str,
    }

    impl<'a> Iterator for Entries<'a> {
        type Item = &'a str;

        fn next(&mut self) -> Option<&'a str> {
            while !self.rest.is_empty() {
                let (entry, after) = match self.rest.split_once(',') {
                    Some(parts) => parts,
                    None => (self.rest, ""),
                };
                self.rest = after;
                if !entry.trim().is_empty() {
                    return Some(entry.trim().to_string().leak());
                }
            }
            None
        }
    }
}

mod right_by_skipping_first {
    struct Entries<'t> {
        rest: &'t str,
    }

    impl<'t> Iterator for Entries<'t> {
        type Item = &'t str;

        fn next(&mut self) -> Option<Self::Item> {
            let text = self
                .rest
                .trim_start_matches(|c: char| c == ',' || c.is_whitespace());
            let end = text.find(',').unwrap_or(text.len());
            self.rest = &text[end..];
            if end == 0 {
                None
            } else {
                Some(text[..end].trim_end())
            }
        }
    }
}
