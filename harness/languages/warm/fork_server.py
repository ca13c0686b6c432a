"""Runs the launcher named by the first argument on each input of a batch, in a fork of this interpreter.

batch.ts defines the batch on stdin and the answers on stdout.
"""
import atexit
import os
import sys

# Imported once here, if the program names them, so that no fork has to.
USUAL_MODULES = (
    "array bisect collections copy decimal fractions functools heapq itertools "
    "math operator random re string threading typing"
).split()


def main():
    launcher = sys.argv.pop(1)
    with open(launcher, "rb") as file:
        code = compile(file.read(), launcher, "exec")
    with open(os.path.join(os.path.dirname(launcher), "program.pyc"), "rb") as file:
        program = file.read()
    for name in ["site"] + [name for name in USUAL_MODULES if name.encode() in program]:
        __import__(name)

    batch, answers = open(os.dup(0), "rb"), open(os.dup(1), "wb")
    inputs = []
    for length in iter(batch.readline, b""):
        inputs.append(batch.read(int(length)))
    for descriptor in 0, 1:
        os.dup2(os.open(".stream-%d" % descriptor, os.O_RDWR | os.O_CREAT), descriptor)
    for data in inputs:
        refill(0, data)
        refill(1, b"")
        if os.fork() == 0:
            run(code, launcher)
        if os.wait()[1] != 0:
            return
        output = os.pread(1, os.fstat(1).st_size, 0)
        answers.write(b"%d\n%b" % (len(output), output))
        answers.flush()


def refill(descriptor, data):
    os.ftruncate(descriptor, 0)
    os.pwrite(descriptor, data, 0)
    os.lseek(descriptor, 0, os.SEEK_SET)


def run(code, launcher):
    """Ends as the interpreter would, but without freeing every object, which costs more than a small run."""
    status = 1
    try:
        try:
            exec(code, {"__name__": "__main__", "__file__": launcher})
        except SystemExit as request:
            if request.code:
                raise
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        sys.stdout.flush()
        status = 0
    finally:
        os._exit(status)


main()
