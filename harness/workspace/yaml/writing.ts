import { Document, isScalar, isSeq, Scalar, visit } from 'yaml';
import type { GeneratedInput } from '../../model/problem.ts';
import { SWALLOWED_KEY } from './misread-text.ts';

/** One entry of a case file. */
export interface CaseEntry {
  /** Written above it, on one line. */
  readonly comment?: string;
  readonly name?: string;
  readonly sample?: boolean;
  readonly group?: string | readonly string[];
  readonly points?: number;
  readonly input?: string;
  readonly generate?: Pick<GeneratedInput, 'seed' | 'size' | 'shape'>;
  readonly output?: string;
}

/** What a `|` block would not keep: control characters, and whitespace that an editor would trim. */
const UNFIT_FOR_BLOCK = /(?![\t\n])\p{Cc}|[\u2028\u2029\ufeff\ufffe\uffff]|[ \t](\n|$)|^[\t\n]|\n\n$/u;

/** A case file, or entries to append to one. Every text reads back exactly. */
export function renderCases(cases: readonly CaseEntry[]): string {
  return cases.map(renderCase).join('\n');
}

/** problem.yaml from its keys, with values as they are typed there: `{ timeLimit: '2s', order: 3 }`. */
export function renderProblemSettings(settings: object): string {
  const document = new Document(withTextScalars(settings), {
    schema: 'failsafe',
    aliasDuplicateObjects: false,
  });
  visit(document, (_key, node) => {
    if (isSeq(node) && node.items.length <= 8 && node.items.every(isScalar)) node.flow = true;
    if (isScalar(node) && /[\r\n]/.test(String(node.value))) node.type = Scalar.QUOTE_DOUBLE;
  });
  const text = document.toString({ lineWidth: 0, flowCollectionPadding: false, doubleQuotedAsJSON: true });
  return text === '{}\n' ? '' : text;
}

function withTextScalars(settings: object): unknown {
  const asText = (_key: string, value: unknown) =>
    typeof value === 'number' || typeof value === 'boolean' ? String(value) : (value ?? undefined);
  return JSON.parse(JSON.stringify(settings, asText));
}

function renderCase({ comment, name, sample, group, points, input, generate, output }: CaseEntry): string {
  const document = new Document([], { schema: 'failsafe' });
  const entry = {
    name,
    sample: sample ? 'true' : undefined,
    group: typeof group === 'object' ? document.createNode(group, { flow: true }) : group,
    points: points?.toString(),
    input: input === undefined ? undefined : textNode(input),
    generate: generate && document.createNode(withTextScalars(generate), { flow: true }),
    output: output === undefined ? undefined : textNode(output),
  };
  document.add(document.createNode(entry));
  const heading = comment ? `# ${comment.replace(/[\s\p{Cc}]+/gu, ' ')}\n` : '';
  return heading + document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}

export function textNode(text: string): Scalar {
  const node = new Scalar(text);
  const fitsBlock = text.trim() !== '' && !UNFIT_FOR_BLOCK.test(text) && !SWALLOWED_KEY.test(text);
  node.type = fitsBlock ? Scalar.BLOCK_LITERAL : Scalar.QUOTE_DOUBLE;
  return node;
}
