//! Messages that carry descriptors from one process to another.

use super::entrance::checked;
use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, FromRawFd, OwnedFd, RawFd};

const MOST_DESCRIPTORS: usize = 8;
const LONGEST_MESSAGE: usize = 1024;

/// The control data of a message.
#[repr(C)]
struct Parcel {
    header: libc::cmsghdr,
    descriptors: [RawFd; MOST_DESCRIPTORS],
}

/// Two joined sockets, which keep one message apart from the next.
pub fn channel() -> io::Result<(OwnedFd, OwnedFd)> {
    let kind = libc::SOCK_SEQPACKET | libc::SOCK_CLOEXEC;
    let mut ends = [0; 2];
    // SAFETY: the call fills in two new descriptors, which nobody else owns.
    unsafe {
        checked(libc::socketpair(libc::AF_UNIX, kind, 0, ends.as_mut_ptr()).into())?;
        Ok((OwnedFd::from_raw_fd(ends[0]), OwnedFd::from_raw_fd(ends[1])))
    }
}

/// It neither waits nor allocates.
pub fn send(socket: impl AsFd, message: &[u8], descriptors: &[BorrowedFd]) -> io::Result<()> {
    let mut parcel = Parcel::for_descriptors(descriptors.len());
    for (place, descriptor) in descriptors.iter().enumerate() {
        parcel.descriptors[place] = descriptor.as_raw_fd();
    }
    let mut content = libc::iovec {
        iov_base: message.as_ptr().cast_mut().cast(),
        iov_len: message.len(),
    };
    let envelope = parcel.envelope(&mut content);
    let flags = libc::MSG_NOSIGNAL | libc::MSG_DONTWAIT;
    // SAFETY: the kernel only reads the envelope, and all that it points to outlives the call.
    checked(unsafe { libc::sendmsg(socket.as_fd().as_raw_fd(), &envelope, flags) } as _)?;
    Ok(())
}

/// A message that has already arrived, and its descriptor if it has one. It is empty if the other end is closed.
pub fn receive(socket: impl AsFd) -> io::Result<(String, Option<OwnedFd>)> {
    let mut bytes = [0u8; LONGEST_MESSAGE];
    let mut content = libc::iovec {
        iov_base: bytes.as_mut_ptr().cast(),
        iov_len: bytes.len(),
    };
    let mut parcel = Parcel::for_descriptors(1);
    let mut envelope = parcel.envelope(&mut content);
    let flags = libc::MSG_CMSG_CLOEXEC | libc::MSG_DONTWAIT;
    // SAFETY: all that the envelope points to outlives the call, and is as long as the envelope says.
    let length =
        checked(unsafe { libc::recvmsg(socket.as_fd().as_raw_fd(), &mut envelope, flags) } as _)?;
    // The kernel drops a descriptor for which the receiver has no room.
    if envelope.msg_flags & libc::MSG_CTRUNC != 0 {
        return Err(rustix::io::Errno::MFILE.into());
    }
    let number = parcel.descriptors[0];
    // SAFETY: the descriptor has just been received, so nobody else owns it.
    let descriptor = (number >= 0).then(|| unsafe { OwnedFd::from_raw_fd(number) });
    Ok((
        String::from_utf8_lossy(&bytes[..length as usize]).into(),
        descriptor,
    ))
}

impl Parcel {
    fn for_descriptors(count: usize) -> Self {
        // SAFETY: zeroes are a valid header.
        let mut header: libc::cmsghdr = unsafe { std::mem::zeroed() };
        header.cmsg_len = (size_of::<libc::cmsghdr>() + count * size_of::<RawFd>()) as _;
        header.cmsg_level = libc::SOL_SOCKET;
        header.cmsg_type = libc::SCM_RIGHTS;
        Self {
            header,
            descriptors: [-1; MOST_DESCRIPTORS],
        }
    }

    /// What `sendmsg` and `recvmsg` take. It points to the parcel and to `content`.
    fn envelope(&mut self, content: &mut libc::iovec) -> libc::msghdr {
        // SAFETY: zeroes are a valid, empty message.
        let mut envelope: libc::msghdr = unsafe { std::mem::zeroed() };
        envelope.msg_iov = content;
        envelope.msg_iovlen = 1;
        envelope.msg_controllen = self.header.cmsg_len as _;
        envelope.msg_control = std::ptr::from_mut(self).cast();
        envelope
    }
}
