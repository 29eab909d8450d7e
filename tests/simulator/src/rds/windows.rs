//! The daily backup window and the weekly maintenance window, which must not overlap.

use serde_json::Value;

use super::bad_value_if;
use crate::error::AwsError;
use crate::json::text;
use crate::request::Request;

const BACKUP: &str = "PreferredBackupWindow";
const MAINTENANCE: &str = "PreferredMaintenanceWindow";
const DAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
/// In minutes.
const DAY: usize = 24 * 60;

pub(super) fn configure(fields: &mut Value, request: &Request) -> Result<(), AwsError> {
    let backups = candidates(fields, request, BACKUP, &["03:00-03:30", "15:00-15:30"]);
    let maintenances =
        candidates(fields, request, MAINTENANCE, &["sun:05:00-sun:05:30", "sun:17:00-sun:17:30"]);
    for backup in &backups {
        let daily = minutes(backup, false)?;
        for maintenance in &maintenances {
            if minutes(maintenance, true)?.iter().all(|minute| !daily.contains(minute)) {
                fields[BACKUP] = backup.as_str().into();
                fields[MAINTENANCE] = maintenance.as_str().into();
                return Ok(());
            }
        }
    }
    bad_value_if(true, "The backup window and maintenance window must not overlap.")
}

/// RDS picks a window that is left out so that it avoids the other.
fn candidates(fields: &Value, request: &Request, member: &str, defaults: &[&str]) -> Vec<String> {
    match request.optional(member).unwrap_or(text(&fields[member])) {
        "" => defaults.iter().copied().map(str::to_owned).collect(),
        chosen => vec![chosen.to_lowercase()],
    }
}

/// The minutes of the day that a window covers.
fn minutes(window: &str, is_weekly: bool) -> Result<Vec<usize>, AwsError> {
    let (period, form) = if is_weekly { (7 * DAY, "ddd:hh24:mi") } else { (DAY, "hh24:mi") };
    let ends = window
        .split_once('-')
        .and_then(|(start, end)| minute(start, is_weekly).zip(minute(end, is_weekly)));
    bad_value_if(
        ends.is_none(),
        format!("Invalid window '{window}'. Use the format {form}-{form}."),
    )?;
    let (start, end) = ends.unwrap_or_default();
    let length = (end + period - start) % period;
    bad_value_if(length < 30, format!("The window '{window}' must be at least 30 minutes."))?;
    Ok((start..start + length).map(|minute| minute % DAY).collect())
}

fn minute(time: &str, is_weekly: bool) -> Option<usize> {
    let (day, clock) = if is_weekly { time.split_once(':')? } else { (DAYS[0], time) };
    let day = DAYS.iter().position(|known| *known == day)?;
    let (hours, minutes) = clock.split_once(':').filter(|_| clock.len() == 5)?;
    let (hours, minutes) = (hours.parse::<usize>().ok()?, minutes.parse::<usize>().ok()?);
    (hours < 24 && minutes < 60).then_some(day * DAY + hours * 60 + minutes)
}
