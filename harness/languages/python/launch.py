"""Runs the compiled program beside this file as __main__, with room for deep recursion.

Python is started with -S, because the start-up hooks of installed packages can cost more than a solution.
The packages themselves stay importable.
"""
import marshal
import os
import site
import sys

PYC_HEADER_BYTES = 16


def main():
    folder = os.path.dirname(__file__)
    modules = os.path.join(folder, "modules", os.environ.pop("JUDGE_HOME"))
    sys.path[:] = [path for path in sys.path if path != folder]
    # A lone file's neighbours are other solutions, and one named bisect.py must not hide the real module.
    sys.path.insert(0 if os.environ.pop("JUDGE_IS_FOLDER") == "true" else len(sys.path), modules)
    sys.path.extend(filter(None, os.environ.pop("JUDGE_PACKAGES").split(os.pathsep)))
    sys.setrecursionlimit(int(os.environ.pop("JUDGE_DEPTH")))
    site.setquit()

    with open(os.path.join(folder, "program.pyc"), "rb") as file:
        code = marshal.loads(file.read()[PYC_HEADER_BYTES:])
    program = type(sys)("__main__")
    program.__builtins__ = sys.modules["builtins"]
    program.__file__ = sys.argv[0] = os.path.join(modules, os.path.basename(code.co_filename))
    sys.modules["__launcher__"], sys.modules["__main__"] = sys.modules["__main__"], program
    exec(code, program.__dict__)


main()
