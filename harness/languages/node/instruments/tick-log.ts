// Reads the log of `node --prof`. V8's CPU profiles give a line only for the innermost frame, so they cannot say
// which line called a built-in. The log has the address of every frame, and the positions of all code.
import { type Code, CodeMap, type LoggedFunction, type ScriptPosition } from './code-map.ts';

export interface TickFrame {
  readonly name: string;
  /** Absent for a built-in. */
  readonly function?: LoggedFunction;
  /** In the function's script. */
  readonly offset?: number;
}

/** The stack at each tick of the sampler, innermost frame first. */
export function readTicks(lines: readonly string[]): TickFrame[][] {
  const codes = new CodeMap();
  const functions = new Map<string, LoggedFunction>();
  const ticks: TickFrame[][] = [];
  for (const line of lines) {
    const [event, ...fields] = line.split(',');
    if (event === 'code-creation' && fields.length >= 6)
      codes.add(Number(fields[3]), newCode(fields, functions));
    if (event === 'code-source-info' && fields.length >= 7) addPositions(codes, fields, functions);
    if (event === 'code-move') codes.move(Number(fields[0]), Number(fields[1]));
    if (event === 'sfi-move') {
      const moved = functions.get(fields[0]);
      if (moved) functions.set(fields[1], moved);
    }
    if (event === 'tick') ticks.push(stackOf(codes, fields));
  }
  return ticks;
}

function newCode([, , , , size, title, address]: string[], functions: Map<string, LoggedFunction>): Code {
  const text = title.replace(/\\x([\da-f]{2})|\\u([\da-f]{4})/gi, (_, byte, unit) =>
    String.fromCharCode(Number.parseInt(byte ?? unit, 16)),
  );
  const [, name, script] = /^((?:[gs]et )?\S*) (.*):\d+:\d+$/.exec(text) ?? [];
  if (!address || script === undefined) return { size: Number(size), name: text };
  const logged = { name, script };
  functions.set(address, logged);
  return { size: Number(size), name, function: logged };
}

/** A position is `C<code offset>O<script offset>`, an inlined call `F<function>O<script offset>`; either may end in `I<inlining>`. */
function addPositions(
  codes: CodeMap,
  [address, , start, , positions, inlinedCalls, inlinedFunctions]: string[],
  functions: ReadonlyMap<string, LoggedFunction>,
): void {
  const code = codes.find(Number(address))?.code;
  if (!code?.function) return;
  const entries = (text: string): (ScriptPosition & { key: string })[] =>
    [...text.matchAll(/[CF](\d*)O(-?\d+)(?:I(\d+))?/g)].map(([, key, offset, inlining]) => ({
      key,
      offset: Number(offset),
      inlining: inlining === undefined ? undefined : Number(inlining),
    }));
  const callees = inlinedFunctions.split('S').slice(1);
  code.function.start = Number(start);
  code.positions = entries(positions).map((entry) => ({ ...entry, codeOffset: Number(entry.key) }));
  // A function that is inlined into itself has no number.
  code.inlined = entries(inlinedCalls).map((entry) => ({
    ...entry,
    function: entry.key === '' ? code.function : functions.get(callees[Number(entry.key)]),
  }));
}

function stackOf(codes: CodeMap, [counter, , , , , ...callers]: string[]): TickFrame[] {
  // A return address lies just past its call.
  const addresses = [Number(counter), ...callers.map((address) => Number(address) - 1)];
  return addresses.flatMap((address) => {
    const found = codes.find(address);
    return found ? framesIn(found.code, found.codeOffset) : [];
  });
}

function framesIn(
  { name, function: own, positions = [], inlined = [] }: Code,
  codeOffset: number,
): TickFrame[] {
  const frames: TickFrame[] = [];
  let position: ScriptPosition | undefined =
    positions.findLast((one) => one.codeOffset <= codeOffset) ?? positions[0];
  while (position?.inlining !== undefined && frames.length < inlined.length) {
    const call: (typeof inlined)[number] | undefined = inlined[position.inlining];
    frames.push({ name: call?.function?.name ?? '', function: call?.function, offset: position.offset });
    position = call;
  }
  return [...frames, { name, function: own, offset: position?.offset }];
}
