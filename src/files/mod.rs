//! Reading files as people save them, and writing files whole or not at all.

mod content;
mod paths;
mod reading;
mod writing;

pub use content::{Content, LARGEST_CONTENT, StoredFile};
pub use paths::{Identity, folder_of, is_clutter, is_yaml, label_of, legal_on_windows, resolve};
pub use reading::{decode, not_unicode, read_limited, read_text, with_additions};
pub use writing::{copy, create_all, temporary_folder, write, write_bytes, write_with};

use sha2::{Digest, Sha256};

const FINGERPRINT_BYTES: usize = 12;

/// A short digest of several texts, in hexadecimal. Users' files store it, so it must never change.
pub fn fingerprint<T: AsRef<[u8]>>(parts: impl IntoIterator<Item = T>) -> String {
    let mut digest = Sha256::new();
    for part in parts {
        // The length tells ["ab", "c"] from ["a", "bc"].
        digest.update((part.as_ref().len() as u64).to_le_bytes());
        digest.update(part);
    }
    let kept = &digest.finalize()[..FINGERPRINT_BYTES];
    kept.iter().map(|byte| format!("{byte:02x}")).collect()
}
