//! Tells whether a float can stand for a number as it was typed.

/// So many digits tell any float from its neighbours, and programs print floats with them.
const DISTINCT_DIGITS: usize = 17;
/// More than the 767 significant digits that the longest float has.
const MOST_DIGITS: usize = 800;

/// How a number as typed differs from the nearest float.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loss {
    /// The float is infinite, or zero though the number is not.
    OutOfRange,
    /// The float has other digits.
    Digits,
}

impl Loss {
    /// Nothing if a float holds the number, or if the spelling is no fraction at all.
    pub fn of(spelling: &str) -> Option<Self> {
        let is_integer = !spelling.contains(['.', 'e', 'E']);
        if is_integer || !mantissa(spelling).bytes().any(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let number: f64 = spelling.parse().ok()?;
        let digits = significant_digits(spelling);
        if number.is_infinite() || (number == 0.0 && !digits.is_empty()) {
            return Some(Self::OutOfRange);
        }
        if digits.len() <= DISTINCT_DIGITS {
            return None;
        }
        // A float that was printed with many digits, as by `%.20f`, is still that float.
        let decimals = digits.len().min(MOST_DIGITS) - 1;
        let printed = format!("{number:.decimals$e}");
        (significant_digits(&printed) != digits).then_some(Self::Digits)
    }

    /// Whether anything in the text looks like a number that no float holds.
    pub fn occurs_in(text: &str) -> bool {
        let ends_a_number =
            |character: char| !character.is_ascii_digit() && !".eE+-".contains(character);
        text.split(ends_a_number)
            .any(|word| Self::of(word).is_some())
    }
}

/// The part before the exponent.
fn mantissa(spelling: &str) -> &str {
    spelling.split(['e', 'E']).next().unwrap_or_default()
}

fn significant_digits(spelling: &str) -> String {
    let digits = mantissa(spelling).replace(['-', '+', '.'], "");
    digits.trim_matches('0').to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_number_that_no_float_stands_for_is_lost() {
        for kept in [
            "0.1",
            "0.30000000000000004",
            "0.10000000000000000555",
            "2.50000000000000000000",
            "0e999",
            "inf",
        ] {
            assert_eq!(Loss::of(kept), None, "{kept}");
        }
        for beyond in ["1e400", "-1.5E+400", "1e-400"] {
            assert_eq!(Loss::of(beyond), Some(Loss::OutOfRange), "{beyond}");
        }
        for long in [
            "0.123456789012345678901234567890",
            "1.00000000000000000001",
            "123456789012345678901234567890.5",
        ] {
            assert_eq!(Loss::of(long), Some(Loss::Digits), "{long}");
        }
    }
}
