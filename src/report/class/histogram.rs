//! How the marks of a class are spread.

use super::students;
use crate::locale::tr;
use crate::model::{Class, Status, Student, round_points};
use crate::text::{points, score};
use serde_json::{Value, json};

/// Besides that of full marks.
const MOST_BANDS: f64 = 12.0;
/// Times a power of ten, these are the widths that a band may have.
const ROUND_WIDTHS: [f64; 4] = [1.0, 2.0, 5.0, 10.0];

/// Bands of one round width from 0 up, and a last one for full marks alone.
pub struct Histogram<'a> {
    class: &'a Class,
    width: f64,
    /// The index of the last band.
    last: usize,
}

impl<'a> Histogram<'a> {
    pub fn of(class: &'a Class) -> Self {
        let marks = class.students.iter().filter_map(Student::mark);
        let are_whole = marks
            .chain([class.max_score])
            .all(|mark| mark.fract() == 0.0);
        let least = (class.max_score / MOST_BANDS).max(if are_whole { 1.0 } else { 0.01 });
        let power = 10f64.powf(least.log10().floor());
        let mut widths = ROUND_WIDTHS.into_iter().map(|width| width * power);
        let width = widths.find(|&width| width >= least).unwrap_or(least);
        Self {
            class,
            width,
            last: round_points(class.max_score / width).ceil() as usize,
        }
    }

    /// A word for the table's filter. Nothing for a student who is in no band.
    pub fn tag(&self, student: &Student) -> Option<String> {
        Some(tag(self.band(mark_of_work(student)?)))
    }

    fn band(&self, mark: f64) -> usize {
        if mark >= self.class.max_score {
            return self.last;
        }
        let band = round_points(mark / self.width) as usize;
        band.min(self.last.saturating_sub(1))
    }

    fn start_of(&self, band: usize) -> String {
        points(self.class.max_score.min(self.width * band as f64))
    }

    pub fn bars(&self) -> Vec<Value> {
        let mut counts = vec![0; self.last + 1];
        for mark in self.marks() {
            counts[self.band(mark)] += 1;
        }
        let highest = counts.iter().copied().max().unwrap_or(0).max(1);
        let bar = |(band, &count): (usize, &usize)| {
            let (start, end) = (self.start_of(band), self.start_of(band + 1));
            let range = if band == self.last {
                tr!("Full marks", "Полный балл")
            } else {
                tr!("From {start} to under {end}", "От {start}, но меньше {end}")
            };
            json!({
                "tag": tag(band),
                "start": start,
                "title": range,
                "count": count,
                "students": students(count),
                "height": 100 * count / highest,
            })
        };
        counts.iter().enumerate().map(bar).collect()
    }

    /// The figures above the bars.
    pub fn figures(&self) -> Vec<Value> {
        let figure = |value: String, title: String| json!({"value": value, "title": title});
        let mut marks = self.marks();
        marks.sort_by(f64::total_cmp);
        let max_score = self.class.max_score;
        let mut figures = Vec::new();
        if !marks.is_empty() {
            let median = (marks[(marks.len() - 1) / 2] + marks[marks.len() / 2]) / 2.0;
            figures.push(figure(score(median, max_score), tr!("median", "медиана")));
        }
        let full = marks.iter().filter(|&&mark| mark >= max_score).count();
        figures.push(figure(
            full.to_string(),
            tr!("full marks", "с полным баллом"),
        ));
        let missing = self.class.students.iter().filter(|one| is_missing(one));
        figures.push(figure(
            missing.count().to_string(),
            tr!("handed in nothing", "не сдали"),
        ));
        figures
    }

    fn marks(&self) -> Vec<f64> {
        self.class
            .students
            .iter()
            .filter_map(mark_of_work)
            .collect()
    }
}

/// Whether nothing of theirs was graded, because there was nothing.
pub fn is_missing(student: &Student) -> bool {
    let has_work = student.evidence.has_files || !student.scores.is_empty();
    student.status == Status::Missing && !has_work && student.overridden.is_none()
}

/// The 0 of someone who handed in nothing tells nothing about how the task went.
fn mark_of_work(student: &Student) -> Option<f64> {
    student.mark().filter(|_| !is_missing(student))
}

fn tag(band: usize) -> String {
    format!("band-{band}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bands<const N: usize>(max_score: f64, marks: [f64; N]) -> [usize; N] {
        let class = Class {
            max_score,
            ..Class::default()
        };
        marks.map(|mark| Histogram::of(&class).band(mark))
    }

    #[test]
    fn only_full_marks_reach_the_last_band() {
        assert_eq!(
            bands(100.0, [0.0, 29.9, 30.0, 99.999_999, 100.0, 105.0]),
            [0, 2, 3, 9, 10, 10]
        );
        assert_eq!(bands(3.0, [-1.0, 1.0, 2.5, 3.0]), [0, 1, 2, 3]);
        assert_eq!(bands(17.0, [1.0, 2.0, 16.0, 17.0]), [0, 1, 8, 9]);
        assert_eq!(bands(0.5, [0.15, 0.5]), [3, 10]);
        assert_eq!(bands(0.0, [-1.0, 0.0]), [0, 0]);
    }
}
