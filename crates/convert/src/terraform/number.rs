//! Tells the numbers that Terraform writes as Ferrule does from those that it writes with more digits.
//!
//! Terraform calculates with 512 binary digits and prints all that matter. So there `1.1 * 100` is 110, but `1 - 0.9` has 155 digits.

use super::value::Value;
use hcl::edit::expr::BinaryOperator;

pub const INEXACT: &str = "Terraform has more digits of a number than Ferrule works out";

const PRECISION: i32 = 512;
const MAX_DIGITS: usize = 15;

/// Below this, JSON is printed with an exponent, which Terraform never does.
const SMALLEST: f64 = 1e-4;

/// From here on, an `f64` skips integers.
const TOO_LARGE: f64 = (1_u64 << 53) as f64;

pub fn of(number: f64) -> Value {
    let is_short = number.fract() == 0.0 || digits(&number.to_string()) <= MAX_DIGITS;
    if number == 0.0 || is_short && (SMALLEST..TOO_LARGE).contains(&number.abs()) {
        Value::Number(number)
    } else {
        Value::Rounded(number)
    }
}

/// The text may have more digits than the number that is read from it.
pub fn parse(text: &str) -> Option<Value> {
    let number = text.parse::<f64>().ok().filter(|number| number.is_finite())?;
    let is_cut = digits(text) > MAX_DIGITS + usize::from(number.fract() == 0.0);
    Some(if is_cut { Value::Rounded(number) } else { of(number) })
}

/// How many are significant.
fn digits(text: &str) -> usize {
    let mantissa = text.split(['e', 'E']).next().unwrap_or_default();
    String::from_iter(mantissa.chars().filter(char::is_ascii_digit)).trim_matches('0').len()
}

pub fn approximate(operator: BinaryOperator, a: f64, b: f64) -> f64 {
    match operator {
        BinaryOperator::Plus => a + b,
        BinaryOperator::Minus => a - b,
        BinaryOperator::Mul => a * b,
        BinaryOperator::Div => a / b,
        _ => a % b,
    }
}

/// Both operands must be exact.
pub fn calculate(operator: BinaryOperator, a: f64, b: f64) -> Value {
    let result = approximate(operator, a, b);
    // Terraform writes such a product with its sign.
    let is_product = matches!(operator, BinaryOperator::Mul | BinaryOperator::Div);
    if is_product && result == 0.0 && result.is_sign_negative() {
        return Value::Rounded(result);
    }
    if operator != BinaryOperator::Div && a.fract() == 0.0 && b.fract() == 0.0 {
        return of(result);
    }
    // A difference loses the digits that its operands share, so 15 may be too many.
    let candidates = [14_usize, 10].map(|places| format!("{result:.places$e}").parse::<f64>());
    let exact = candidates.into_iter().flatten().find(|candidate| {
        matches!(of(*candidate), Value::Number(_))
            && agrees(operator, a, b, *candidate) == Some(true)
    });
    exact.map_or(Value::Rounded(result), Value::Number)
}

/// Whether Terraform's result is the number that it would read from `result` written out.
fn agrees(operator: BinaryOperator, a: f64, b: f64, result: f64) -> Option<bool> {
    let ((top_a, bottom_a), (top_b, bottom_b)) = (fraction(a)?, fraction(b)?);
    let (left, right) = (top_a.checked_mul(bottom_b)?, top_b.checked_mul(bottom_a)?);
    let common = bottom_a.checked_mul(bottom_b)?;
    let (error_a, error_b) = (rounding_error(a)?, rounding_error(b)?);
    // The true result as a fraction, and how far the rounding of the operands moves it.
    let (top, bottom, error) = match operator {
        BinaryOperator::Plus => (left.checked_add(right)?, common, error_a + error_b),
        BinaryOperator::Minus => (left.checked_sub(right)?, common, error_a - error_b),
        BinaryOperator::Mul => (top_a.checked_mul(top_b)?, common, a * error_b + b * error_a),
        BinaryOperator::Div => (left, right, (error_a - result * error_b) / b),
        _ => return None,
    };
    let (top_result, bottom_result) = fraction(result)?;
    if top.checked_mul(bottom_result)? != top_result.checked_mul(bottom)? {
        return Some(false);
    }
    if result == 0.0 {
        return Some(true);
    }
    let (ending, scale) = (ending(result)?, scale(result));
    let shift = error * result.signum() / scale;
    // Just below a power of two, the last digit is worth half.
    let shift = if shift < 0.0 && result.abs() == scale { 2.0 * shift } else { shift };
    // Ties are common, and must not be decided by the noise of this calculation.
    let moved = ((ending + shift) * 1e9).round() / 1e9;
    Some(moved.round_ties_even() == ending.round_ties_even())
}

/// The decimal number as a numerator and a denominator.
fn fraction(number: f64) -> Option<(i128, i128)> {
    let text = number.to_string();
    let (whole, places) = text.split_once('.').unwrap_or((text.as_str(), ""));
    let top = format!("{whole}{places}").parse::<i128>().ok()?;
    Some((top, 10_i128.checked_pow(places.len() as u32)?))
}

/// The worth of its first binary digit.
fn scale(number: f64) -> f64 {
    number.abs().log2().floor().exp2()
}

/// The last binary digit that Terraform keeps, with what follows it as the fraction.
fn ending(number: f64) -> Option<f64> {
    let (top, bottom) = fraction(number.abs())?;
    let doublings = PRECISION - 1 - number.abs().log2().floor() as i32;
    let rest = (0..doublings).fold(top, |rest, _| rest * 2 % (2 * bottom));
    Some(rest as f64 / bottom as f64)
}

/// What Terraform adds to a decimal number by rounding it, in units of the last digit of 1.
fn rounding_error(number: f64) -> Option<f64> {
    if number.fract() == 0.0 {
        return Some(0.0);
    }
    let ending = ending(number)?;
    Some((ending.round_ties_even() - ending) * scale(number) * number.signum())
}

/// As `%v` writes it.
pub fn shortest(number: f64) -> String {
    match format!("{number:e}").split_once('e') {
        Some((mantissa, exponent)) if number.abs() >= 1e6 => format!("{mantissa}e+{exponent:0>2}"),
        _ => number.to_string(),
    }
}
