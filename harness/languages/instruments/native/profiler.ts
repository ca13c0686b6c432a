import type { StackSample } from '../../../model/profile/recording.ts';
import type { Instrument } from '../../language.ts';
import { type DefinitionPattern, frameMaker } from '../definitions.ts';
import { tally, wholeLines } from '../record.ts';
import { functionName } from './function-name.ts';
import { planPreloading } from './preload.ts';
import { type CodeLocation, demangle, locate } from './symbols.ts';

/** The profiler of a language that compiles to machine code. `flags` make its compiler emit line tables. */
export function nativeProfiler(flags: readonly string[], definition: DefinitionPattern): Instrument {
  return {
    plan: (job) => planPreloading(job, 'instruments/native/sampler.c', flags),
    async read(record, build) {
      const stacks = [...tally(wholeLines(String(record)))].map(([line, weight]) => {
        const [symbol, ...addresses] = line.split(' ');
        return { symbol, addresses, weight };
      });
      const locations = await locate(build, [...new Set(stacks.flatMap(({ addresses }) => addresses))]);
      const demangled = await demangle(build, [...new Set(stacks.map(({ symbol }) => symbol))]);
      const frameAt = frameMaker(build.job.stage, definition);
      const names = new Map(
        [...locations.values()].flat().map(({ symbol }) => [symbol, functionName(symbol)]),
      );
      const samples = stacks.map(({ symbol, addresses, weight }): StackSample => {
        const stack = addresses.flatMap((address) => locations.get(address) ?? []).reverse();
        const called = stack[stack.findLastIndex(isOwn) + 1]?.symbol ?? demangled.get(symbol) ?? '';
        return {
          frames: stack.filter(isOwn).map((own) => frameAt(names.get(own.symbol) ?? '', own.file, own.line)),
          libraryCall: /\w/.test(called) ? functionName(called) : undefined,
          weight,
        };
      });
      return { samples };
    },
  };
}

/** Line 0 is code that the compiler merged from several lines. It may also give a user's line to the library's internals. */
function isOwn(location: CodeLocation): location is CodeLocation & { file: string } {
  return location.file !== undefined && location.line > 0 && !location.symbol.startsWith('std::_');
}
