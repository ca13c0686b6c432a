import { ANONYMOUS } from '../../model/profile/recording.ts';
import { literal } from '../instruments/definitions.ts';
import { nativeProfiler } from '../instruments/native/profiler.ts';
import type { Instrument } from '../language.ts';

export const profile: Instrument = nativeProfiler(['-Cdebuginfo=1', '-Cstrip=none'], (name) =>
  name === ANONYMOUS ? /[(=,]\s*(?:move\s*)?\|/g : new RegExp(`\\bfn\\s+${literal(name)}\\b`, 'g'),
);
