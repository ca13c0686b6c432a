"""count.py LAUNCHER: runs a solution under cProfile's engine, and writes its call counts to the record.

The record is one line of JSON: [[path, function, first line, calls], ...].
"""
import _lsprof
import atexit
import json
import os
import sys
import threading

HAS_OWN_SCOPE = 0x02
RESUMES = 0x20 | 0x80 | 0x200  # Generators and coroutines.

profilers = []


def start_profiler():
    profilers.append(_lsprof.Profiler())
    profilers[-1].enable(subcalls=False, builtins=False)


def is_function(code):
    """Modules, class bodies and comprehensions have code too."""
    return code.co_flags & HAS_OWN_SCOPE and (code.co_name == "<lambda>" or not code.co_name.startswith("<"))


def name_of(code):
    """The profiler sees a call each time that a generator is resumed."""
    return getattr(code, "co_qualname", code.co_name) + (" (resumptions)" if code.co_flags & RESUMES else "")


def write_counts(record):
    for profiler in profilers:
        profiler.disable()
    entries = [entry for profiler in profilers for entry in profiler.getstats()]
    counts = [
        (entry.code.co_filename, name_of(entry.code), entry.code.co_firstlineno, entry.callcount)
        for entry in entries
        if not isinstance(entry.code, str) and is_function(entry.code)
    ]
    os.write(record, (json.dumps(counts) + "\n").encode())


def main(launcher):
    record = os.open(os.environ.pop("JUDGE_RECORD"), os.O_WRONLY | os.O_CREAT)
    atexit.register(write_counts, record)
    exit_at_once = os._exit
    os._exit = lambda status: (write_counts(record), exit_at_once(status))
    # Before Python 3.12 a profiler sees one thread. Deep recursions are often run in a second.
    if not hasattr(sys, "monitoring"):
        run_thread = threading.Thread._bootstrap_inner
        threading.Thread._bootstrap_inner = lambda thread: (start_profiler(), run_thread(thread))
    with open(launcher, "rb") as file:
        code = compile(file.read(), launcher, "exec")
    start_profiler()
    exec(code, {"__file__": launcher})


main(sys.argv.pop())
