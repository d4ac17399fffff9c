//! Words each group of students as a card: the mistake, its smallest input and one student's lines.

use super::groups::{Bond, Group};
use super::{student_link, students};
use crate::locale::tr;
use crate::model::{Class, FaultKind, Finding, StudentMistake};
use crate::report::html::{self, listing};
use crate::report::sentences;
use crate::report::terminal::one_line;
use crate::text::shorten;
use serde_json::{Value, json};

const LONGEST_TITLE: usize = 200;

pub fn card(class: &Class, group: &Group) -> Value {
    let (example, sharing) = group.example();
    let (mistake, finding) = (example.mistake, &example.mistake.finding);
    let size = group.members.len();
    let has_an_input = finding.call.is_some() || finding.stdin.is_some();
    let input_title = if sharing == size {
        tr!("The smallest input", "Наименьший ввод")
    } else {
        tr!(
            "The smallest input for {sharing} of the {size}",
            "Наименьший ввод у {sharing} из {size}"
        )
    };
    let input = finding.call.clone().or_else(|| {
        let typed = finding.stdin.as_deref().filter(|lines| !lines.is_empty());
        typed.map(sentences::typed_lines)
    });
    let title = title(group, mistake);
    let mut failure = Finding {
        quote: None,
        cases: Vec::new(),
        ..finding.clone()
    };
    if finding.quote.is_some() {
        failure.place = None;
    }
    if failure.message == title {
        failure.message.clear();
    }
    json!({
        "size": size,
        "count": students(size),
        "title": one_line(&shorten(&title, LONGEST_TITLE)),
        "bond": explanation(group, mistake),
        "where": one_line(&whereabouts(class, finding)),
        "input": input.map(|input| one_line(&input)),
        "input_title": has_an_input.then_some(input_title),
        "failure": html::details(&failure),
        "lines": listing::excerpt(finding),
        "is_a_guess": finding.place.is_none() && finding.quote.as_ref().is_some_and(|quote| quote.kind.is_none()),
        "student": student_link(&class.students[example.student]),
    })
}

/// `mistake` is that of the member who is shown.
fn title(group: &Group, mistake: &StudentMistake) -> String {
    let opening = |one: &StudentMistake| one.finding.message.lines().next().map(String::from);
    let mut members = group.members.iter();
    let is_shared = members.all(|member| opening(member.mistake) == opening(mistake));
    let own_words = match (group.bond, &mistake.finding.rule_text) {
        (Bond::Repair(_), Some(rule)) => Some(rule.clone()),
        (Bond::Repair(kind), None) => Some(fault(kind)),
        (Bond::Answers(_) | Bond::Message(_), _) => opening(mistake),
        (Bond::Error(_), _) if is_shared => opening(mistake),
        _ => None,
    };
    own_words.unwrap_or_else(|| mistake.text.clone())
}

/// Why these students are put together.
fn explanation(group: &Group, mistake: &StudentMistake) -> String {
    let repaired = group.repaired();
    match group.bond {
        _ if mistake.hidden => tr!(
            "They pass every visible case and fail the same hidden ones. The student's page has the inputs.",
            "Все открытые тесты пройдены, а скрытые не пройдены одни и те же. Ввод есть на странице ученика."
        ),
        Bond::Repair(kind) if group.members.len() == 1 && mistake.finding.rule_text.is_some() => {
            fault(kind)
        }
        _ if group.members.len() == 1 => String::new(),
        Bond::Named(_) => tr!(
            "This known mistake predicts their answers.",
            "Эта известная ошибка предсказывает их ответы."
        ),
        Bond::Repair(kind) if repaired < group.members.len() => tr!(
            "For {repaired} of them the same kind of edit mends it: {}. The others give the very same answers as one of those.",
            "У {repaired} из них это исправляет правка одного рода: {}. Остальные отвечают точно так же, как кто-то из этих учеников.",
            fault(kind).to_lowercase()
        ),
        Bond::Repair(kind) => tr!(
            "The same kind of edit mends a case that they all fail: {}.",
            "Общий для них тест исправляет правка одного рода: {}.",
            fault(kind).to_lowercase()
        ),
        Bond::Rule => tr!(
            "They break the same rule, perhaps for different reasons.",
            "Нарушено одно правило, возможно, по разным причинам."
        ),
        Bond::Error(_) | Bond::Message(_) => tr!(
            "They fail in the same way, perhaps for different reasons.",
            "Сбой один и тот же, возможно, по разным причинам."
        ),
        Bond::Answers(_) => tr!(
            "They give the same wrong answers to the same cases.",
            "Они дают одни и те же неверные ответы на одни и те же тесты."
        ),
    }
}

/// The task if there are several, and the function, rule and named mistake.
fn whereabouts(class: &Class, finding: &Finding) -> String {
    let names = [
        Some(&*finding.task).filter(|_| class.tasks.len() > 1),
        finding.function.as_deref(),
        finding.rule.as_deref(),
        finding.mistake.as_deref(),
    ];
    Vec::from_iter(names.into_iter().flatten()).join(" · ")
}

/// The fault that an edit of this kind mends.
fn fault(kind: FaultKind) -> String {
    match kind {
        FaultKind::Comparison => tr!("A wrong comparison", "Неверное сравнение"),
        FaultKind::Condition => tr!("A wrong condition", "Неверное условие"),
        FaultKind::Operator => tr!("A wrong operation", "Неверное действие"),
        FaultKind::OffByOne => tr!("Off by one", "Ошибка на единицу"),
        FaultKind::Value => tr!("A wrong value", "Неверное значение"),
        FaultKind::Variable => tr!("A wrong name", "Не то имя"),
        FaultKind::Index => tr!("The wrong item or part", "Не тот элемент или не та часть"),
        FaultKind::Order => tr!("Things in the wrong order", "Неверный порядок"),
        FaultKind::Call => tr!("A wrong or missing call", "Неверный или пропущенный вызов"),
        FaultKind::Result => tr!("The wrong thing is returned", "Возвращается не то"),
        FaultKind::Indentation => tr!("A line in the wrong block", "Строка не в том блоке"),
        FaultKind::Flow => tr!(
            "A loop or branch is left at the wrong time",
            "Выход из цикла или ветви не вовремя"
        ),
        FaultKind::EmptyInput => tr!("Empty input is not handled", "Не учтён пустой ввод"),
        FaultKind::MissingReturn => tr!("A missing return", "Пропущен возврат значения"),
        FaultKind::MissingStep => tr!("A missing step", "Пропущен шаг"),
        FaultKind::ExtraStep => tr!("A step too many", "Лишний шаг"),
    }
}
