import type { core } from 'zod/mini';
import { didYouMean } from '../../model/suggest.ts';
import { AS_TEXT } from './misread-text.ts';
import { type KeyPath, quoted } from './source.ts';

type Issue = core.$ZodIssue;
type Explanation = [keys: KeyPath, message: string];

/** Explains one of the issues. An unknown key goes first: a misspelling is often why another key is missing. */
export function explainIssues(issues: readonly Issue[], schema: core.$ZodType): Explanation {
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const { path } = issue;
  switch (issue.code) {
    case 'unrecognized_keys': {
      const [key] = issue.keys;
      const known = keysAt(schema, path);
      const advice = didYouMean(key, known) || ` The keys here are ${known.join(', ')}.`;
      return [[...path, key], `unknown key ${quoted(key)}.${advice}`];
    }
    case 'invalid_union': {
      const fitting = issue.errors.find(([first]) => first.code !== 'invalid_type' || first.path.length > 0);
      const inner = (fitting ?? issue.errors[0]).map((one) => ({ ...one, path: [...path, ...one.path] }));
      return explainIssues(inner, schema);
    }
    case 'invalid_type':
      return [path, explainType(issue)];
    default:
      return [path, `${subjectOf(path)} ${issue.message}`];
  }
}

function explainType({ path, expected, input }: core.$ZodIssueInvalidType): string {
  const subject = subjectOf(path);
  if (input === undefined) return `${subject} is missing.`;
  if (expected === 'string') {
    return `${subject} must be text, but YAML reads ${Array.isArray(input) ? 'a list' : 'keys and values'} here. ${AS_TEXT}`;
  }
  if (expected === 'array') return `${subject} must be a list: start each entry with "- ".`;
  const found = typeof input === 'string' ? quoted(input) : 'a list';
  return `${subject} must be "key: value" lines, with a plain colon and a space after it, but is ${found}.`;
}

function subjectOf(path: KeyPath): string {
  const last = path.at(-1);
  if (last === undefined) return 'this file';
  if (typeof last === 'string') return quoted(last);
  return path.length === 1
    ? `entry ${Number(last) + 1}`
    : `entry ${Number(last) + 1} of ${subjectOf(path.slice(0, -1))}`;
}

function keysAt(schema: core.$ZodType, path: KeyPath): string[] {
  const { def } = (schema as core.$ZodTypes)._zod;
  const [key, ...rest] = path;
  switch (def.type) {
    case 'optional':
      return keysAt(def.innerType, path);
    case 'array':
      return keysAt(def.element, rest);
    case 'record':
      return keysAt(def.valueType, rest);
    case 'union':
      return def.options.flatMap((option) => keysAt(option, path));
    case 'pipe':
      return keysAt(def.in, path);
    case 'object':
      return key === undefined ? Object.keys(def.shape) : keysAt(def.shape[String(key)], rest);
    default:
      return [];
  }
}
