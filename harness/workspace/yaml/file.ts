import { isMap, isScalar, isSeq, Lexer, type ParsedNode, parseDocument } from 'yaml';
import type { output, ZodMiniType } from 'zod/mini';
import { displayPath } from '../../platform/paths.ts';
import { MAX_YAML_TOKENS } from '../size-limits.ts';
import { plainValue } from './plain-value.ts';
import { explainIssues } from './schema-issues.ts';
import { type KeyPath, readYamlBytes, type YamlSource, yamlSource } from './source.ts';
import { explainSyntaxError } from './syntax-errors.ts';

export interface YamlFile {
  /** `whenEmpty` stands for a file that holds nothing but comments. */
  parse<Schema extends ZodMiniType>(schema: Schema, whenEmpty: unknown): output<Schema>;
  /** `cases/p1379/added.yaml:7` */
  placeOf(keys: KeyPath): string;
  fail(keys: KeyPath, message: string): never;
}

export function readYamlFile(cwd: string, path: string): YamlFile {
  return parseYaml(displayPath(cwd, path), readYamlBytes(cwd, path));
}

/** Every scalar is read as text, and text that YAML would silently misread is refused. */
export function parseYaml(shownPath: string, bytes: Buffer): YamlFile {
  const source = yamlSource(shownPath, bytes);
  refuseTooManyTokens(source);
  // Keys are checked in plainValue: the library's own check takes quadratic time.
  const document = parseDocument(source.text, { schema: 'failsafe', prettyErrors: false, uniqueKeys: false });
  const [error] = document.errors;
  if (error) source.fail(...explainSyntaxError(source.text, error));
  const value = plainValue(source, document.contents);
  const fail = (keys: KeyPath, message: string): never =>
    source.fail(offsetOf(document.contents, keys), message);
  return {
    parse(schema, whenEmpty) {
      const result = schema.safeParse(value || whenEmpty, { reportInput: true });
      return result.success ? result.data : fail(...explainIssues(result.error.issues, schema));
    },
    placeOf: (keys) => source.placeOf(offsetOf(document.contents, keys)),
    fail,
  };
}

/** Counting is some ten times cheaper than parsing, and needs no memory. A short file cannot have too many. */
function refuseTooManyTokens({ text, fail }: YamlSource): void {
  if (text.length < MAX_YAML_TOKENS / 2) return;
  let count = 0;
  for (const _ of new Lexer().lex(text)) {
    if (++count > MAX_YAML_TOKENS) {
      fail(
        0,
        'this file has too many entries. One holds about 20,000 cases; keep more as NAME.in and NAME.out files.',
      );
    }
  }
}

/** Where the last of the keys that exists is written. */
function offsetOf(root: ParsedNode | null, keys: KeyPath): number {
  let node: unknown = root;
  let offset = root?.range[0] ?? 0;
  for (const key of keys) {
    const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : null;
    const item = isSeq(node) ? node.items[Number(key)] : null;
    const marker = (pair?.key ?? item) as ParsedNode | null | undefined;
    if (!marker) break;
    offset = marker.range[0];
    node = pair ? pair.value : item;
  }
  return offset;
}
