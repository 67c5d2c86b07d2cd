/// Says: `as` cuts it short
mod wrong_cuts_with_as {
    struct Loaded(Row);

    impl TryFrom<&Value> for Loaded {
        type Error = String;

        fn try_from(value: &Value) -> Result<Loaded, String> {
            fn number(value: &Value, key: &str) -> Result<u32, String> {
                let whole = value[key]
                    .as_u64()
                    .ok_or(format!("{key} must be a whole number"))?;
                Ok(whole as u32)
            }

            let name = value["name"].as_str().ok_or("name must be text")?;
            Ok(Loaded(Row {
                name: name.to_string(),
                wins: number(value, "wins")?,
                rounds: number(value, "rounds")?,
            }))
        }
    }
}

mod wrong_names_no_key_for_a_large_number {
    struct Loaded(Row);

    impl TryFrom<&Value> for Loaded {
        type Error = String;

        fn try_from(value: &Value) -> Result<Loaded, String> {
            fn number(value: &Value, key: &str) -> Result<u32, String> {
                let whole = value[key]
                    .as_u64()
                    .ok_or(format!("{key} must be a whole number"))?;
                u32::try_from(whole).map_err(|error| error.to_string())
            }

            let name = value["name"].as_str().ok_or("name must be text")?;
            Ok(Loaded(Row {
                name: name.to_string(),
                wins: number(value, "wins")?,
                rounds: number(value, "rounds")?,
            }))
        }
    }
}

mod wrong_takes_a_missing_number_for_zero {
    struct Loaded(Row);

    impl TryFrom<&Value> for Loaded {
        type Error = String;

        fn try_from(value: &Value) -> Result<Loaded, String> {
            fn number(value: &Value, key: &str) -> Result<u32, String> {
                let whole = value[key].as_u64().unwrap_or(0);
                u32::try_from(whole).map_err(|_| format!("{key} is too large"))
            }

            let name = value["name"].as_str().ok_or("name must be text")?;
            Ok(Loaded(Row {
                name: name.to_string(),
                wins: number(value, "wins")?,
                rounds: number(value, "rounds")?,
            }))
        }
    }
}

mod wrong_takes_a_fraction {
    struct Loaded(Row);

    impl TryFrom<&Value> for Loaded {
        type Error = String;

        fn try_from(value: &Value) -> Result<Loaded, String> {
            fn number(value: &Value, key: &str) -> Result<u32, String> {
                let whole = value[key]
                    .as_f64()
                    .filter(|number| *number >= 0.0)
                    .map(|number| number as u64)
                    .ok_or(format!("{key} must be a whole number"))?;
                u32::try_from(whole).map_err(|_| format!("{key} is too large"))
            }

            let name = value["name"].as_str().ok_or("name must be text")?;
            Ok(Loaded(Row {
                name: name.to_string(),
                wins: number(value, "wins")?,
                rounds: number(value, "rounds")?,
            }))
        }
    }
}

/// Says: quotation marks
mod wrong_keeps_the_quotation_marks {
    struct Loaded(Row);

    impl TryFrom<&Value> for Loaded {
        type Error = String;

        fn try_from(value: &Value) -> Result<Loaded, String> {
            fn number(value: &Value, key: &str) -> Result<u32, String> {
                let whole = value[key]
                    .as_u64()
                    .ok_or(format!("{key} must be a whole number"))?;
                u32::try_from(whole).map_err(|_| format!("{key} is too large"))
            }

            let name = value["name"].as_str().ok_or("name must be text")?;
            Ok(Loaded(Row {
                name: value["name"].to_string(),
                wins: number(value, "wins")?,
                rounds: number(value, "rounds")?,
            }))
        }
    }
}

mod wrong_trims_the_name {
    struct Loaded(Row);

    impl TryFrom<&Value> for Loaded {
        type Error = String;

        fn try_from(value: &Value) -> Result<Loaded, String> {
            fn number(value: &Value, key: &str) -> Result<u32, String> {
                let whole = value[key]
                    .as_u64()
                    .ok_or(format!("{key} must be a whole number"))?;
                u32::try_from(whole).map_err(|_| format!("{key} is too large"))
            }

            let name = value["name"].as_str().ok_or("name must be text")?;
            Ok(Loaded(Row {
                name: name.trim().to_string(),
                wins: number(value, "wins")?,
                rounds: number(value, "rounds")?,
            }))
        }
    }
}

mod wrong_names_both_numbers {
    struct Loaded(Row);

    impl TryFrom<&Value> for Loaded {
        type Error = String;

        fn try_from(value: &Value) -> Result<Loaded, String> {
            fn number(value: &Value, key: &str) -> Result<u32, String> {
                let whole = value[key]
                    .as_u64()
                    .ok_or(format!("wins and rounds must be whole numbers"))?;
                u32::try_from(whole).map_err(|_| format!("{key} is too large"))
            }

            let name = value["name"].as_str().ok_or("name must be text")?;
            Ok(Loaded(Row {
                name: name.to_string(),
                wins: number(value, "wins")?,
                rounds: number(value, "rounds")?,
            }))
        }
    }
}

mod wrong_reads_wins_twice {
    struct Loaded(Row);

    impl TryFrom<&Value> for Loaded {
        type Error = String;

        fn try_from(value: &Value) -> Result<Loaded, String> {
            fn number(value: &Value, key: &str) -> Result<u32, String> {
                let whole = value[key]
                    .as_u64()
                    .ok_or(format!("{key} must be a whole number"))?;
                u32::try_from(whole).map_err(|_| format!("{key} is too large"))
            }

            let name = value["name"].as_str().ok_or("name must be text")?;
            Ok(Loaded(Row {
                name: name.to_string(),
                wins: number(value, "wins")?,
                rounds: number(value, "wins")?,
            }))
        }
    }
}

mod wrong_panics_without_a_name {
    struct Loaded(Row);

    impl TryFrom<&Value> for Loaded {
        type Error = String;

        fn try_from(value: &Value) -> Result<Loaded, String> {
            fn number(value: &Value, key: &str) -> Result<u32, String> {
                let whole = value[key]
                    .as_u64()
                    .ok_or(format!("{key} must be a whole number"))?;
                u32::try_from(whole).map_err(|_| format!("{key} is too large"))
            }

            let name = value["name"].as_str().unwrap();
            Ok(Loaded(Row {
                name: name.to_string(),
                wins: number(value, "wins")?,
                rounds: number(value, "rounds")?,
            }))
        }
    }
}

mod right_with_match {
    struct Loaded(Row);

    impl TryFrom<&Value> for Loaded {
        type Error = String;

        fn try_from(value: &Value) -> Result<Loaded, String> {
            let small = |key: &str| value.get(key)?.as_i64()?.try_into().ok();
            match (&value["name"], small("wins"), small("rounds")) {
                (_, _, None) => Err("Rounds: not a u32".into()),
                (_, None, _) => Err("Wins: not a u32".into()),
                (Value::String(name), Some(wins), Some(rounds)) => Ok(Loaded(Row {
                    name: name.clone(),
                    wins,
                    rounds,
                })),
                _ => Err("Name: not text".into()),
            }
        }
    }
}
