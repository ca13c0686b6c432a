const SIGN = / (<=|>=|<|>) /;

/** Joins bounds that differ only in the name that they bound: `1 <= a <= 9` and `1 <= b <= 9` give `1 <= a, b <= 9`. */
export function merged(constraints: readonly string[]): string[] {
  const groups = new Map<string, string[]>();
  for (const text of constraints) {
    const parts = text.split(SIGN);
    const place = parts.length === 5 || /^-?\d/.test(text) ? 2 : 0;
    const isJoinable =
      (parts.length === 3 || parts.length === 5) && /^(\|?[a-z]\w*\|?|len\(\w+\))$/i.test(parts[place]);
    const key = isJoinable ? parts.with(place, '').join(' ') : text;
    const group = groups.get(key);
    if (group) group[place] += `, ${parts[place]}`;
    else groups.set(key, parts);
  }
  return [...groups.values()].map((parts) => parts.join(' '));
}
