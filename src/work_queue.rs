//! Shares jobs that wait on child processes among a few threads.
//!
//! These threads mostly sleep, so they are kept out of rayon's pool, which is for computing.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ScopedJoinHandle};

/// Locks a mutex, even a poisoned one: the panic that poisoned it is passed on by [`join`].
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The value in a mutex that no thread uses any more.
pub fn into_inner<T>(mutex: Mutex<T>) -> T {
    mutex.into_inner().unwrap_or_else(PoisonError::into_inner)
}

/// Waits for a thread and gives its result. If it panicked, so does the caller.
pub fn join<T>(thread: ScopedJoinHandle<'_, T>) -> T {
    thread
        .join()
        .unwrap_or_else(|cause| panic::resume_unwind(cause))
}

/// Calls `work` with each item and its index, up to `threads` at a time.
///
/// Items start in order, and their results come back in that order. After an error no further item
/// starts.
pub fn map<Item: Sync, Output: Send>(
    threads: usize,
    items: &[Item],
    work: impl Fn(usize, &Item) -> anyhow::Result<Output> + Sync,
) -> anyhow::Result<Vec<Output>> {
    let queue = WorkQueue::default();
    for index in 0..items.len() {
        queue.add(index, index);
    }
    let slots: Vec<Option<Output>> = items.iter().map(|_| None).collect();
    let slots = Mutex::new(slots);
    queue.run(threads.min(items.len()), |index| {
        let output = work(index, &items[index])?;
        lock(&slots)[index] = Some(output);
        Ok(())
    })?;
    let filled = |slot: Option<Output>| slot.expect("without an error, every job has run");
    Ok(into_inner(slots).into_iter().map(filled).collect())
}

/// Jobs that are started in the order of their ranks. A running job may add more.
pub struct WorkQueue<Job> {
    state: Mutex<State<Job>>,
    /// Wakes the idle threads when a job ends.
    job_ended: Condvar,
}

struct State<Job> {
    waiting: BTreeMap<usize, Job>,
    running: usize,
    /// Set once a job has failed or panicked.
    is_abandoned: bool,
    /// The errors of jobs, by rank.
    errors: BTreeMap<usize, anyhow::Error>,
}

impl<Job> Default for WorkQueue<Job> {
    fn default() -> Self {
        Self {
            state: Mutex::new(State {
                waiting: BTreeMap::new(),
                running: 0,
                is_abandoned: false,
                errors: BTreeMap::new(),
            }),
            job_ended: Condvar::new(),
        }
    }
}

impl<Job: Send> WorkQueue<Job> {
    /// Adds a job. The lowest rank starts first, and no two waiting jobs may share one.
    pub fn add(&self, rank: usize, job: Job) {
        let displaced = lock(&self.state).waiting.insert(rank, job);
        assert!(displaced.is_none(), "two jobs have the rank {rank}");
    }

    /// Does every job, on this thread and up to `threads - 1` others.
    ///
    /// After an error or a panic no further job starts. Of several errors, that of the lowest rank is
    /// returned.
    pub fn run(
        &self,
        threads: usize,
        work: impl Fn(Job) -> anyhow::Result<()> + Sync,
    ) -> anyhow::Result<()> {
        thread::scope(|scope| {
            let others: Vec<_> = (1..threads)
                .map(|_| scope.spawn(|| self.serve(&work)))
                .collect();
            self.serve(&work);
            others.into_iter().for_each(join);
        });
        match lock(&self.state).errors.pop_first() {
            Some((_, error)) => Err(error),
            None => Ok(()),
        }
    }

    /// What each thread does: one job after another, until none is left.
    fn serve(&self, work: &impl Fn(Job) -> anyhow::Result<()>) {
        while let Some((rank, job)) = self.take() {
            // Other threads may be waiting for this job to end, so they must hear of a panic too.
            let result = panic::catch_unwind(AssertUnwindSafe(|| work(job)));

            let mut state = lock(&self.state);
            state.running -= 1;
            state.is_abandoned |= !matches!(result, Ok(Ok(())));
            self.job_ended.notify_all();
            match result {
                Ok(Ok(())) => {}
                Ok(Err(error)) => {
                    state.errors.insert(rank, error);
                }
                Err(cause) => panic::resume_unwind(cause),
            }
        }
    }

    /// The next job and its rank. While the queue is empty, this waits for the running jobs, which may
    /// add more.
    fn take(&self) -> Option<(usize, Job)> {
        let mut state = lock(&self.state);
        while !state.is_abandoned {
            if let Some(next) = state.waiting.pop_first() {
                state.running += 1;
                return Some(next);
            }
            if state.running == 0 {
                break;
            }
            state = self
                .job_ended
                .wait(state)
                .unwrap_or_else(PoisonError::into_inner);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use anyhow::{bail, ensure};
    use std::sync::Barrier;
    use std::sync::mpsc::{RecvTimeoutError, channel};
    use std::time::Duration;

    #[test]
    fn results_keep_the_order_of_their_items() {
        let items: Vec<usize> = (100..200).collect();
        let expected: Vec<_> = items.iter().copied().enumerate().collect();
        for threads in [0, 1, 7] {
            let results = map(threads, &items, |index, &item| Ok((index, item)));
            assert_eq!(results.unwrap(), expected);
        }
    }

    #[test]
    fn nothing_starts_after_an_error() {
        let started = Mutex::new(Vec::new());
        let result = map(1, &[1, 2, 3], |_, &item| {
            lock(&started).push(item);
            ensure!(item != 2, "two fails");
            Ok(())
        });
        assert_eq!(result.unwrap_err().to_string(), "two fails");
        assert_eq!(into_inner(started), [1, 2]);
    }

    #[test]
    fn of_several_errors_the_earliest_items_is_returned() {
        let all_have_started = Barrier::new(3);
        let result: anyhow::Result<Vec<()>> = map(3, &["a", "b", "c"], |_, name| {
            all_have_started.wait();
            bail!("{name}")
        });
        assert_eq!(result.unwrap_err().to_string(), "a");
    }

    #[test]
    fn a_job_that_is_added_later_takes_its_place_by_rank() {
        let queue = WorkQueue::default();
        queue.add(9, "last");
        queue.add(0, "first");
        let done = Mutex::new(Vec::new());
        let result = queue.run(1, |job| {
            if job == "first" {
                queue.add(5, "added");
            }
            lock(&done).push(job);
            Ok(())
        });
        result.unwrap();
        assert_eq!(into_inner(done), ["first", "added", "last"]);
    }

    #[test]
    fn a_panic_is_passed_on_and_leaves_no_thread_waiting() {
        let (sender, receiver) = channel();
        let caller = thread::spawn(move || {
            let queue = WorkQueue::default();
            queue.add(0, ());
            sender.send(queue.run(3, |()| panic!("our own fault")).is_ok())
        });
        assert_eq!(
            receiver.recv_timeout(Duration::from_secs(60)),
            Err(RecvTimeoutError::Disconnected)
        );
        let cause = caller.join().unwrap_err();
        assert_eq!(cause.downcast_ref(), Some(&"our own fault"));
    }
}
