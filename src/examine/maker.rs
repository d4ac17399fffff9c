//! The teacher's own maker of inputs, which `inputs:` names.
//!
//! It is started and asked just as a solution is. For each function of the task it has one of the same name, which
//! takes a `seed` and a `size`. That returns the arguments by name or, for a whole program, the text of its input.

use super::piped;
use crate::locale::{phrase, tr};
use crate::model::{
    Function, Input, Observation, Patience, ProgramRun, ProgramStyle, Setting, Solution, Task,
    TaskFault, Type, Value,
};
use crate::model::{
    Interrupted,
    random::{self, Rng},
};
use crate::process::is_interrupted;
use crate::solution::{Setup, task_program};
use crate::text::shorten;
use anyhow::{Context, bail};
use std::collections::HashSet;
use std::sync::Arc;

const SEED: &str = "seed";
const SIZE: &str = "size";
/// Most inputs are asked for with a size up to this one, and one in four with a size up to the largest.
pub const SMALL_SIZE: i64 = 8;
pub const LARGEST_SIZE: i64 = 50;
/// How much of a wrong reply an error quotes.
const LONGEST_QUOTE: usize = 200;

/// A maker that is ready to be asked.
pub struct Maker<'a> {
    task: &'a Task,
    setting: &'a Setting,
    /// The task of which the maker is a solution.
    own_task: Task,
    program: Arc<dyn Solution + Send>,
}

impl<'a> Maker<'a> {
    pub fn open(task: &'a Task, setting: &'a Setting, setup: &Setup) -> anyhow::Result<Self> {
        let own_task = task_of_the_maker(task);
        let program = task_program(&setting.text, &own_task, setup)
            .with_context(|| fault(setting, phrase("cannot be run", "не запускается")))?;
        Ok(Self {
            task,
            setting,
            own_task,
            program,
        })
    }

    /// The distinct inputs that `count` calls give, whose sizes go up to `largest`.
    pub fn make(
        &self,
        function: &Function,
        seed: u64,
        count: usize,
        largest: i64,
    ) -> anyhow::Result<Vec<Input>> {
        let mut rng = random::stream(seed, 0);
        let calls: Vec<_> = (0..count)
            .map(|index| request(function, index, largest, &mut rng))
            .collect();
        let asked = Vec::from_iter(&calls);
        let replies = self
            .program
            .ask(&self.own_task, &asked, Patience::UntilFirstTimeout)?;
        if is_interrupted() {
            bail!(Interrupted);
        }

        let mut seen = HashSet::new();
        let mut inputs = Vec::new();
        for (call, reply) in calls.iter().zip(&replies) {
            let input = self.read(function, reply).map_err(|why| {
                let name = &function.name;
                let what = tr!(
                    "gives no input for `{name}` with {}: {why}",
                    "не даёт входных данных для `{name}` при {}: {why}",
                    call.args()
                );
                fault(self.setting, &what)
            })?;
            if seen.insert(input.key()) {
                inputs.push(input);
            }
        }
        Ok(inputs)
    }

    /// The input that a reply stands for, or what is wrong with the reply.
    fn read(&self, function: &Function, reply: &Observation) -> Result<Input, String> {
        let Some(made) = reply.value() else {
            return Err(match &reply.place {
                Some(place) => format!("{} ({}:{})", reply.message, place.file, place.line),
                None => reply.message.clone(),
            });
        };
        let (input, wanted) = match self.task.program {
            Some(style) => (
                self.as_run(style, made),
                phrase("the input as a text", "входные данные в виде текста").into(),
            ),
            None => {
                let params = function.params.iter();
                let params = Vec::from_iter(params.map(|(name, kind)| format!("{name}: {kind}")));
                let wanted = tr!(
                    "the arguments by name, {{{}}}",
                    "аргументы по именам, {{{}}}",
                    params.join(", ")
                );
                (as_call(function, made), wanted)
            }
        };
        input
            .filter(|_| reply.uncarried().is_none())
            .ok_or_else(|| {
                let made = shorten(&made.to_string(), LONGEST_QUOTE);
                tr!(
                    "it must return {wanted}, not {made}",
                    "нужно вернуть {wanted}, а не {made}"
                )
            })
    }

    /// The program gets the words and files of the first case whose output can be compared.
    fn as_run(&self, style: ProgramStyle, made: &Value) -> Option<Input> {
        let text = made.as_text()?;
        let model = match piped::comparable_cases(self.task).next() {
            Some(case) => piped::only_for_stdout(&case.input),
            None => ProgramRun::default().into(),
        };
        Some(match style {
            ProgramStyle::Piped => model.piping(text.as_bytes()),
            ProgramStyle::Typed => model.reading(text.lines()),
        })
    }
}

fn as_call(function: &Function, made: &Value) -> Option<Input> {
    let args = function.arrange(made).ok()?;
    let has_every_name = function
        .params
        .iter()
        .all(|(name, _)| args.get(name).is_some());
    let fits = matches!(made, Value::Map(_)) && has_every_name && function.check(&args).is_ok();
    fits.then(|| Input::call_with(function.name.clone(), args))
}

/// The sizes begin with each small one in turn.
fn request(function: &Function, index: usize, largest: i64, rng: &mut Rng) -> Input {
    let size = match index as i64 {
        early @ ..=SMALL_SIZE => early,
        later if later % 4 == 0 => rng.i64(0..=largest),
        _ => rng.i64(0..=SMALL_SIZE),
    };
    // Every language has an integer of this width.
    let seed = i64::from(rng.i32(0..));
    Input::call(&function.name, [(SEED, seed.into()), (SIZE, size.into())])
}

fn task_of_the_maker(task: &Task) -> Task {
    let whole_number = Type::Int {
        range: Default::default(),
    };
    let maker_of = |function: &Function| Function {
        name: function.name.clone(),
        params: [SEED, SIZE]
            .map(|name| (name.into(), whole_number.clone()))
            .into(),
        has_signature: true,
        ..Function::default()
    };
    Task {
        name: task.name.clone(),
        folder: task.folder.clone(),
        prelude: task.prelude.clone(),
        functions: task.functions.iter().map(maker_of).collect(),
        ..Task::default()
    }
}

fn fault(setting: &Setting, what: &str) -> TaskFault {
    let Setting { text, file, line } = setting;
    TaskFault(format!("{file}:{line}: `inputs: {text}` {what}"))
}
