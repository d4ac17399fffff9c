//! Gives each submission its row of the roster: by id where both have one, else by name, and never by a guess.

use super::export::Platform;
use super::names::{Found, NameIndex};
use super::roster::{Listed, Roster};
use super::submissions::{Submission, make_names_unique};
use crate::locale::tr;
use crate::model::Doubt;
use std::collections::HashMap;

/// A doubt names so many people, and counts the rest.
const MOST_NAMED: usize = 4;

/// What the roster says of one submission. Rows are known by their places in [`Roster::students`].
enum Match<'a> {
    ById(usize),
    ByName(usize),
    Unsure(&'a [usize]),
    NotListed,
}

/// Joins the submissions with their rows, adds an empty one for every other row, and makes all names unique.
pub fn join(everyone: &mut Vec<Submission>, roster: &Roster) -> Vec<Doubt> {
    let finder = RowFinder::new(roster, everyone);
    let matches: Vec<Match> = everyone.iter().map(|one| finder.find(one)).collect();

    // For each row, the submissions that lead to it. One that has its id stands first.
    let mut claims = vec![Vec::new(); roster.students.len()];
    for (index, found) in matches.iter().enumerate() {
        match *found {
            Match::ById(row) => claims[row].insert(0, index),
            Match::ByName(row) => claims[row].push(index),
            Match::Unsure(_) | Match::NotListed => {}
        }
    }
    for (row, (listed, claims)) in roster.students.iter().zip(&claims).enumerate() {
        match claims[..] {
            [] if listed.is_a_dummy => {}
            [] => everyone.push(absent(listed, row)),
            [only] => enrol(&mut everyone[only], roster, row),
            [first, second, ..] => {
                let has_the_id = |index: usize| matches!(matches[index], Match::ById(_));
                if has_the_id(first) && !has_the_id(second) {
                    enrol(&mut everyone[first], roster, row);
                }
            }
        }
    }
    make_names_unique(everyone);

    let unplaced = matches.iter().zip(&*everyone);
    let unplaced = unplaced.filter_map(|(found, one)| doubt_about(one, found, roster));
    let contested = roster.students.iter().zip(&claims);
    let contested = contested.filter(|(_, claims)| claims.len() > 1);
    let contested = contested.map(|(listed, claims)| contest(listed, claims, everyone));
    unplaced.chain(contested).collect()
}

fn absent(listed: &Listed, row: usize) -> Submission {
    tracing::debug!(student = listed.name, "no submission matches this row");
    Submission {
        id: listed.id.clone(),
        listed_as: Some(row),
        ..Submission::new(listed.name.clone())
    }
}

fn enrol(submission: &mut Submission, roster: &Roster, row: usize) {
    let listed = &roster.students[row];
    submission.listed_as = Some(row);
    submission.is_late |= listed.is_late;
    if submission.id.is_empty() {
        submission.id.clone_from(&listed.id);
    }
    // A login, or the run of letters that Canvas makes of a name, is no name to show.
    let has_no_real_name = matches!(
        submission.platform,
        Some(Platform::Canvas | Platform::GitHub)
    );
    if has_no_real_name || roster.platform.is_some() {
        submission.student.clone_from(&listed.name);
    }
}

/// The rows of a roster, by all that a submission may be named for.
struct RowFinder<'a> {
    roster: &'a Roster,
    names: NameIndex,
    /// By the id in lower case.
    ids: HashMap<String, usize>,
    /// Whether the ids of a teacher's own list are those of the export.
    shares_the_ids: bool,
    /// What stands before the login in the names of cloned repositories.
    clones_prefix: String,
}

impl<'a> RowFinder<'a> {
    fn new(roster: &'a Roster, submissions: &[Submission]) -> Self {
        let mut finder = Self {
            roster,
            names: NameIndex::default(),
            ids: HashMap::new(),
            shares_the_ids: false,
            clones_prefix: String::new(),
        };
        for (row, listed) in roster.students.iter().enumerate() {
            listed.add_to(&mut finder.names, row);
            if !listed.id.is_empty() {
                finder.ids.insert(listed.id.to_lowercase(), row);
            }
        }
        match roster.platform {
            None => finder.shares_the_ids = finder.names_bear_out_the_ids(submissions),
            Some(Platform::GitHub) => finder.clones_prefix = finder.prefix_of_clones(submissions),
            Some(Platform::Canvas | Platform::Moodle) => {}
        }
        finder
    }

    fn row_with_id(&self, id: &str) -> Option<usize> {
        self.ids.get(&id.to_lowercase()).copied()
    }

    /// A list may just number its rows. Its ids count if some name agrees with them and none disagrees.
    fn names_bear_out_the_ids(&self, submissions: &[Submission]) -> bool {
        let mut any_agrees = false;
        for submission in submissions.iter().filter(|one| one.platform.is_some()) {
            let by_id = self.row_with_id(&submission.id);
            match (self.names.find(&submission.student), by_id) {
                (Found::One(row), _) if by_id == Some(row) => any_agrees = true,
                (Found::One(row), _) if !self.roster.students[row].id.is_empty() => return false,
                (Found::Unsure(rows), Some(row)) => any_agrees |= rows.binary_search(&row).is_ok(),
                _ => {}
            }
        }
        any_agrees
    }

    /// The start of a folder's name, up to a hyphen, behind which the most folders have a known login.
    fn prefix_of_clones(&self, submissions: &[Submission]) -> String {
        let mut logins_behind: HashMap<&str, usize> = HashMap::new();
        for name in submissions.iter().map(|one| &one.student) {
            for (hyphen, _) in name.match_indices('-') {
                let (prefix, login) = name.split_at(hyphen + 1);
                if self.row_with_id(login).is_some() {
                    *logins_behind.entry(prefix).or_default() += 1;
                }
            }
        }
        let is_of_most = |prefix: &&str| {
            let starting = submissions
                .iter()
                .filter(|one| one.student.starts_with(prefix));
            starting.count() * 2 > submissions.len()
        };
        let likeliest = logins_behind
            .into_iter()
            .max_by_key(|&(prefix, count)| (count, prefix));
        let prefix = likeliest.map(|(prefix, _)| prefix).filter(is_of_most);
        prefix.unwrap_or_default().into()
    }

    fn find(&self, submission: &Submission) -> Match<'_> {
        let by_id = self.row_with_id(&submission.id).map(Match::ById);
        if submission.platform.is_some() && submission.platform == self.roster.platform {
            return by_id.unwrap_or(Match::NotListed);
        }
        if self.shares_the_ids
            && let Some(found) = by_id
        {
            return found;
        }
        if !self.clones_prefix.is_empty()
            && let Some(login) = submission.student.strip_prefix(&self.clones_prefix)
        {
            return self
                .row_with_id(login)
                .map_or(Match::NotListed, Match::ById);
        }
        match self.names.find(&submission.student) {
            Found::One(row) => Match::ByName(row),
            Found::Unsure(rows) => Match::Unsure(rows),
            Found::Nobody => Match::NotListed,
        }
    }
}

fn doubt_about(submission: &Submission, found: &Match, roster: &Roster) -> Option<Doubt> {
    let name = &submission.student;
    let text = match found {
        Match::ById(_) | Match::ByName(_) => return None,
        Match::NotListed if submission.id.is_empty() => tr!(
            "`{name}` is not on the roster. The work has a row of its own in grades.csv.",
            "`{name}` нет в списке. У этой работы своя строка в grades.csv."
        ),
        Match::NotListed => tr!(
            "`{name}`, with the id {}, is not on the roster. The work has a row of its own in grades.csv.",
            "`{name}` с идентификатором {} нет в списке. У этой работы своя строка в grades.csv.",
            submission.id
        ),
        Match::Unsure(rows) => tr!(
            "`{name}` may be {}. The work has a row of its own in grades.csv; to settle it, put the whole name or the id in the name of its file.",
            "`{name}` — возможно, {}. У этой работы своя строка в grades.csv; чтобы снять сомнение, укажите в имени файла полное имя или идентификатор.",
            some_of(rows, |row| roster.students[row].described())
        ),
    };
    Some(Doubt {
        text,
        students: vec![name.clone()],
    })
}

/// The doubt about a row that several submissions lead to.
fn contest(listed: &Listed, claims: &[usize], everyone: &[Submission]) -> Doubt {
    let name = |index: usize| everyone[index].student.clone();
    let works = some_of(claims, |index| format!("`{}`", name(index)));
    let row = listed.described();
    let outcome = match everyone[claims[0]].listed_as {
        Some(_) => tr!(
            "The first has the id, so it counts.",
            "У первой есть идентификатор, и засчитана она."
        ),
        None => tr!(
            "None counts for them yet; leave only one.",
            "Пока не засчитана ни одна; оставьте одну."
        ),
    };
    Doubt {
        text: tr!(
            "The work of {row} may be {works}. {outcome}",
            "{row}: работой может быть {works}. {outcome}"
        ),
        students: claims.iter().copied().map(name).collect(),
    }
}

/// The first of these people as alternatives, and how many more there are.
pub fn some_of(people: &[usize], describe: impl Fn(usize) -> String) -> String {
    let first = people.iter().take(MOST_NAMED).copied();
    let mut described: Vec<String> = first.map(describe).collect();
    if people.len() > MOST_NAMED {
        let more = people.len() - MOST_NAMED;
        described.push(tr!("one of {more} more", "кто-то ещё из {more}"));
    }
    described.join(&tr!(" or ", " или "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::class::test_support::folder_with;

    /// Those of the roster for whom the one submission does not count.
    fn absent(roster: &str, handed_in: &str) -> anyhow::Result<Vec<String>> {
        let folder = folder_with(&[("roster.csv", roster)]);
        let mut everyone = vec![Submission::new(handed_in.into())];
        join(
            &mut everyone,
            &Roster::read(&folder.path().join("roster.csv"), None)?,
        );
        Ok(everyone.drain(1..).map(|one| one.student).collect())
    }

    #[test]
    fn every_delimiter_gives_the_same_students() {
        for roster in [
            "Ada King\nBen Roy\n",
            "id,name\n1,\"King, Ada\"\n2,Ben Roy\n",
            "name;group, year\nKing, Ada;a, 7\nBen Roy;b, 7\n",
            "Class 7b\n\nid\tФ.И.О.\n1\tKing, Ada\n2\tBen Roy\n",
            "sep=|\r\nSurname|First name\r\nKing|Ada\r\nRoy|Ben\r\n",
        ] {
            assert_eq!(absent(roster, "ada_king").unwrap(), ["Ben Roy"], "{roster}");
        }
    }

    #[test]
    fn only_a_cell_that_no_other_row_has_names_a_student() {
        let roster = "name,email,group\nAda King,ak@example.org,red\nBen Roy,br@example.org,red\n";
        assert_eq!(absent(roster, "AK").unwrap(), ["Ben Roy"]);
        assert_eq!(absent(roster, "red").unwrap(), ["Ada King", "Ben Roy"]);
    }

    #[test]
    fn columns_without_headings_are_refused() {
        let error = absent("1,Ada\n2,Ben\n", "ada").unwrap_err();
        assert!(error.to_string().contains("none is headed"));
    }
}
