import { homedir } from 'node:os';
import { isAbsolute } from 'node:path';
import { array, pipe, record, strictObject, string, transform, union } from 'zod/mini';
import { command, key, line, scalar, text, words } from './fields.ts';

const PLACEHOLDERS = 'May hold {source}, {program}, {folder} and {memoryMiB}.';

export function judgeFileSchema() {
  const languages = pipe(
    union([
      record(string(), language()),
      scalar('languages by their ids', (typed) => (typed ? undefined : {})),
    ]),
    transform((table) => table as Record<string, Language>),
  );
  const libraries = pipe(
    union([array(line()), scalar('a list of folders', (typed) => (typed ? [typed] : []))]),
    transform((list) => list as string[]),
  );
  return strictObject({
    libraries: key(libraries, 'Folders that any solution may include or import from, relative to this file.'),
    languages: key(languages, 'Changes to built-in languages, and new ones, by id: cpp, python, perl…'),
  });
}

type Language = ReturnType<ReturnType<typeof language>['parse']>;

function language() {
  return strictObject({
    name: key(line(), 'Shown in reports.'),
    extensions: key(extensions(), 'Of its source files. Required for a new language.'),
    tool: key(line(), 'The compiler or interpreter, in place of the one found on PATH.'),
    flags: key(command(), 'Passed to the tool after the built-in flags, so they win.'),
    build: key(command(), `The command that builds a program. ${PLACEHOLDERS}`),
    run: key(command(), `The command that runs it. Required for a new language. ${PLACEHOLDERS}`),
    env: key(record(string(), text()), 'Environment variables.'),
    expose: key(folders(), 'Further folders that the toolchain must be able to read when isolated.'),
  });
}

function extensions() {
  const withDot = (extension: string) => extension.replace(/^\*?\.?/, '.').replace(/,$/, '');
  return pipe(
    words(),
    transform((list) => list.map(withDot)),
  );
}

function folders() {
  const folder = scalar('an absolute path, or one that starts with ~/', (typed) => {
    const path = typed.replace(/^~(?=\/)/, homedir);
    return isAbsolute(path) ? path : undefined;
  });
  return pipe(
    union([folder, array(folder)]),
    transform((value) => [value].flat()),
  );
}
