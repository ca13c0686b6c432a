import { C, CPP } from './c/language.ts';
import { JAVA } from './java/language.ts';
import type { Language } from './language.ts';
import { JAVASCRIPT, TYPESCRIPT } from './node/language.ts';
import { PYTHON } from './python/language.ts';
import { RUST } from './rust/language.ts';

export const BUILT_IN_LANGUAGES: readonly Language[] = [TYPESCRIPT, JAVASCRIPT, CPP, C, PYTHON, JAVA, RUST];
