import { basename } from 'node:path';
import { Unavailable } from '../errors.ts';

export function python2Error(path: string): Unavailable {
  return new Unavailable(
    `${basename(path)} is Python 2, which is not built in. Port it to Python 3, or add a language for .py2 files in judge.yaml.`,
    'python-2',
  );
}
