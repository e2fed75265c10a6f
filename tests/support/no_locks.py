"""A stand-in for Lustre mounted without `flock`: python no_locks.py COMMAND...

The command and its children get ENOSYS from every request for a lock, on every file system.
"""

import ctypes
import errno
import os
import struct
import sys

FLOCK, FCNTL = 73, 72
# F_SETLK, F_SETLKW, and the two for open file descriptions.
LOCKING = (6, 7, 37, 38)
LOAD, IF_EQUAL, RETURN = 0x20, 0x15, 0x06
ALLOW, FAIL = 0x7FFF0000, 0x50000 | errno.ENOSYS
NO_NEW_PRIVS, SET_SECCOMP, FILTER = 38, 22, 2
# Each is an instruction, its jumps if true and if false, and a value.
RULES = [
    (LOAD, 0, 0, 0),
    (IF_EQUAL, len(LOCKING) + 3, 0, FLOCK),
    (IF_EQUAL, 0, len(LOCKING) + 1, FCNTL),
    (LOAD, 0, 0, 24),
    *((IF_EQUAL, len(LOCKING) - n, 0, command) for n, command in enumerate(LOCKING)),
    (RETURN, 0, 0, ALLOW),
    (RETURN, 0, 0, FAIL),
]

if __name__ == "__main__":
    rules = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *rule) for rule in RULES))
    prctl, number = ctypes.CDLL(None).prctl, ctypes.c_ulong
    assert prctl(NO_NEW_PRIVS, *map(number, (1, 0, 0, 0))) == 0
    assert (
        prctl(SET_SECCOMP, number(FILTER), struct.pack("HP", len(RULES), ctypes.addressof(rules)))
        == 0
    )
    os.execvp(sys.argv[1], sys.argv[1:])
