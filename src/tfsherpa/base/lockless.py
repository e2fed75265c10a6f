"""Lets uv work on a file system with no locks, such as Lustre mounted without `flock`.

uv has no setting for this, and is linked statically. So, run as a script, this tells the kernel to
grant every `flock` of a command unseen. uv fills its cache by renaming, so two runs do not mix.
"""

import ctypes
import errno
import fcntl
import os
import struct
import sys
import tempfile
from pathlib import Path

NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP)
_NO_NEW_PRIVS, _SET_SECCOMP, _FILTER = 38, 22, 2
# In BPF: load the system call's number; if it is flock's, return errno 0; or else allow it.
_RULES = ((0x20, 0, 0, 0), (0x15, 0, 1, 73), (0x06, 0, 0, 0x50000), (0x06, 0, 0, 0x7FFF0000))


def starter_for(folder: Path) -> tuple[str, ...]:
    """Returns the words to put before a command that locks files in this folder."""
    try:
        with tempfile.TemporaryFile(dir=folder) as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        if error.errno in NO_LOCKS:
            return sys.executable, "-I", "-S", __file__
    return ()


if __name__ == "__main__":
    rules = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *rule) for rule in _RULES))
    program = struct.pack("HP", len(_RULES), ctypes.addressof(rules))
    # Before Linux 3.5 these fail, and the command then says what it lacks.
    ctypes.CDLL(None).prctl(_NO_NEW_PRIVS, *map(ctypes.c_ulong, (1, 0, 0, 0)))
    ctypes.CDLL(None).prctl(_SET_SECCOMP, ctypes.c_ulong(_FILTER), program)
    os.execv(sys.argv[1], sys.argv[1:])
