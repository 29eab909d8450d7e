//! Figures, and the tables that show them.

use std::time::Duration;

pub struct Column {
    title: String,
    cells: Vec<(&'static str, String)>,
}

impl Column {
    pub fn new(title: impl ToString) -> Self {
        Self { title: title.to_string(), cells: Vec::new() }
    }

    pub fn add(&mut self, row: &'static str, figure: impl ToString) {
        eprintln!("{}: {row}: {}", self.title, figure.to_string());
        self.cells.push((row, figure.to_string()));
    }

    fn get(&self, wanted: &str) -> &str {
        self.cells.iter().find(|(row, _)| *row == wanted).map_or("", |(_, figure)| figure)
    }
}

pub fn print(corner: &str, columns: &[Column]) {
    let line = |first: &str, rest: Vec<&str>| println!("| {first} | {} |", rest.join(" | "));
    line(corner, columns.iter().map(|column| &*column.title).collect());
    line("---", vec!["---:"; columns.len()]);
    let mut shown = Vec::new();
    for (row, _) in columns.iter().flat_map(|column| &column.cells) {
        if !shown.contains(row) {
            shown.push(row);
            line(row, columns.iter().map(|column| column.get(row)).collect());
        }
    }
    println!();
}

pub fn seconds(time: Duration) -> String {
    format!("{:.1} s", time.as_secs_f64())
}

pub fn millis_each(time: Duration, count: usize) -> String {
    format!("{:.2} ms", time.as_secs_f64() * 1000.0 / count as f64)
}

pub fn each(total: usize, count: usize) -> String {
    format!("{:.2}", total as f64 / count as f64)
}

pub fn mebibytes(kibibytes: u64) -> String {
    format!("{:.1} MiB", kibibytes as f64 / 1024.0)
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

/// The median and the 99th percentile, by nearest rank.
pub fn percentiles(mut delays: Vec<Duration>) -> String {
    delays.sort();
    let at = |percent: usize| delays[(delays.len() * percent).div_ceil(100) - 1].as_millis();
    format!("{} / {} ms", at(50), at(99))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_go_by_nearest_rank() {
        let up_to = |last| (1..=last).rev().map(Duration::from_millis).collect();
        assert_eq!(percentiles(up_to(200)), "100 / 198 ms");
        assert_eq!(percentiles(up_to(1)), "1 / 1 ms");
    }
}
