import { isAlias, isMap, isScalar, type ParsedNode, type YAMLMap } from 'yaml';
import { formatBytes } from '../../model/units.ts';
import { MAX_EXPANDED_BYTES } from '../size-limits.ts';
import { AS_TEXT, refuseMisreadText } from './misread-text.ts';
import { quoted, type YamlSource } from './source.ts';

/** What a value costs beside its text, so that aliases of empty lists are bounded too. */
const NODE_BYTES = 32;
const MAX_DEPTH = 32;

interface Anchor {
  readonly name: string;
  readonly offset: number;
  readonly value: unknown;
  readonly bytes: number;
  isUsed: boolean;
}

interface Walk {
  readonly source: YamlSource;
  readonly anchors: Anchor[];
  readonly latestAnchors: Map<string, Anchor>;
  bytes: number;
}

/** Strings, arrays and objects. A case may start with `!`, `&` or `*`, so tags and unused anchors are errors. */
export function plainValue(source: YamlSource, root: ParsedNode | null): unknown {
  const walk: Walk = { source, anchors: [], latestAnchors: new Map(), bytes: 0 };
  const value = convert(walk, root, 0);
  const unused = walk.anchors.find((anchor) => !anchor.isUsed);
  if (unused) {
    source.fail(
      source.text.lastIndexOf(`&${unused.name}`, unused.offset),
      `YAML reads ${quoted(`&${unused.name}`)} as an anchor, and nothing refers to it. Remove it. ${AS_TEXT}`,
    );
  }
  return value;
}

function convert(walk: Walk, node: ParsedNode | null, depth: number): unknown {
  if (node === null) return '';
  const [offset] = node.range;
  if (isAlias(node)) return expand(walk, node.source, offset);
  if (depth > MAX_DEPTH) walk.source.fail(offset, `this is nested more than ${MAX_DEPTH} deep. ${AS_TEXT}`);
  if (node.tag !== undefined && node.tag !== 'tag:yaml.org,2002:str') {
    walk.source.fail(offset, `YAML reads a value that starts with "!" as a tag. ${AS_TEXT}`);
  }
  const bytesBefore = walk.bytes;
  let value: unknown;
  if (isScalar(node)) value = node.source;
  else if (isMap(node)) value = convertMap(walk, node, depth);
  else value = node.items.map((item) => convert(walk, item, depth + 1));
  walk.bytes += NODE_BYTES + (typeof value === 'string' ? Buffer.byteLength(value) : 0);
  if (node.anchor) {
    const anchor = { name: node.anchor, offset, value, bytes: walk.bytes - bytesBefore, isUsed: false };
    walk.anchors.push(anchor);
    walk.latestAnchors.set(anchor.name, anchor);
  }
  return value;
}

function convertMap(walk: Walk, map: YAMLMap.Parsed, depth: number): Record<string, unknown> {
  const values = new Map<string, unknown>();
  for (const { key, value } of map.items) {
    if (!isScalar(key)) return walk.source.fail(key.range[0], `expected a key here. ${AS_TEXT}`);
    if (values.has(key.source)) {
      const cure = depth === 1 ? 'Keep one, or start the next entry with "- ".' : 'Keep one.';
      walk.source.fail(key.range[0], `${quoted(key.source)} is given twice. ${cure}`);
    }
    values.set(key.source, convert(walk, value, depth + 1));
    refuseMisreadText(walk.source, key, value);
  }
  return Object.fromEntries(values);
}

function expand(walk: Walk, name: string, offset: number): unknown {
  const anchor = walk.latestAnchors.get(name);
  if (!anchor) {
    return walk.source.fail(
      offset,
      `YAML reads ${quoted(`*${name}`)} as an alias, and no anchor above has that name. ${AS_TEXT}`,
    );
  }
  anchor.isUsed = true;
  walk.bytes += anchor.bytes;
  if (walk.bytes > MAX_EXPANDED_BYTES) {
    walk.source.fail(
      offset,
      `aliases expand this file past ${formatBytes(MAX_EXPANDED_BYTES)}. Keep large cases as NAME.in and NAME.out files.`,
    );
  }
  return anchor.value;
}
