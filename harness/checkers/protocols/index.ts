import type { Protocol } from '../../model/problem.ts';
import { icpc } from './icpc.ts';
import { kitInteraction } from './kit.ts';
import type { ProgramProtocol } from './protocol.ts';
import { testlib } from './testlib.ts';

export const PROTOCOLS: Readonly<Record<Protocol, ProgramProtocol>> = { testlib, icpc, kit: kitInteraction };
