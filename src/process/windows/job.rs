//! A Job Object: a program with all its descendants, which none of them can leave.

use super::processor_times::ProcessorTimes;
use super::{checked, owned};
use crate::process::platform::Usage;
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, OwnedHandle};
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};
use windows_sys::Win32::Foundation::WAIT_OBJECT_0;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_ACTIVE_PROCESS,
    JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_JOB_MEMORY,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    OpenProcess, PROCESS_QUERY_INFORMATION, PROCESS_SYNCHRONIZE, PROCESS_VM_READ,
    WaitForSingleObject,
};

// The limits that give a verdict are polled, as on other platforms. These two are far above them, and protect the
// machine between two looks. Windows counts memory that is only reserved for use, too.
const MOST_PROCESSES: usize = 1024;
const SPARE_MEMORY: u64 = 4 << 30;

const TIME_TO_END: Duration = Duration::from_secs(10);

/// Its processes end when it is dropped, and so also when we are killed.
pub struct Job(OwnedHandle);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for every id.
#[repr(C)]
struct ProcessList {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_PROCESSES],
}

impl Job {
    /// `memory` is the limit in bytes.
    pub fn new(memory: u64) -> io::Result<Self> {
        // SAFETY: the job needs neither rights nor a name, and its handle is new.
        let job = unsafe { owned(CreateJobObjectW(null(), null())) }?;
        let most_memory = memory.saturating_add(SPARE_MEMORY);
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION {
            JobMemoryLimit: most_memory.try_into().unwrap_or(usize::MAX),
            ..Default::default()
        };
        limits.BasicLimitInformation.ActiveProcessLimit = MOST_PROCESSES as u32;
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            // Otherwise a crash opens a dialog box, and looks like a hang.
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_ACTIVE_PROCESS
            | JOB_OBJECT_LIMIT_JOB_MEMORY;
        // SAFETY: the structure is of the named kind and the given size.
        checked(unsafe {
            SetInformationJobObject(
                job.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            )
        })?;
        Ok(Self(job))
    }

    pub fn add(&self, process: BorrowedHandle) -> io::Result<()> {
        // SAFETY: both handles are open.
        checked(unsafe {
            AssignProcessToJobObject(self.0.as_raw_handle(), process.as_raw_handle())
        })
    }

    pub fn usage(&self) -> io::Result<Usage> {
        let mut usage = Usage::default();
        for process in self.processes()? {
            let counters = memory_of(process.as_handle());
            // What is in memory includes code, and what is private includes pages that were never touched.
            let own = counters.WorkingSetSize.min(counters.PagefileUsage);
            let of_files = (counters.WorkingSetSize - own) as u64;
            usage.memory += own as u64;
            usage.mapped_files = usage.mapped_files.max(of_files);
            usage.processes += 1;
        }
        Ok(usage)
    }

    /// A number that changes whenever one of its processes computes, starts or ends.
    pub fn work_done(&self, times: &ProcessorTimes) -> io::Result<u64> {
        let ids = self.process_ids()?;
        Ok(ids.iter().map(|&id| times.of(id)).sum::<u64>() + ids.len() as u64)
    }

    /// Ends all its processes, and tells whether they are gone. Until they are, their files cannot be removed.
    pub fn end(&self) -> bool {
        // A process leaves the list before it has closed its files, so the list is taken first.
        let before = self.processes().unwrap_or_default();
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
        let Ok(latecomers) = self.processes() else {
            return false;
        };
        let deadline = Instant::now() + TIME_TO_END;
        before.iter().chain(&latecomers).all(|process| {
            let left = deadline.saturating_duration_since(Instant::now());
            // SAFETY: the handle is open.
            unsafe {
                WaitForSingleObject(process.as_raw_handle(), left.as_millis() as u32)
                    == WAIT_OBJECT_0
            }
        })
    }

    fn process_ids(&self) -> io::Result<Vec<usize>> {
        let mut list = ProcessList {
            assigned: 0,
            listed: 0,
            ids: [0; MOST_PROCESSES],
        };
        // SAFETY: the structure is of the named kind and the given size.
        checked(unsafe {
            QueryInformationJobObject(
                self.0.as_raw_handle(),
                JobObjectBasicProcessIdList,
                (&raw mut list).cast(),
                size_of::<ProcessList>() as u32,
                null_mut(),
            )
        })?;
        Ok(list
            .ids
            .iter()
            .take(list.listed as usize)
            .copied()
            .collect())
    }

    /// One that ends meanwhile is left out.
    fn processes(&self) -> io::Result<Vec<OwnedHandle>> {
        let rights = PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | PROCESS_SYNCHRONIZE;
        // SAFETY: the call takes only numbers, and the handle is new.
        let open = |&id: &usize| unsafe { owned(OpenProcess(rights, 0, id as u32)) }.ok();
        Ok(self.process_ids()?.iter().filter_map(open).collect())
    }
}

/// All zeroes if the system no longer tells.
pub fn memory_of(process: BorrowedHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and the structure has the given size.
    unsafe { GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters
}
