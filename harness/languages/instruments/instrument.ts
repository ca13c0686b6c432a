import type { Instrumentation } from '../../model/profile/recording.ts';
import { Unavailable } from '../errors.ts';
import type { BuildJob, Instrument, InstrumentedBuild } from '../language.ts';
import type { InstrumentedProgram } from '../program.ts';
import { RECORD_FILE } from './record.ts';

const NAMES: Readonly<Record<Instrumentation, string>> = { profile: 'profiler', count: 'call counter' };

/** Undefined for a plain build. */
export async function instrumentOf({ language, instrument }: BuildJob): Promise<Instrument | undefined> {
  if (!instrument) return undefined;
  const load = language.instruments?.[instrument];
  if (load) return load();
  const how = language.build || language.run ? ' as judge.yaml runs it' : '';
  throw new Unavailable(`There is no ${NAMES[instrument]} for ${language.name}${how}.`, 'no-instrument');
}

export function instrumentedProgram(instrument: Instrument, build: InstrumentedBuild): InstrumentedProgram {
  return {
    recordFile: RECORD_FILE,
    sources: build.job.stage.files,
    // The runner that built the program may by now be running something else.
    read: (record, runner, signal) =>
      instrument.read(record, { ...build, job: { ...build.job, runner, signal } }),
  };
}
