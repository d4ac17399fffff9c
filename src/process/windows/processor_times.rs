//! How long every process of the machine has computed.
//!
//! `GetProcessTimes` would tell that of one process, but under Wine it gives the caller's own times.

use crate::work_queue::lock;
use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use windows_sys::Win32::Foundation::{NTSTATUS, STATUS_INFO_LENGTH_MISMATCH};

/// A reading takes milliseconds, so all threads share one for this long.
const SHELF_LIFE: Duration = Duration::from_millis(50);
const SYSTEM_PROCESS_INFORMATION: i32 = 5;
/// In bytes. Processes may start between asking for the size of the list and asking for the list.
const SPARE_ROOM: u32 = 64 << 10;

#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    fn NtQuerySystemInformation(class: i32, list: *mut u8, size: u32, needed: *mut u32)
    -> NTSTATUS;
}

/// The start of an entry in the system's list of processes.
#[repr(C)]
struct Entry {
    /// In bytes, or 0 in the last entry.
    distance_to_next: u32,
    _before_the_times: [u32; 9],
    own_time: u64,
    system_time: u64,
    _name_and_priority: [usize; 3],
    id: usize,
}

/// One reading.
pub struct ProcessorTimes {
    pub taken_at: Instant,
    /// In units of 100 ns.
    by_id: HashMap<usize, u64>,
}

impl ProcessorTimes {
    pub fn recent() -> io::Result<Arc<Self>> {
        static LATEST: Mutex<Option<Arc<ProcessorTimes>>> = Mutex::new(None);
        let mut latest = lock(&LATEST);
        match &*latest {
            Some(times) if times.taken_at.elapsed() < SHELF_LIFE => Ok(times.clone()),
            _ => Ok(latest.insert(Arc::new(Self::read()?)).clone()),
        }
    }

    /// 0 for a process that was not running then.
    pub fn of(&self, id: usize) -> u64 {
        self.by_id.get(&id).copied().unwrap_or_default()
    }

    fn read() -> io::Result<Self> {
        let taken_at = Instant::now();
        let list = list_of_processes()?;
        let mut by_id = HashMap::new();
        let mut entry = list.as_ptr().cast::<Entry>();
        loop {
            // SAFETY: the list has at least one entry, and each leads to the next within it.
            let process = unsafe { entry.read_unaligned() };
            by_id.insert(process.id, process.own_time + process.system_time);
            if process.distance_to_next == 0 {
                return Ok(Self { taken_at, by_id });
            }
            entry = entry.wrapping_byte_add(process.distance_to_next as usize);
        }
    }
}

/// It is held in words, since the system wants its start aligned.
fn list_of_processes() -> io::Result<Vec<u64>> {
    let mut needed = 0;
    loop {
        let size = needed + SPARE_ROOM;
        let mut list = vec![0_u64; (size as usize).div_ceil(size_of::<u64>())];
        let start = list.as_mut_ptr().cast();
        // SAFETY: the list has room for `size` bytes.
        match unsafe {
            NtQuerySystemInformation(SYSTEM_PROCESS_INFORMATION, start, size, &mut needed)
        } {
            0.. => return Ok(list),
            STATUS_INFO_LENGTH_MISMATCH => needed = needed.max(size),
            status => {
                return Err(io::Error::other(format!(
                    "cannot list the processes: status {status:#x}"
                )));
            }
        }
    }
}
