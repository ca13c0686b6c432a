"""Runs the compiled program beside this file as __main__, with room for deep recursion.

Python is started with -S, because the start-up hooks of installed packages can cost more than a solution.
The judge has asked once where the packages and the folders of .pth files are, and passes them in JUDGE_PATH.
"""
import _imp
import marshal
import os
import site
import sys

PYC_HEADER_BYTES = 16


def main():
    folder = os.path.dirname(__file__)
    source = os.environ.pop("JUDGE_MAIN")
    own, installed = (paths.split(os.pathsep) for paths in os.environ.pop("JUDGE_PATH").split("\n"))
    sys.path[:] = filter(None, own + [path for path in sys.path if path != folder] + installed)
    sys.setrecursionlimit(int(os.environ.pop("JUDGE_DEPTH")))
    site.setquit()

    with open(os.path.join(folder, "program.pyc"), "rb") as file:
        code = marshal.loads(file.read()[PYC_HEADER_BYTES:])
    # As `import` does, so that tracebacks and `inspect` find the source.
    _imp._fix_co_filename(code, source)
    program = type(sys)("__main__")
    program.__builtins__ = sys.modules["builtins"]
    program.__file__ = sys.argv[0] = source
    sys.modules["__launcher__"], sys.modules["__main__"] = sys.modules["__main__"], program
    exec(code, program.__dict__)


main()
