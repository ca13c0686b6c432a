import { uniqueNamer } from '../../writing/names.ts';
import { CannotHold, type ExportedFile, type OutgoingJudge } from '../outgoing.ts';

type Role = 'checker' | 'interactor' | 'validator';

/** How to build and start a program of one entry file, in its own folder. */
const COMMANDS: Readonly<Record<string, { readonly build?: string; readonly run: string }>> = {
  cpp: { build: 'g++ -O2 -std=gnu++17 -o program ENTRY', run: '"$here/program"' },
  c: { build: 'gcc -O2 -o program ENTRY -lm', run: '"$here/program"' },
  python: { run: 'python3 "$here/"ENTRY' },
  javascript: { run: 'node "$here/"ENTRY' },
  typescript: { run: 'node "$here/"ENTRY' },
};

const TESTLIB_VERDICT = `code=$?
[ $code = 0 ] && ! grep -q '^wrong ' "$feedback/judgemessage.txt" && exit 42
case $code in 0|1|2|4|8) exit 43 ;; *) exit 1 ;; esac`;

const ICPC_ARGUMENTS = 'input=$1 answer=$2 feedback=$3\nshift 3';
const TESTLIB_CALL = 'PROGRAM "$input" "$feedback/output" "$answer" "$@" 2> "$feedback/judgemessage.txt"';

/** Shell scripts that call a testlib program, and speak the ICPC protocol for it. */
const FROM_TESTLIB: Readonly<Record<Role, string>> = {
  checker: `${ICPC_ARGUMENTS}\ncat > "$feedback/output"\n${TESTLIB_CALL}\n${TESTLIB_VERDICT}`,
  interactor: `${ICPC_ARGUMENTS}\n${TESTLIB_CALL}\n${TESTLIB_VERDICT}`,
  validator: 'PROGRAM "$@" && exit 42\nexit 43',
};

/** Each program gets a folder of its own under `parent`. */
export function validatorFiles(parent: string, judges: readonly OutgoingJudge[], role: Role): ExportedFile[] {
  const unique = uniqueNamer();
  return judges.flatMap((judge) => {
    const folder = `${parent}/${unique(role)}`;
    const own = judge.files.map(({ path, data }) => ({ path, content: data }));
    const scripts = Object.entries(scriptsOf(judge, role)).map(([path, text]) => ({
      path,
      content: Buffer.from(`#!/bin/sh\n${text}\n`),
    }));
    return [...own, ...scripts].map(({ path, content }) => ({
      path: `${folder}/${path}`,
      content,
      isExecutable: path === 'build' || path === 'run',
    }));
  });
}

/** DOMjudge builds C, C++, Java and Python by itself. Anything else, and any other protocol, needs scripts. */
function scriptsOf({ name, languageId, protocol, entry }: OutgoingJudge, role: Role): Record<string, string> {
  const commands = COMMANDS[languageId];
  if (protocol === 'icpc' && !commands?.run.startsWith('node')) return {};
  if (!commands || entry === undefined)
    throw new CannotHold(
      `${name}, which speaks another protocol and is not one file of C, C++, Python or JavaScript`,
    );
  const withEntry = (command: string): string =>
    command.replace('ENTRY', () => `'${entry.replaceAll("'", "'\\''")}'`);
  const script = protocol === 'icpc' ? 'exec PROGRAM "$@"' : FROM_TESTLIB[role];
  return {
    build: withEntry(commands.build ?? 'chmod +x run'),
    run: `here=$(dirname "$0")\n${script.replace('PROGRAM', () => withEntry(commands.run))}`,
  };
}
