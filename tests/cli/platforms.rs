//! From a learning platform's export to its gradebook: who is who, `upload.csv`, overrides and changed marks.

use crate::class::{RIGHT, WRONG, class, grade, grades, marks};
use crate::support::*;
use std::io::Write;

const CANVAS_GRADEBOOK: &str = "\
Student,ID,SIS User ID,SIS Login ID,Section,Essay (70),Signs (71),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,10.00,(read only)
\"King, Ada\",101,s1,aking,7b,4,,80
\"Smith, Anna\",102,s2,asmith,7b,3,,60
\"Smith, Anna\",103,s3,asmith2,7b,,,
\"Roy, Ben\",104,s4,broy,7b,5,EX,100
\"Student, Test\",999,,f00,7b,,,
";
const CANVAS_EXPORT: [(&str, &str); 5] = [
    ("kingada_101_5001_main.py", IMPORTS_A_HELPER),
    ("kingada_101_5002_helper-1.py", "size = abs\n"),
    ("smithanna_LATE_102_5003_solution.py", WRONG),
    ("smithanna_103_5004_solution.py", WRONG),
    ("smithanna_103_5009_solution-1.py", RIGHT),
];
const IMPORTS_A_HELPER: &str = "from helper import size\ndef f(n):\n    return size(n)\n";
const SIGNS: [&str; 4] = ["--roster", "book.csv", "--column", "signs"];

fn canvas_class() -> Scratch {
    let scratch = class(&CANVAS_EXPORT);
    scratch.write("book.csv", CANVAS_GRADEBOOK);
    scratch
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, text) in files {
        let options = zip::write::SimpleFileOptions::default();
        zip.start_file(*name, options).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn grade_from(scratch: &Scratch, export: &str, out: &str, more: &[&str]) -> Ran {
    let flags = [
        "grade",
        export,
        "--cases",
        "t",
        "--no-sandbox",
        "--out",
        out,
    ];
    scratch.grader(&[&flags, more].concat())
}

fn dry_run(scratch: &Scratch, roster: impl AsRef<[u8]>) -> Ran {
    grade(
        scratch.write("roster.csv", roster),
        &["--roster", "roster.csv", "--dry-run"],
    )
}

/// The names that a dry run lists, with `-` after those who handed in nothing.
fn listed(ran: &Ran) -> Vec<String> {
    let rows = ran.stdout.lines().filter_map(|line| line.split_once('\t'));
    let row = |(name, files): (&str, &str)| match files.starts_with("(Nothing") {
        true => format!("{name} -"),
        false => name.into(),
    };
    rows.map(row).collect()
}

#[test]
fn a_canvas_zip_goes_back_into_its_gradebook_with_nothing_else_changed() {
    let scratch = canvas_class();
    scratch.write("submissions.zip", zipped(&CANVAS_EXPORT));
    grade_from(&scratch, "submissions.zip", "out", &SIGNS)
        .exits(0)
        .says("`Signs (71)`: 3; left as they were: 1")
        .never_says("To settle");
    let expected = [
        "King, Ada 3 graded",
        "Roy, Ben 0 missing",
        "Smith, Anna (102) 1 graded",
        "Smith, Anna (103) 3 graded",
    ];
    assert_eq!(marks(&scratch), expected);
    let filled = CANVAS_GRADEBOOK
        .replace("aking,7b,4,", "aking,7b,4,10")
        .replace("asmith,7b,3,", "asmith,7b,3,3.33")
        .replace("asmith2,7b,,", "asmith2,7b,,10");
    assert_eq!(scratch.read("out/upload.csv"), filled);
    let rows = grades(&scratch, "out");
    let late = |name: &str| &rows[name]["late"];
    assert_eq!([late("Smith, Anna (102)"), late("King, Ada")], ["late", ""]);
    assert!(rows["Smith, Anna (103)"]["reason"].contains("the latest, `solution-1.py`"));

    // The unpacked folder is the same work.
    grade(&scratch, &SIGNS).exits(0).says("Graded now: 0");
    grade(&scratch, &[]).exits(0);
    assert!(!scratch.path("out/upload.csv").exists());
}

#[test]
fn numbered_files_that_are_no_versions_keep_their_names() {
    let scratch = class(&[
        ("ann_1_11_part-1.py", RIGHT),
        ("ann_1_12_part-2.py", "def g():\n    pass\n"),
        ("bob_2_21_hw-1.py", RIGHT),
        ("bob_2_22_hw-2.py", WRONG),
        ("LATE_anon_Xy7Qa_31_hw.py", RIGHT),
        ("cy_3_text.html", "<p>Sorry</p>"),
    ]);
    grade(&scratch, &["--dry-run"])
        .says("ann\tpart-1.py\n")
        .says("bob\thw.py\t`hw.py` was handed in more than once; the latest, `hw-2.py`")
        .says("anon_Xy7Qa\thw.py\tlate\n")
        .says("cy\t(");
    grade(&scratch, &["--dry-run", "--entry", "hw-1.py"]).says("bob\thw-1.py\n");
}

#[test]
fn the_column_is_never_guessed() {
    let scratch = canvas_class();
    grade(&scratch, &SIGNS[..2])
        .exits(2)
        .says("--column")
        .says("Essay (70)");
    grade(
        &scratch,
        &["--roster", "book.csv", "--column", "Current Score"],
    )
    .exits(2)
    .says("Signs (71)");
    grade(scratch.write("book.csv", "name\nAda King\n"), &SIGNS)
        .exits(2)
        .says("is neither");
    assert!(!scratch.path("out").exists());
}

#[test]
fn a_gradebook_that_was_saved_again_gives_the_same_marks() {
    let scratch = class(&CANVAS_EXPORT[..2]);
    let book =
        "ID;Signs (71);Student;SIS Login ID\n;7,50;Points Possible;\n101.0;;King, Ada;aking\n";
    let saved = format!("\u{feff}Class 7b\n\n{book}").replace('\n', "\r\n");
    grade(scratch.write("book.csv", saved), &SIGNS).exits(0);
    assert_eq!(marks(&scratch), ["King, Ada 3 graded"]);
    let filled = book.replace(";;", ";7,5;");
    assert_eq!(scratch.read("out/upload.csv"), format!("\u{feff}{filled}"));
}

#[test]
fn an_id_that_the_gradebook_lacks_is_not_matched_by_name() {
    let scratch = canvas_class();
    scratch.write("in/royben_777_5010_s.py", RIGHT);
    grade(&scratch, &SIGNS)
        .exits(0)
        .says("`royben`, with the id 777, is not on the roster");
    assert!(scratch.read("out/upload.csv").contains("broy,7b,5,EX,"));
    assert_eq!(grades(&scratch, "out")["royben"]["score"], "3");
}

#[test]
fn both_layouts_of_moodle_fill_its_worksheet_in_any_language() {
    let sheets = [
        (
            "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments",
            "Participant ",
            "100.00",
            "33.33",
        ),
        (
            "\u{feff}Идентификатор,Полное имя,Статус,Оценка,Максимальная оценка,Последнее изменение (оценка),Отзыв в виде комментария",
            "Участник",
            "\"100,00\"",
            "\"33,33\"",
        ),
    ];
    for ((headings, participant, most, third), layout) in sheets.into_iter().zip(["file/", "file_"])
    {
        let scratch = class(&[]);
        let name = |id: u32, file: &str| format!("Ян Ли_{id}_assignsubmission_{layout}{file}");
        let files = [
            (&*name(7, "main.py"), IMPORTS_A_HELPER),
            (&*name(7, "helper.py"), "size = abs\n"),
            (&*name(8, "main.py"), WRONG),
        ];
        let sheet = format!(
            "{headings}\n{participant}8,Ян Ли,Submitted - 2 hours late,,{most},-,See me. Autograder: old\n\
             {participant}7,Ян Ли,Submitted,,{most},-,\n{participant}9,Ben Roy,No submission,4,{most},-,Ill\n"
        );
        scratch
            .write("hw.zip", zipped(&files))
            .write("sheet.csv", sheet);
        grade_from(&scratch, "hw.zip", "out", &["--roster", "sheet.csv"]).exits(0);
        let expected = [
            "Ben Roy 0 missing",
            "Ян Ли (7) 3 graded",
            "Ян Ли (8) 1 graded",
        ];
        assert_eq!(marks(&scratch), expected);
        assert_eq!(grades(&scratch, "out")["Ян Ли (8)"]["late"], "late");
        let upload = scratch.read("out/upload.csv");
        let lines: Vec<_> = upload.lines().collect();
        assert_eq!(lines[0], headings);
        let feedback = "See me. Autograder: 1 of 3 points.";
        assert!(
            lines[1].contains(&format!("late,{third},{most},-,")),
            "{upload}"
        );
        assert!(
            lines[1].contains(feedback) && !upload.contains("864213"),
            "{upload}"
        );
        assert!(lines[2].ends_with(&format!(
            "Submitted,100,{most},-,Autograder: 3 of 3 points."
        )));
        assert!(lines[3].ends_with(&format!("No submission,4,{most},-,Ill")));
    }

    let scratch = class(&[("Jo Ott_5_assignsubmission_file_s.py", RIGHT)]);
    let german =
        "ID;Name;Status;Bewertung;Bestwertung;Geändert\nTeilnehmer/in5;Jo Ott;Abgegeben;;20,00;-\n";
    grade(
        scratch.write("sheet.csv", german),
        &["--roster", "sheet.csv"],
    )
    .exits(0);
    assert_eq!(scratch.read("out/upload.csv"), german.replace(";;", ";20;"));
}

#[test]
fn cloned_repositories_are_known_by_their_logins() {
    let roster = "identifier,github_username,github_id,name\n\
        Ann Lee,Ann,1,\nMary Ott,mary-ann,2,\nBen Roy,,,\n";
    for folder in ["in/hw-1-submissions", "in"] {
        let scratch = class(&[]);
        for login in ["ann", "mary-ann", "jo-ann"] {
            scratch
                .write(&format!("{folder}/hw-1-{login}/s.py"), RIGHT)
                .write(&format!("{folder}/hw-1-{login}/.git/hooks/s.py"), WRONG);
        }
        let ran = dry_run(&scratch, roster).exits(0).says("jo-ann`");
        assert_eq!(listed(&ran)[..3], ["Ann Lee", "Ben Roy -", "Mary Ott"]);
    }
}

#[test]
fn a_patronymic_matches_and_a_total_is_nobody() {
    let scratch = class(&[("Иванов Иван.py", RIGHT)]);
    let roster = "ФИО;Группа\r\nИванов Иван Петрович;1\r\nПетров Пётр;1\r\nИтого:;2\r\n";
    let as_excel_saves = encoding_rs::WINDOWS_1251.encode(roster).0;
    for saved in [roster.as_bytes(), &as_excel_saves] {
        let ran = dry_run(&scratch, saved).exits(0).never_says("To settle");
        assert_eq!(listed(&ran), ["Иванов Иван", "Петров Пётр -"]);
    }
    dry_run(&scratch, b"name\nJos\xe9 Ruiz\n")
        .exits(2)
        .says("roster.csv:2");
    dry_run(&scratch, "name\n\"Ann\nBob\n")
        .exits(2)
        .says("roster.csv:2: a quotation mark");
}

#[test]
fn what_is_unsure_is_listed_and_uploads_nothing() {
    let scratch = class(&[
        ("Anna Smith.py", RIGHT),
        ("ada_king.py", RIGHT),
        ("King Ada.py", WRONG),
        ("Ben Lee Roy.py", RIGHT),
    ]);
    scratch.write("book.csv", CANVAS_GRADEBOOK);
    grade(&scratch, &SIGNS)
        .exits(0)
        .says("`Anna Smith` may be Smith, Anna (102) or Smith, Anna (103).")
        .says("`Ben Lee Roy` may be Roy, Ben (104).")
        .says("King, Ada (101) may be `King Ada` or `ada_king`.");
    assert_eq!(scratch.read("out/upload.csv"), CANVAS_GRADEBOOK);

    std::fs::rename(
        scratch.path("in/Anna Smith.py"),
        scratch.path("in/Anna Smith 103.py"),
    )
    .unwrap();
    grade(&scratch, &SIGNS).exits(0).never_says("`Anna Smith");
    assert!(scratch.read("out/upload.csv").contains("asmith2,7b,,10,"));
}

#[test]
fn a_lists_own_numbers_are_not_taken_for_the_platforms_ids() {
    let scratch = class(&[
        ("Ada King_2_assignsubmission_file_s.py", RIGHT),
        ("Cy Lee_3_assignsubmission_file_s.py", RIGHT),
    ]);
    let ran = dry_run(&scratch, "id,name\n1,Ada King\n2,Ben Roy\n3,Cy Lee\n");
    assert_eq!(listed(&ran), ["Ada King", "Ben Roy -", "Cy Lee"]);
    let ran = dry_run(&scratch, "id,name\n1,Ada King\n2,Ada King\n3,Cy Lee\n");
    assert_eq!(listed(&ran), ["Ada King (1) -", "Ada King (2)", "Cy Lee"]);
}

#[test]
fn overrides_count_on_every_run_and_each_report_has_both_marks() {
    let scratch = canvas_class();
    scratch.write(
        "by-hand.csv",
        "student;score;comment\n102;2,4;A slip <b>\nben roy;1,5;On paper\nAnna Smith;0;\nZoe;3;\n",
    );
    let flags = [&SIGNS[..], &["--overrides", "by-hand.csv"]].concat();
    for graded_now in ["Graded now: 4", "Graded now: 0"] {
        grade(&scratch, &flags)
            .exits(0)
            .says(graded_now)
            .says("by-hand.csv:4: the override for `Anna Smith` is not applied: that may be")
            .says("by-hand.csv:5: the override for `Zoe` is not applied");
        let row = &grades(&scratch, "out")["Smith, Anna (102)"];
        assert_eq!([&row["score"], &row["automatic_score"]], ["2.4", "1"]);
        let upload = scratch.read("out/upload.csv");
        assert!(upload.contains("asmith,7b,3,8,") && upload.contains("broy,7b,5,5,"));
    }
    for folder in ["students", "teacher"] {
        let read = |ending| scratch.read(&format!("out/{folder}/Smith_ Anna _102_.{ending}"));
        let report: serde_json::Value = read("json").parse().unwrap();
        assert_eq!(report["summary"]["score"], 1);
        assert_eq!(report["override"]["score"], 2.4);
        assert!(read("html").contains("2.4") && read("html").contains("A slip &lt;b"));
    }
    grade(&scratch, &SIGNS)
        .exits(0)
        .says("Smith, Anna (102): 2.4 -> 1 (this run has no override for them)");
}

#[test]
fn a_faulty_override_stops_the_run_at_its_line() {
    let scratch = class(&[("ann.py", RIGHT)]);
    let with_rows = |rows: &str| {
        scratch.write("o.csv", format!("student,score,comment\n{rows}\n"));
        grade(&scratch, &["--overrides", "o.csv", "--dry-run"])
    };
    with_rows("\nann,two,")
        .exits(2)
        .says("o.csv:3")
        .says("`two`");
    with_rows("ann,-1,").exits(2).says("`-1`");
    with_rows("ann,2,5,good").exits(2).says("more cells");
    with_rows("ann,2,\nAnn,1,").exits(2).says("on line 2");
    with_rows("ann,80,").exits(0).says("the task has only 3");
}

#[test]
fn a_regrade_tells_whose_marks_changed_and_why() {
    let scratch = class(&[("ann.py", WRONG), ("ben.py", WRONG), ("cy.py", RIGHT)]);
    grade(&scratch, &[]).exits(0).never_says("that changed");
    scratch.write("in/ann.py", RIGHT).write("in/dee.py", RIGHT);
    grade(&scratch, &[])
        .says("ann: 1 -> 3 (their files changed; no longer breaks sign)")
        .says("dee: no mark -> 3 (new in the class)")
        .never_says("ben:");
    let cases = scratch.read("t/cases.yaml");
    scratch.write(
        "t/cases.yaml",
        cases + "  - {name: more, args: {n: -1}, expect: 1}\n",
    );
    grade(&scratch, &[])
        .says("cy: 3 -> 4 (the task or the options changed; now out of 4, not 3)")
        .says("ben: 1 -> 1 (");
    grade(&scratch, &[]).exits(0).never_says("that changed");
}

#[test]
fn merged_shards_fill_the_same_gradebook() {
    let scratch = canvas_class();
    scratch.write("o.csv", "student,score\n104,3\nZoe,1\n");
    let flags = [&SIGNS[..], &["--overrides", "o.csv"]].concat();
    let shard = |part: &str, out: &str| {
        grade_from(
            &scratch,
            "in",
            out,
            &[&flags[..], &["--shard", part]].concat(),
        )
        .exits(0);
    };
    let merge = || scratch.grader(&["merge", "one", "two", "--out", "joined"]);
    grade(&scratch, &flags).exits(0);
    shard("1/2", "one");
    shard("2/2", "two");
    merge().exits(0).says("`Zoe`").says("joined/upload.csv");
    for file in ["upload.csv", "grades.csv", "class.json"] {
        let [joined, whole] = ["joined", "out"].map(|out| scratch.read(&format!("{out}/{file}")));
        assert_eq!(joined, whole, "{file}");
    }

    scratch.write("o.csv", "student,score\n104,2\n");
    shard("1/2", "one");
    merge().exits(2);
    shard("2/2", "two");
    merge()
        .exits(0)
        .says("Roy, Ben: 3 -> 2 (the override changed)");
}

#[test]
fn staged_files_have_their_own_names_and_a_list() {
    let scratch = canvas_class();
    let flags = ["--dry-run", "--stage", "staged"];
    grade(&scratch, &flags).exits(0);
    assert_eq!(scratch.read("staged/kingada/helper.py"), "size = abs\n");
    assert_eq!(scratch.read("staged/smithanna _103_/solution.py"), RIGHT);
    let list = scratch.read("staged/info.csv");
    assert!(list.starts_with("filename,full_name,id\nkingada/main.py,kingada,101\n"));
    assert_eq!(list.lines().count(), 4);
    grade(&scratch, &flags).exits(2).says("exists already");
}

#[test]
fn a_faulty_export_is_nobodys_mark() {
    let scratch = class(&[]);
    let whole = zipped(&CANVAS_EXPORT);
    scratch
        .write("cut.zip", &whole[..whole.len() / 2])
        .write("climbs.zip", zipped(&[("../ann.py", RIGHT)]))
        .write("ann.py", RIGHT);
    for (export, cause) in [
        ("cut.zip", "cannot unpack the submissions `cut.zip`"),
        ("climbs.zip", "outside the archive"),
        ("ann.py", "neither a folder nor a zip"),
    ] {
        grade_from(&scratch, export, "out", &[])
            .exits(2)
            .says(cause);
    }
    assert!(!scratch.path("out").exists());
}

#[test]
fn a_faulty_task_is_refused_whatever_was_handed_in() {
    const CALL: &str = "name: c, args: {n: 1}, expect: 1";
    for (settings, case, place) in [
        (
            "languages: [python]",
            "name: c, steps: ['x = (']",
            "cases.yaml:",
        ),
        (
            "functions: {f: {args: {n: int}, assume: m > 0}}",
            CALL,
            "task.yaml:2",
        ),
        (
            "functions: {f: {args: {n: int}, assume: n > 5}}",
            CALL,
            "cases.yaml:",
        ),
        ("prelude: given.py", CALL, "given.py"),
        (
            "",
            "name: c, args: {n: 1}, expect: '(', compare: {regex: true}",
            "pattern",
        ),
    ] {
        let scratch = crate::own_tasks::task(settings, &[case]);
        scratch
            .write("t/given.py", "def (")
            .write("in/ann/essay.txt", "words");
        grade(&scratch, &[]).exits(2).says(place);
        grade(&scratch, &["--dry-run"]).exits(2).says(place);
        assert!(!scratch.path("out").exists());
    }
}
