import { C, CPP } from './c/language.ts';
import { CSHARP } from './csharp/language.ts';
import { GO } from './go/language.ts';
import { JAVA } from './java/language.ts';
import { KOTLIN } from './kotlin/language.ts';
import type { Language } from './language.ts';
import { JAVASCRIPT, TYPESCRIPT } from './node/language.ts';
import { PASCAL } from './pascal/language.ts';
import { PYPY, PYTHON } from './python/language.ts';
import { RUST } from './rust/language.ts';

export const BUILT_IN_LANGUAGES: readonly Language[] = [
  TYPESCRIPT,
  JAVASCRIPT,
  CPP,
  C,
  PYTHON,
  PYPY,
  JAVA,
  KOTLIN,
  RUST,
  GO,
  CSHARP,
  PASCAL,
];
