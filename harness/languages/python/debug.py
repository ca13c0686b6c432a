"""Runs the program in JUDGE_MAIN under pdb. The file in argv[1] becomes its stdin, and pdb keeps the real one."""
import os
import pdb
import sys
import traceback


def main():
    source, input_path = os.environ["JUDGE_MAIN"], sys.argv.pop()
    own, installed = (paths.split(os.pathsep) for paths in os.environ["JUDGE_PATH"].split("\n"))
    sys.path[:] = filter(None, own + sys.path + installed)
    sys.setrecursionlimit(int(os.environ["JUDGE_DEPTH"]))
    debugger = pdb.Pdb()
    if input_path:
        debugger = pdb.Pdb(stdin=os.fdopen(os.dup(0)), stdout=sys.stdout)
        os.dup2(os.open(input_path, os.O_RDONLY), 0)
        sys.stdin = open(0, closefd=False)
    with open(source, "rb") as file:
        code = compile(file.read(), source, "exec")
    try:
        debugger.run(code, {"__name__": "__main__", "__file__": source})
    except Exception:
        traceback.print_exc()
        debugger.reset()
        debugger.interaction(None, sys.exc_info()[2])


main()
