import { distance } from 'fastest-levenshtein';

/** The candidate that `typed` was most likely meant to be, if any is close. */
export function nearest(typed: string, candidates: readonly string[]): string | undefined {
  const wanted = typed.toLowerCase();
  const allowed = wanted.length <= 4 ? 1 : Math.max(2, Math.floor(wanted.length / 3));
  return candidates
    .map((name) => ({ name, edits: editsBetween(wanted, name.toLowerCase()) }))
    .filter(({ name, edits }) => {
      const isPart = wanted.length >= 3 && name.toLowerCase().includes(wanted);
      return isPart || (edits <= allowed && edits < Math.max(wanted.length, name.length));
    })
    .sort((a, b) => a.edits - b.edits)[0]?.name;
}

/** Two letters swapped are the likeliest slip of all. */
function editsBetween(one: string, other: string): number {
  const edits = distance(one, other);
  const letters = (word: string): string => [...word].sort().join('');
  return edits === 2 && letters(one) === letters(other) ? 0.5 : edits;
}

/** A sentence to append to a message, with its leading space; empty when nothing is close. */
export function didYouMean(typed: string, candidates: readonly string[]): string {
  const name = nearest(typed, candidates);
  return name === undefined ? '' : ` Did you mean "${name}"?`;
}
