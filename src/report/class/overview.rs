//! A class as a page for the teacher, `index.html`: how it did, what to explain again, and whom to look at.

use super::by_hand::Concern;
use super::groups::{self, Group};
use super::histogram::Histogram;
use super::{cards, full_marks, hard_cases, student_link, summary, table};
use crate::locale::tr;
use crate::model::Class;
use crate::report::html::detail_words;
use crate::report::page;
use crate::report::terminal::one_line;
use serde_json::{Value, json};

/// So many mistakes get a card, even if only one student made each.
const FEWEST_CARDS: usize = 10;
/// Up to so many get one if several students made each.
const MOST_CARDS: usize = 30;
const MOST_HARD_CASES: usize = 20;
/// How many names stand under a reason to look by hand. The table has the others.
const MOST_NAMES: usize = 6;

pub fn html(class: &Class) -> anyhow::Result<String> {
    let mistakes = groups::mistakes_of(class);
    let groups = groups::of(&mistakes);
    let shared = groups.iter().filter(|group| group.members.len() > 1);
    let shown = shared.count().clamp(FEWEST_CARDS, MOST_CARDS);
    let shown = &groups[..shown.min(groups.len())];
    let histogram = Histogram::of(class);
    let hard_cases = hard_cases::of(class);
    let doubts = class.doubts.iter().map(|doubt| one_line(&doubt.text));
    let context = json!({
        "title": summary(class),
        "tasks": one_line(&class.tasks.join(", ")),
        "heading": one_line(&tr!("Cases: {}", "Тесты: {}", class.cases)),
        "figures": histogram.figures(),
        "bars": histogram.bars(),
        "cards": Vec::from_iter(shown.iter().map(|group| cards::card(class, group))),
        "coverage": coverage(shown, &groups),
        "hard_cases": hard_cases[..hard_cases.len().min(MOST_HARD_CASES)],
        "hard_case_count": hard_cases.len(),
        "concerns": concerns(class),
        "doubts": Vec::from_iter(doubts),
        "changes": class.changes.len(),
        "filters": table::filters(),
        "table": table::of(class, &histogram, shown),
        "words": words(class),
        "detail_words": detail_words(),
    });
    page::fill("class.html", &context)
}

/// Says how many of those with a mistake the cards leave out.
fn coverage(shown: &[Group], all: &[Group]) -> String {
    let [held, wrong] = [shown, all].map(groups::students_in);
    let rarer = all.len() - shown.len();
    let mut text = tr!(
        "Students with a mistake: {wrong}. In these groups: {held}. A student may be in several.",
        "Учеников с ошибками: {wrong}. В этих группах: {held}. Ученик может быть в нескольких."
    );
    if rarer > 0 {
        text += &tr!(
            " Rarer mistakes, shown only on the students' pages: {rarer}.",
            " Более редких ошибок, которые есть только на страницах учеников: {rarer}."
        );
    }
    text
}

fn concerns(class: &Class) -> Vec<Value> {
    let students = class.students.iter();
    let concerned: Vec<_> = students
        .filter_map(|student| Some((Concern::about(class, student)?, student)))
        .collect();
    let entry = |concern: Concern| {
        let of_concern = concerned.iter().filter(|(own, _)| *own == concern);
        let count = of_concern.clone().count();
        let named = of_concern
            .take(MOST_NAMES)
            .map(|(_, one)| student_link(one));
        (count > 0).then(|| {
            json!({
                "tag": concern.tag(),
                "title": concern.title(),
                "count": count,
                "students": Vec::from_iter(named),
            })
        })
    };
    Concern::ALL.into_iter().filter_map(entry).collect()
}

fn words(class: &Class) -> Value {
    json!({
        "how": tr!("How did the class do?", "Как справился класс?"),
        "explain": tr!("What should I explain again?", "Что объяснить ещё раз?"),
        "by_hand": tr!("Whom must I look at by hand?", "Кого посмотреть вручную?"),
        "axis": tr!("Students by mark, out of {}", "Ученики по баллам, из {}", full_marks(class)),
        "no_mistakes": tr!("No mistake was found.", "Ошибок не найдено."),
        "nobody": tr!("Nobody: no mark is in doubt.", "Никого: сомнительных оценок нет."),
        "all_mistakes": tr!("All mistakes", "Все ошибки"),
        "example": tr!("For example:", "Например:"),
        "doubts": tr!("Names to settle", "Неясности с именами"),
        "changed": tr!("Marks changed since the last run", "Оценки изменились с прошлого запуска"),
        "hard_cases": tr!("Cases that nearly everyone fails", "Тесты, которые не прошёл почти никто"),
        "hard_cases_advice": tr!(
            "Check each against the task's wording: the case may be at fault. Only students who pass another case of the task are counted.",
            "Сверьте каждый с условием: ошибка может быть в тесте. Учтены только ученики, прошедшие другой тест той же задачи."
        ),
        "mistakes": tr!("Mistakes", "Ошибки"),
        "its_students": tr!("Show them in the table", "Показать их в таблице"),
        "lines": tr!("One student's lines", "Строки одного из учеников"),
        "guess": tr!("The marked line is only a guess.", "Отмеченная строка — лишь догадка."),
        "anonymous": tr!("Hide names", "Скрыть имена"),
        "students": tr!("Students", "Ученики"),
        "student": tr!("Student", "Ученик"),
        "id": tr!("Id", "Номер"),
        "mark": tr!("Mark", "Баллы"),
        "remark": tr!("Remark", "Примечание"),
        "filter": tr!("Find", "Найти"),
        "show": tr!("Show", "Показать"),
        "everyone": tr!("Everyone", "Всех"),
        "rules": tr!("Each rule", "По правилам"),
        "shown": tr!("Shown:", "Показано:"),
    })
}
