import { ANONYMOUS, type FunctionCalls } from '../../model/profile/recording.ts';
import { BRACED_DEFINITION, frameMaker } from '../instruments/definitions.ts';
import { functionName } from '../instruments/native/function-name.ts';
import { planPreloading } from '../instruments/native/preload.ts';
import { nativeProfiler } from '../instruments/native/profiler.ts';
import { locate } from '../instruments/native/symbols.ts';
import type { Instrument } from '../language.ts';
import { isClang } from './flags.ts';

/** Line tables, which do not change the code. binutils misreads some of what clang writes in DWARF 5. */
const LINE_TABLES = ['-gdwarf-4', '-g1'];
/** Counting the standard library's calls would only slow the run: they are dropped afterwards. */
const SKIP_LIBRARY = '-finstrument-functions-exclude-file-list=/usr/,/include/c++/,/lib/gcc/';
const SLOT_BYTES = 16;
const COMPILERS_OWN = /^(_GLOBAL__|__static_initialization|__cxx_global|__tcf_)/;

function definitionOf(name: string): RegExp {
  return name === ANONYMOUS ? /(?<![\w\])])\[[&=\w, ]*\]\s*[({]|operator\s*\(\)/g : BRACED_DEFINITION(name);
}

export const profile: Instrument = nativeProfiler(LINE_TABLES, definitionOf);

/** The compiler adds its hooks before it inlines, so the counts are those of the source at any optimisation level. */
export const count: Instrument = {
  plan: (job) =>
    planPreloading(job, 'instruments/native/counter.c', [
      ...LINE_TABLES,
      '-finstrument-functions',
      ...(isClang(job) ? [] : [SKIP_LIBRARY]),
    ]),
  async read(record, build) {
    const counts = new Map<string, number>();
    for (let slot = 0; slot + SLOT_BYTES <= record.length; slot += SLOT_BYTES) {
      const address = record.readBigUInt64LE(slot);
      if (address > 0) counts.set(address.toString(16), Number(record.readBigUInt64LE(slot + 8)));
    }
    const frameAt = frameMaker(build.job.stage, definitionOf);
    const calls = [...(await locate(build, [...counts.keys()]))].flatMap(
      ([address, inlined]): FunctionCalls[] => {
        const { symbol, file, line } = inlined[inlined.length - 1];
        if (!file || COMPILERS_OWN.test(symbol)) return [];
        return [{ ...frameAt(functionName(symbol), file, line).function, count: counts.get(address) ?? 0 }];
      },
    );
    return { calls };
  },
};
