//! `check --watch`: checks again whenever something that the check reads is saved.

mod scope;

pub use scope::{Scope, is_source};

use super::Exit;
use super::output::warn;
use super::overwrite::program_files;
use crate::locale::{phrase, tr};
use crate::process::{is_interrupted, watch_for_interrupts};
use crate::suite::Suite;
use anyhow::Context;
use notify::event::ModifyKind;
use notify::{ErrorKind, Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

/// A save is several events, and a build many. They count as one until it has been quiet this long.
const QUIET_TIME: Duration = Duration::from_millis(150);

/// Notices changes to the files of a [`Scope`].
pub struct Watch {
    scope: Scope,
    watcher: RecommendedWatcher,
    events: Receiver<Event>,
    /// What was written while the last check ran.
    written_last_time: HashSet<PathBuf>,
    /// The solution's own output: files that appeared during a check, or were written during two in a row.
    own_writes: HashSet<PathBuf>,
}

/// Runs `check` after every change, until an interrupt. `check` adds what it reads to the watch's scope.
pub fn repeat(
    scope: Scope,
    mut check: impl FnMut(&mut Watch) -> anyhow::Result<Exit>,
) -> anyhow::Result<Exit> {
    watch_for_interrupts()?;
    let mut watch = Watch::new(scope).context(phrase(
        "--watch: cannot watch files",
        "--watch: не удалось следить за файлами",
    ))?;
    loop {
        watch.renew()?;
        // A half-written file is usual here, and the next save may mend it.
        if let Err(error) = check(&mut watch)
            && !is_interrupted()
        {
            crate::cli::messages::print_error(&error);
        }
        let Some(changed) = watch.next_change() else {
            return Ok(Exit::Interrupted);
        };
        let here = std::env::current_dir().unwrap_or_default();
        let name = changed.strip_prefix(here).unwrap_or(&changed).display();
        warn(&tr!("\n── {name} changed ──", "\n── {name} изменён ──"));
    }
}

impl Watch {
    fn new(scope: Scope) -> notify::Result<Self> {
        let (sender, events) = channel();
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if let Ok(event) = event
                && !event.kind.is_access()
            {
                // The receiver goes only when the watcher does.
                let _ = sender.send(event);
            }
        })?;
        Ok(Self {
            scope,
            watcher,
            events,
            written_last_time: HashSet::new(),
            own_writes: HashSet::new(),
        })
    }

    /// Adds the files of a suite that has been loaded.
    pub fn follow(&mut self, suite: &Suite) -> anyhow::Result<()> {
        self.scope.reads(&suite.files);
        self.scope
            .reads(suite.named_files.iter().map(|file| &file.path));
        for task in &suite.tasks {
            self.scope.reads(program_files(task));
        }
        self.renew()
    }

    /// Watches the scope's folders as they are now. Files are not watched, since editors replace them.
    fn renew(&mut self) -> anyhow::Result<()> {
        for folder in self.scope.folders() {
            // A folder that has just gone, or that we may not read, holds nothing that a check could use.
            if let Err(error) = self.watcher.watch(&folder, RecursiveMode::NonRecursive)
                && matches!(error.kind, ErrorKind::MaxFilesWatch)
            {
                return Err(error).context(phrase(
                    "--watch: cannot watch so many folders",
                    "--watch: слишком много папок, за всеми не уследить",
                ));
            }
        }
        Ok(())
    }

    /// A file that changed during the last check, or else the next one that does. Nothing after an interrupt.
    fn next_change(&mut self) -> Option<PathBuf> {
        let mut changed = self.saved_during_the_check();
        if changed.is_none() && !is_interrupted() {
            warn(&tr!(
                "Watching for changes. Ctrl-C stops.",
                "Ожидание изменений. Выход: Ctrl-C."
            ));
        }
        let mut last_change = Instant::now();
        while !is_interrupted() {
            let event = self.events.recv_timeout(QUIET_TIME).ok();
            let mut paths = event.into_iter().flat_map(|event| event.paths);
            if let Some(path) = paths.find(|path| self.scope.may_matter(path)) {
                changed.get_or_insert(path);
                last_change = Instant::now();
            } else if changed.is_some() && last_change.elapsed() >= QUIET_TIME {
                return changed;
            }
        }
        None
    }

    /// Tells the user's saves from what the solution and its build wrote meanwhile.
    fn saved_during_the_check(&mut self) -> Option<PathBuf> {
        // The last events of the check may still be on their way.
        std::thread::sleep(QUIET_TIME);
        let is_a_write =
            |event: &Event| !matches!(event.kind, EventKind::Modify(ModifyKind::Metadata(_)));
        let writes = self.events.try_iter().filter(is_a_write);
        let written: HashSet<_> = writes.flat_map(|event| event.paths).collect();
        let is_own = |path: &&PathBuf| {
            !self.scope.may_be_read(path) || self.written_last_time.contains(*path)
        };
        self.own_writes
            .extend(written.iter().filter(is_own).cloned());
        let is_saved =
            |path: &&PathBuf| self.scope.is_read(path) || !self.own_writes.contains(*path);
        let saved = written.iter().find(is_saved).cloned();
        self.written_last_time = written;
        saved
    }
}
