"""compile.py FOLDER SOURCE TARGET [SOURCE TARGET ...]: byte-compiles each source into FOLDER/TARGET."""
import importlib.util
import marshal
import os
import re
import sys
import traceback


def read(name):
    with open(name, "rb") as file:
        data = file.read()
    declares_encoding = re.match(rb"(.*\n)?[ \t]*#.*coding[:=](?!\s*utf-?8)", data, re.IGNORECASE)
    # Comments in some other encoding are no reason to refuse a source.
    return data if declares_encoding else data.decode("utf-8-sig", "replace")


def main(folder, *names):
    is_lone_file = names[::2].count(names[0]) == 1
    for source, target in zip(names[::2], names[1::2]):
        stem = os.path.splitext(os.path.relpath(source, os.path.dirname(names[0]) or "."))[0]
        # Such a neighbour is another solution, which launch.py never imports.
        if is_lone_file and source != names[0] and stem in getattr(sys, "stdlib_module_names", ()):
            continue
        try:
            code = compile(read(source), source, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            sys.exit("".join(traceback.format_exception_only(type(error), error)))
        path = os.path.join(folder, target)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as file:
            file.write(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))


main(*sys.argv[1:])
