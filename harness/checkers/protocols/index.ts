import type { Protocol } from '../../model/problem.ts';
import { hydro } from './hydro.ts';
import { icpc } from './icpc.ts';
import { kitInteraction } from './kit.ts';
import { lemon } from './lemon.ts';
import type { ProgramProtocol } from './protocol.ts';
import { testlib } from './testlib.ts';

export const PROTOCOLS: Readonly<Record<Protocol, ProgramProtocol>> = {
  testlib,
  icpc,
  hydro,
  lemon,
  kit: kitInteraction,
};
