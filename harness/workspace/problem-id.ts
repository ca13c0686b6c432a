import { UsageError } from '../model/errors.ts';

const MAX_ID_LENGTH = 80;
const ID = /^[\p{L}\p{N}_][\p{L}\p{N}\p{M}_.-]*$/u;

/** A name from a package as an id, or the empty string when nothing of it is usable. */
export function idFrom(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}\p{M}_]+/gu) ?? [];
  return [...words.join('-')].slice(0, MAX_ID_LENGTH).join('');
}

export function checkId(id: string): string {
  if (ID.test(id) && id.length <= MAX_ID_LENGTH) return id;
  throw new UsageError(
    `"${id}" cannot be an id. Use up to ${MAX_ID_LENGTH} letters, digits, "-", "_" and ".".`,
  );
}
