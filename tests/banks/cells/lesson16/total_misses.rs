mod wrong_keeps_the_last {
    fn total_misses(path: &Path) -> Result<HashMap<String, u32>, Box<dyn Error>> {
        let mut totals = HashMap::new();
        for (place, line) in open(path)?.lines().enumerate() {
            let (number, line) = (place + 1, line?);
            if line.trim().is_empty() {
                continue;
            }
            let (word, misses) = line
                .split_once(',')
                .ok_or(format!("line {number} has no comma"))?;
            let misses: u32 = misses
                .trim()
                .parse()
                .map_err(|error| format!("line {number}: {error}"))?;
            *totals.entry(word.trim().to_string()).or_insert(0) = misses;
        }
        Ok(totals)
    }
}

/// Says: Lines count from 1
mod wrong_counts_lines_from_zero {
    fn total_misses(path: &Path) -> Result<HashMap<String, u32>, Box<dyn Error>> {
        let mut totals = HashMap::new();
        for (place, line) in open(path)?.lines().enumerate() {
            let (number, line) = (place, line?);
            if line.trim().is_empty() {
                continue;
            }
            let (word, misses) = line
                .split_once(',')
                .ok_or(format!("line {number} has no comma"))?;
            let misses: u32 = misses
                .trim()
                .parse()
                .map_err(|error| format!("line {number}: {error}"))?;
            *totals.entry(word.trim().to_string()).or_insert(0) += misses;
        }
        Ok(totals)
    }
}

mod wrong_does_not_count_blank_lines {
    fn total_misses(path: &Path) -> Result<HashMap<String, u32>, Box<dyn Error>> {
        let mut totals = HashMap::new();
        for (place, line) in open(path)?
            .lines()
            .filter(|line| !matches!(line, Ok(text) if text.trim().is_empty()))
            .enumerate()
        {
            let (number, line) = (place + 1, line?);
            if line.trim().is_empty() {
                continue;
            }
            let (word, misses) = line
                .split_once(',')
                .ok_or(format!("line {number} has no comma"))?;
            let misses: u32 = misses
                .trim()
                .parse()
                .map_err(|error| format!("line {number}: {error}"))?;
            *totals.entry(word.trim().to_string()).or_insert(0) += misses;
        }
        Ok(totals)
    }
}

mod wrong_skips_only_empty_lines {
    fn total_misses(path: &Path) -> Result<HashMap<String, u32>, Box<dyn Error>> {
        let mut totals = HashMap::new();
        for (place, line) in open(path)?.lines().enumerate() {
            let (number, line) = (place + 1, line?);
            if line.is_empty() {
                continue;
            }
            let (word, misses) = line
                .split_once(',')
                .ok_or(format!("line {number} has no comma"))?;
            let misses: u32 = misses
                .trim()
                .parse()
                .map_err(|error| format!("line {number}: {error}"))?;
            *totals.entry(word.trim().to_string()).or_insert(0) += misses;
        }
        Ok(totals)
    }
}

mod wrong_stops_at_a_blank_line {
    fn total_misses(path: &Path) -> Result<HashMap<String, u32>, Box<dyn Error>> {
        let mut totals = HashMap::new();
        for (place, line) in open(path)?.lines().enumerate() {
            let (number, line) = (place + 1, line?);
            if line.trim().is_empty() {
                break;
            }
            let (word, misses) = line
                .split_once(',')
                .ok_or(format!("line {number} has no comma"))?;
            let misses: u32 = misses
                .trim()
                .parse()
                .map_err(|error| format!("line {number}: {error}"))?;
            *totals.entry(word.trim().to_string()).or_insert(0) += misses;
        }
        Ok(totals)
    }
}

mod wrong_does_not_trim_the_word {
    fn total_misses(path: &Path) -> Result<HashMap<String, u32>, Box<dyn Error>> {
        let mut totals = HashMap::new();
        for (place, line) in open(path)?.lines().enumerate() {
            let (number, line) = (place + 1, line?);
            if line.trim().is_empty() {
                continue;
            }
            let (word, misses) = line
                .split_once(',')
                .ok_or(format!("line {number} has no comma"))?;
            let misses: u32 = misses
                .trim()
                .parse()
                .map_err(|error| format!("line {number}: {error}"))?;
            *totals.entry(word.to_string()).or_insert(0) += misses;
        }
        Ok(totals)
    }
}

mod wrong_lowers_the_word {
    fn total_misses(path: &Path) -> Result<HashMap<String, u32>, Box<dyn Error>> {
        let mut totals = HashMap::new();
        for (place, line) in open(path)?.lines().enumerate() {
            let (number, line) = (place + 1, line?);
            if line.trim().is_empty() {
                continue;
            }
            let (word, misses) = line
                .split_once(',')
                .ok_or(format!("line {number} has no comma"))?;
            let misses: u32 = misses
                .trim()
                .parse()
                .map_err(|error| format!("line {number}: {error}"))?;
            *totals.entry(word.trim().to_lowercase()).or_insert(0) += misses;
        }
        Ok(totals)
    }
}

mod wrong_cuts_at_the_last_comma {
    fn total_misses(path: &Path) -> Result<HashMap<String, u32>, Box<dyn Error>> {
        let mut totals = HashMap::new();
        for (place, line) in open(path)?.lines().enumerate() {
            let (number, line) = (place + 1, line?);
            if line.trim().is_empty() {
                continue;
            }
            let (word, misses) = line
                .rsplit_once(',')
                .ok_or(format!("line {number} has no comma"))?;
            let misses: u32 = misses
                .trim()
                .parse()
                .map_err(|error| format!("line {number}: {error}"))?;
            *totals.entry(word.trim().to_string()).or_insert(0) += misses;
        }
        Ok(totals)
    }
}

mod wrong_names_no_line_for_a_number {
    fn total_misses(path: &Path) -> Result<HashMap<String, u32>, Box<dyn Error>> {
        let mut totals = HashMap::new();
        for (place, line) in open(path)?.lines().enumerate() {
            let (number, line) = (place + 1, line?);
            if line.trim().is_empty() {
                continue;
            }
            let (word, misses) = line
                .split_once(',')
                .ok_or(format!("line {number} has no comma"))?;
            let misses: u32 = misses.trim().parse()?;
            *totals.entry(word.trim().to_string()).or_insert(0) += misses;
        }
        Ok(totals)
    }
}

mod wrong_takes_a_bad_number_for_zero {
    fn total_misses(path: &Path) -> Result<HashMap<String, u32>, Box<dyn Error>> {
        let mut totals = HashMap::new();
        for (place, line) in open(path)?.lines().enumerate() {
            let (number, line) = (place + 1, line?);
            if line.trim().is_empty() {
                continue;
            }
            let (word, misses) = line
                .split_once(',')
                .ok_or(format!("line {number} has no comma"))?;
            let misses: u32 = misses.trim().parse().unwrap_or(0);
            *totals.entry(word.trim().to_string()).or_insert(0) += misses;
        }
        Ok(totals)
    }
}

/// Says: Pass its error on
mod wrong_hides_a_read_error {
    fn total_misses(path: &Path) -> Result<HashMap<String, u32>, Box<dyn Error>> {
        let mut totals = HashMap::new();
        for (place, line) in open(path)?.lines().enumerate() {
            let (number, line) = (place + 1, line.unwrap_or_default());
            if line.trim().is_empty() {
                continue;
            }
            let (word, misses) = line
                .split_once(',')
                .ok_or(format!("line {number} has no comma"))?;
            let misses: u32 = misses
                .trim()
                .parse()
                .map_err(|error| format!("line {number}: {error}"))?;
            *totals.entry(word.trim().to_string()).or_insert(0) += misses;
        }
        Ok(totals)
    }
}

mod wrong_panics_without_a_file {
    fn total_misses(path: &Path) -> Result<HashMap<String, u32>, Box<dyn Error>> {
        let mut totals = HashMap::new();
        for (place, line) in open(path).unwrap().lines().enumerate() {
            let (number, line) = (place + 1, line?);
            if line.trim().is_empty() {
                continue;
            }
            let (word, misses) = line
                .split_once(',')
                .ok_or(format!("line {number} has no comma"))?;
            let misses: u32 = misses
                .trim()
                .parse()
                .map_err(|error| format!("line {number}: {error}"))?;
            *totals.entry(word.trim().to_string()).or_insert(0) += misses;
        }
        Ok(totals)
    }
}

mod right_with_the_whole_text {
    fn total_misses(path: &Path) -> Result<HashMap<String, u32>, Box<dyn Error>> {
        let mut totals: HashMap<String, u32> = HashMap::new();
        let mut number = 0;
        for line in fs::read_to_string(path)?.lines() {
            number += 1;
            let parts: Vec<&str> = line.split(',').map(|part| part.trim()).collect();
            if parts == [""] {
                continue;
            }
            match parts[parts.len() - 1].parse::<u32>() {
                Ok(misses) if parts.len() == 2 => {
                    *totals.entry(parts[0].into()).or_default() += misses
                }
                _ => return Err(format!("Line #{number} is wrong: {line}").into()),
            }
        }
        Ok(totals)
    }
}

mod wrong_skips_an_empty_word {
    fn total_misses(path: &Path) -> Result<HashMap<String, u32>, Box<dyn Error>> {
        let mut totals = solution::total_misses(path)?;
        totals.remove("");
        Ok(totals)
    }
}

/// Says: must be a u32
mod wrong_removes_spaces_inside_a_number {
    fn total_misses(path: &Path) -> Result<HashMap<String, u32>, Box<dyn Error>> {
        let mut m = HashMap::new();
        for (i, line) in BufReader::new(File::open(path)?).lines().enumerate() {
            let line = line?;
            if line.trim().is_empty() {
                continue;
            }
            let (w, n) = line
                .split_once(',')
                .ok_or(format!("line {} has no comma", i + 1))?;
            let n = n.replace(" ", "");
            let n: u32 = n
                .trim()
                .parse()
                .map_err(|_| format!("line {} has a bad number", i + 1))?;
            *m.entry(w.trim().to_string()).or_insert(0) += n;
        }
        Ok(m)
    }
}
