import { faultOf } from './programs.ts';
import { Reader } from './reader.ts';

/** Plain text in a fixed-width font: the whole of it, or its lines. */
export type Picture = string | readonly string[];

export interface ExplainerTools {
  readonly input: Reader;
  /** What the solution wrote. If this reader refuses it, the reason becomes the explanation. */
  readonly output: Reader;
  readonly answer: Reader;
  /** Adds one frame to the replay. */
  show(caption: string, picture: Picture): void;
}

/** If problem.yaml has `subcases`, both functions are given one sub-case, with no count or sentinel. */
export interface ExplainerParts {
  /** Called after any failure. It returns nothing for an input that is too large to draw. */
  draw?(input: Reader): Picture | undefined;
  /** Called after WA. It may return a sentence that says what is wrong. */
  // biome-ignore lint/suspicious/noConfusingVoidType: one that only replays returns nothing
  explain?(tools: ExplainerTools): string | undefined | void;
}

interface ShownFrame {
  readonly caption: string;
  readonly picture: string;
}

export interface KitExplainer {
  readonly role: 'explainer';
  call(
    input: string,
    output?: string,
    answer?: string,
  ): { readonly reason?: string; readonly drawing?: string; readonly replay?: readonly ShownFrame[] };
}

const MOST_LINES = 48;
const MOST_COLUMNS = 200;
const MOST_REASON_LENGTH = 1000;
/** A long replay keeps its start, and its end, where it went wrong. */
const FIRST_FRAMES = 12;
const LAST_FRAMES = 4;

/** Describes a failure in the problem's own terms. It runs after the verdict, and cannot change it. */
export function explainer({ draw, explain }: ExplainerParts): KitExplainer {
  return {
    role: 'explainer',
    call(input, output, answer) {
      const picture = draw?.(Reader.of('input', input, 'free'));
      const drawing = picture === undefined ? undefined : textOf(picture);
      if (!explain || output === undefined || answer === undefined) return { drawing };
      return { drawing, ...runExplain(explain, input, output, answer) };
    },
  };
}

/** Cells in rows of `width`, lined up to the right. */
export function grid(cells: Iterable<string | number>, width: number): string[] {
  const texts = Array.from(cells, String);
  const cellWidth = texts.reduce((most, text) => Math.max(most, text.length), 0);
  const padded = texts.map((text) => text.padStart(cellWidth));
  const height = Math.ceil(padded.length / width);
  return Array.from({ length: height }, (_, row) => padded.slice(row * width, (row + 1) * width).join(' '));
}

function runExplain(
  explain: NonNullable<ExplainerParts['explain']>,
  inputText: string,
  outputText: string,
  answerText: string,
): { reason?: string; replay?: ShownFrame[] } {
  const frames: ShownFrame[] = [];
  let skipped = 0;
  function show(caption: string, picture: Picture): void {
    frames.push({ caption: String(caption).slice(0, MOST_COLUMNS), picture: textOf(picture) });
    if (frames.length > FIRST_FRAMES + LAST_FRAMES) skipped += frames.splice(FIRST_FRAMES, 1).length;
  }
  const input = Reader.of('input', inputText, 'free');
  const output = Reader.of('output', outputText, 'free');
  const answer = Reader.of('answer', answerText, 'free');
  let returned: unknown;
  const fault = faultOf(output, () => {
    returned = explain({ input, output, answer, show });
  });
  const reason = fault?.reason ?? returned;
  if (reason !== undefined && typeof reason !== 'string')
    throw new TypeError('explain must return a sentence, or nothing');
  if (skipped > 0) frames.splice(FIRST_FRAMES, 0, { caption: `… ${skipped} more`, picture: '' });
  return { reason: reason?.slice(0, MOST_REASON_LENGTH), replay: frames.length > 0 ? frames : undefined };
}

function textOf(picture: Picture): string {
  const lines = (typeof picture === 'string' ? picture : picture.join('\n')).trimEnd().split('\n');
  const kept = lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), '…'] : lines;
  return kept
    .map((line) => (line.length > MOST_COLUMNS ? `${line.slice(0, MOST_COLUMNS)}…` : line.trimEnd()))
    .join('\n');
}
