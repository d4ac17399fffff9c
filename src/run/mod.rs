//! Plans the work, joins the stages, and gives a [`Report`].

pub mod audit;
pub mod baseline;
mod case_reports;
mod checker_probe;
mod checks;
mod deep;
mod examiner;
pub mod inputs;
pub mod merge;
mod notes;
mod options;
mod plan;
mod reference;
mod repeats;
mod task_run;

pub use case_reports::{full_marks, is_tested};
pub use options::*;
pub use plan::detect;
pub use reference::Reference;

use crate::diagnose::Cause;
use crate::locale::tr;
use crate::model::Task;
use crate::model::{
    Case, Console, Finding, Name, Patience, REPORT_VERSION, Report, RunInfo, ShardInfo, Verdict,
};
use crate::solution::{Candidate, Kind, Setup, is_interrupted};
use crate::suite::Suite;
use crate::text::shell_word;
use examiner::TaskExaminer;
use plan::Plan;
use task_run::TaskRun;

#[derive(Clone, Default)]
pub struct Options {
    pub tasks: Vec<String>,
    pub filter: Option<String>,
    pub deep: bool,
    pub fail_fast: bool,
    /// From 1, and how many there are.
    pub shard: Option<(usize, usize)>,
    pub reveal_hidden: bool,
    /// Give a second report too, with the hidden cases' details.
    pub also_revealed: bool,
    /// A task that is not attempted fails instead of being skipped.
    pub every_task_counts: bool,
    pub without_findings: bool,
    pub shows_progress: bool,
    /// The solution is built in, so waiting for the clock to tick would change none of its answers.
    pub ignores_the_clock: bool,
    /// How reports name the solution, and the command that repeats the run.
    pub solution: String,
    pub command: String,
    /// What else the shards of one run must agree on.
    pub identity: String,
}

pub struct Outcome {
    pub report: Report,
    pub revealed: Option<Report>,
    /// The smallest failing inputs, by task.
    pub smallest: Vec<(Name, Case)>,
}

/// Checks one solution.
pub fn check(
    suite: &Suite,
    kind: Kind,
    setup: &Setup,
    options: &Options,
) -> anyhow::Result<Outcome> {
    let Plan { tasks, undetected } = Plan::new(suite, Some(&kind), options)?;
    let (is_python, is_command) = (
        matches!(kind, Kind::Python(_)),
        matches!(kind, Kind::Command(_)),
    );
    let samples = tasks
        .iter()
        .filter_map(|plan| {
            Some((
                plan.task.name.clone(),
                plan.task.visible_cases().next()?.input.clone(),
            ))
        })
        .collect();
    let candidate = Candidate::new(kind, setup.clone(), samples)?;
    let terminal = candidate.console();
    let bench = |task| {
        let mut bench = TaskExaminer::for_candidate(task, &candidate, is_python, setup)?;
        if options.reveal_hidden {
            bench.reveal_hidden();
        }
        anyhow::Ok(bench)
    };
    let runs = tasks
        .into_iter()
        .map(|plan| bench(plan.task).map(|bench| TaskRun::new(plan, Some(bench))))
        .collect::<anyhow::Result<_>>()?;

    let mut run = Run {
        suite,
        setup,
        options,
        runs,
        undetected,
        console: terminal.as_ref().map(|terminal| terminal as &dyn Console),
    };
    run.work()?;
    let causes = run.explain()?;
    let mut outcome = run.conclude(causes);
    outcome.report.notes.extend(
        notes::about_ignored_tasks(&outcome.report)
            .filter(|_| is_command && options.tasks.is_empty() && options.shard.is_none()),
    );
    Ok(outcome)
}

/// Checks the cases against their references.
pub fn check_cases(suite: &Suite, setup: &Setup, options: &Options) -> anyhow::Result<Outcome> {
    let mut runs = Vec::new();
    for plan in Plan::new(suite, None, options)?.tasks {
        let bench = Reference::open(plan.task, setup)?
            .map(|reference| TaskExaminer::new(plan.task, reference.solution, setup))
            .transpose()?;
        runs.push(TaskRun::new(plan, bench));
    }
    let mut run = Run {
        suite,
        setup,
        options,
        runs,
        undetected: false,
        console: None,
    };
    run.work()?;
    let causes = run
        .runs
        .iter()
        .flat_map(|task| task.disagreements(options.reveal_hidden))
        .collect();
    Ok(run.conclude(causes))
}

/// The verdicts are known before failures are explained, so an error in that is only noted.
fn go_on_after(run: &TaskRun, step: anyhow::Result<()>) {
    if let Some(bench) = &run.bench {
        bench.noting_setback(step).ok();
    }
}

struct Run<'a> {
    suite: &'a Suite,
    setup: &'a Setup,
    options: &'a Options,
    runs: Vec<TaskRun<'a>>,
    undetected: bool,
    console: Option<&'a dyn Console>,
}

impl Run<'_> {
    fn work(&mut self) -> anyhow::Result<()> {
        for run in &mut self.runs {
            if !self.options.fail_fast {
                run.run_cases(&run.selected(true), Patience::Full)?;
            } else if run.run_until_failure()? {
                return Ok(());
            }
        }
        for run in self
            .runs
            .iter_mut()
            .filter(|run| !run.is_not_attempted(self.undetected))
        {
            for index in 0..run.plan.checks.len() {
                if run.plan.checks[index].1 {
                    run.run_check(index, self.console, self.setup, self.options)?;
                }
                if self.options.fail_fast
                    && run.results[index]
                        .as_ref()
                        .is_some_and(|result| result.verdict.is_failure())
                {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn explain(&mut self) -> anyhow::Result<Vec<Cause>> {
        let mut causes: Vec<Cause> = Vec::new();
        for run in self
            .runs
            .iter_mut()
            .filter(|run| !run.is_not_attempted(self.undetected) && !self.options.without_findings)
        {
            let failed = run
                .trials
                .iter()
                .flatten()
                .map(|trial| trial.verdict)
                .chain(run.results.iter().flatten().map(|result| result.verdict))
                .any(Verdict::is_failure);
            if !failed {
                continue;
            }
            // A cause shows in the whole task, so a shard that has failures looks at the whole task too.
            if self.options.shard.is_some() && !self.options.fail_fast {
                let rest = run
                    .run_cases(&run.selected(false), Patience::Full)
                    .and_then(|()| {
                        (0..run.plan.checks.len()).try_for_each(|index| {
                            run.run_check(index, self.console, self.setup, self.options)
                        })
                    });
                go_on_after(run, rest);
            }
            for cause in run.causes(self.options.reveal_hidden)? {
                let is_same = |earlier: &&mut Cause| {
                    self.undetected
                        && (&earlier.finding.message, &earlier.finding.place)
                            == (&cause.finding.message, &cause.finding.place)
                };
                match causes.iter_mut().find(is_same) {
                    Some(earlier) => earlier.absorb(cause.finding.cases),
                    None => causes.push(cause),
                }
            }
            let attributed = run.attribute_output();
            go_on_after(run, attributed);
        }
        Ok(causes)
    }

    fn conclude(self, causes: Vec<Cause>) -> Outcome {
        let (mut findings, mut smallest) = (Vec::new(), Vec::new());
        for Cause {
            mut finding,
            smallest: case,
            ..
        } in causes
        {
            finding.example.command = format!(
                "{} --filter {}",
                self.options.command,
                shell_word(&finding.example.id)
            );
            smallest.extend(case.map(|case| (finding.task.clone(), case)));
            findings.push(finding);
        }
        Finding::rank(&mut findings);
        let revealed = self
            .options
            .also_revealed
            .then(|| self.report(findings.clone(), true));
        Outcome {
            report: self.report(findings, self.options.reveal_hidden),
            revealed,
            smallest,
        }
    }

    fn report(&self, findings: Vec<Finding>, reveal_hidden: bool) -> Report {
        let options = self.options;
        let shard = options.shard.map(|(index, count)| ShardInfo {
            index,
            count,
            fingerprint: self.fingerprint(),
        });
        let run = RunInfo {
            cases: self.suite.description.clone(),
            solution: options.solution.clone(),
            command: options.command.clone(),
            seed: self.setup.seed,
            interrupted: is_interrupted(),
            shard,
        };
        let mut report = Report {
            version: REPORT_VERSION,
            run,
            findings,
            ..Report::default()
        };
        let mut checks = Vec::new();
        for run in &self.runs {
            let task = run.plan.task;
            let instead = match run.bench {
                None => Some((Verdict::Skipped, notes::only_validated(task))),
                Some(_) if run.is_not_attempted(self.undetected) => {
                    Some(notes::not_attempted(task, self.undetected, options))
                }
                Some(_) => None,
            };
            let mut entries = case_reports::collect(run, &instead, reveal_hidden);
            report.notes.extend(
                instead
                    .map(|(_, note)| note)
                    .or_else(|| case_reports::forgone_points(task, &entries)),
            );
            let setback = run
                .bench
                .as_ref()
                .and_then(TaskExaminer::setback)
                .filter(|_| !is_interrupted());
            report
                .notes
                .extend(setback.map(|error| notes::not_fully_explained(task, error)));
            let has_deep_check = run
                .plan
                .checks
                .iter()
                .any(|(planned, _)| matches!(planned.check, plan::Check::Deep(_)));
            report.notes.extend(
                (options.deep && !has_deep_check && options.filter.is_none())
                    .then(|| notes::not_deep(task)),
            );
            if report.cases.is_empty() {
                report.cases = entries.cases;
            } else {
                report.cases.append(&mut entries.cases);
            }
            checks.append(&mut entries.checks);
            report.scores.extend(
                entries
                    .scores
                    .into_iter()
                    .filter(|score| options.shard.is_some() || case_reports::is_tested(score)),
            );
        }
        report.cases.append(&mut checks);
        if options.deep {
            report.notes.push(tr!(
                "--deep used --seed {}.",
                "--deep использовал --seed {}.",
                self.setup.seed
            ));
        }
        report.conclude();
        report
    }

    fn fingerprint(&self) -> String {
        let cases = self.runs.iter().flat_map(|run| {
            run.plan
                .cases
                .iter()
                .map(|(index, _)| &run.plan.task.cases[*index])
        });
        let cases = cases.map(|case| {
            format!(
                "{} {} {:?} {:?} {}",
                case.id,
                case.input.key(),
                case.expect,
                case.rules,
                case.points
            )
        });
        let checks = self
            .runs
            .iter()
            .flat_map(|run| &run.plan.checks)
            .map(|(planned, _)| planned.id.clone());
        let settings = format!(
            "{} {:?} {} {} {}",
            self.options.identity,
            self.setup.limits,
            self.setup.seed,
            self.setup.strict,
            self.options.reveal_hidden
        );
        crate::files::fingerprint(
            cases
                .chain(checks)
                .chain([settings, env!("CARGO_PKG_VERSION").into()]),
        )
    }
}

pub type RunResult = Outcome;

impl From<&RunOptions> for Options {
    fn from(options: &RunOptions) -> Self {
        Self {
            tasks: options.tasks.clone(),
            filter: options.filter.clone(),
            deep: options.depth == Depth::Deep,
            fail_fast: options.on_failure == OnFailure::Stop,
            shard: options.shard.map(|shard| (shard.index, shard.count)),
            reveal_hidden: options.hidden == HiddenCases::Revealed,
            also_revealed: options.hidden == HiddenCases::InSecondReport,
            every_task_counts: options.unattempted == Unattempted::Fails,
            without_findings: options.detail == Detail::VerdictsOnly,
            shows_progress: options.progress == Progress::Shown,
            ignores_the_clock: false,
            solution: options.solution.clone(),
            command: options.command.clone(),
            identity: options.identity.clone(),
        }
    }
}

/// Checks one solution.
pub fn check_solution(
    suite: &Suite,
    kind: Kind,
    setup: &Setup,
    options: &RunOptions,
) -> anyhow::Result<RunResult> {
    check(suite, kind, setup, &options.into())
}

/// Checks the cases against their references.
pub fn check_references(
    suite: &Suite,
    setup: &Setup,
    options: &RunOptions,
) -> anyhow::Result<Report> {
    Ok(check_cases(suite, setup, &options.into())?.report)
}

/// What a right solution of this style earns.
pub fn most_points(task: &Task, style: crate::solution::Style, depth: Depth) -> f64 {
    let options = Options {
        deep: depth == Depth::Deep,
        ..Options::default()
    };
    full_marks(task, style, &options)
}
