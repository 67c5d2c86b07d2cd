mod wrong_unwraps {
    fn with_last(code: Code, digit: u32) -> Result<Code, CodeError> {
        Ok(Code::new(code.number() / 10 * 10 + digit).unwrap())
    }
}

mod wrong_returns_the_old_code {
    fn with_last(code: Code, digit: u32) -> Result<Code, CodeError> {
        Ok(code)
    }
}

mod wrong_falls_back_on_the_old_code {
    fn with_last(code: Code, digit: u32) -> Result<Code, CodeError> {
        Ok(Code::new(code.number() / 10 * 10 + digit).unwrap_or(code))
    }
}

mod wrong_appends_the_digit {
    fn with_last(code: Code, digit: u32) -> Result<Code, CodeError> {
        Code::new(code.number() * 10 + digit)
    }
}

mod wrong_calls_every_error_a_repeat {
    fn with_last(code: Code, digit: u32) -> Result<Code, CodeError> {
        match Code::new(code.number() / 10 * 10 + digit) {
            Ok(code) => Ok(code),
            Err(_) => Err(CodeError::Repeated(digit)),
        }
    }
}

mod right_with_a_question_mark {
    fn with_last(code: Code, digit: u32) -> Result<Code, CodeError> {
        let number = code.number();
        let changed = Code::new(number - number % 10 + digit)?;
        Ok(changed)
    }
}

mod wrong_makes_the_field_public {
    mod checked {
        #[derive(Debug, PartialEq, Clone, Copy)]
        pub struct Code {
            pub number: u32,
        }

        impl Code {
            pub fn new(number: u32) -> Result<Code, super::CodeError> {
                Ok(Code { number })
            }
            pub fn number(&self) -> u32 {
                self.number
            }
        }
    }

    fn with_last(code: Code, digit: u32) -> Result<Code, CodeError> {
        Code::new(code.number / 10 * 10 + digit)
    }
}
