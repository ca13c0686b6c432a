"""sample.py LAUNCHER: runs a solution while a thread samples its stacks.

Each sample is a line of JSON in the record: [weight, [path, function, first line, line], ...], innermost frame first.
The weight is the CPU time since the sample before, in sampling intervals: one long call into C, such as a sort,
keeps the sampler waiting, and still gets its whole time.
"""
import _thread
import os
import sys
import time

MOST_FRAMES = 256
INTERVAL_SECONDS = int(os.environ.pop("JUDGE_INTERVAL_US")) / 1e6

descriptions = {}


def describe(frame):
    """The start of a frame's entry. Importing `json` would cost more than all the sampling of a short run."""
    code = frame.f_code
    if code not in descriptions:
        names = (code.co_filename, getattr(code, "co_qualname", code.co_name))
        quoted = ",".join('"%s"' % "".join(map(escape, name)) for name in names)
        descriptions[code] = ",[%s,%d," % (quoted, code.co_firstlineno)
    return descriptions[code]


def escape(character):
    return "\\u%04x" % ord(character) if character in '"\\' or character < " " else character


def stack_of(frame):
    entries = []
    while frame and len(entries) < MOST_FRAMES:
        entries.append("%s%d]" % (describe(frame), frame.f_lineno or 0))
        frame = frame.f_back
    return "".join(entries)


def sample_forever(record):
    last = time.process_time()
    while True:
        time.sleep(INTERVAL_SECONDS)
        frames = sys._current_frames()
        del frames[_thread.get_ident()]
        # A thread that is inside `threading` is waiting for another.
        stacks = [stack_of(frame) for frame in frames.values() if frame.f_globals.get("__name__") != "threading"]
        del frames
        weight = (time.process_time() - last) / INTERVAL_SECONDS
        lines = "".join("[%f%s]\n" % (weight / len(stacks), stack) for stack in stacks)
        last = time.process_time()
        os.write(record, lines.encode("utf-8", "replace"))


def main(launcher):
    record = os.open(os.environ.pop("JUDGE_RECORD"), os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    # The sampler must get its turn at once. Waiting for one would favour the lines that do input and output.
    sys.setswitchinterval(1e-5)
    _thread.start_new_thread(sample_forever, (record,))
    with open(launcher, "rb") as file:
        exec(compile(file.read(), launcher, "exec"), {"__file__": launcher})


main(sys.argv.pop())
