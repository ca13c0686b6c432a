import { explainer } from 'practice-judge/kit';

const LETTERS = [...'ACGT'];

export default explainer({
  explain({ input, output, answer, show }) {
    const strands = Array.from({ length: input.int() }, () => input.word());
    const shortest = answer.int();
    const claimed = output.int(0, undefined, 'a length');
    if (claimed === shortest) return undefined;
    if (claimed < shortest)
      return `No string of length ${claimed} holds every strand: the shortest has ${shortest}.`;
    const string = commonString(strands, shortest, new Set());
    if (string === undefined) return undefined;
    const aligned = strands.map((strand) => alignedUnder(string, strand));
    show(string, aligned);
    return `${claimed} is too long: ${string} has ${string.length} letters, and holds every strand.`;
  },
});

/** A string of at most `length` letters that has all the `rests` as subsequences. */
function commonString(rests: readonly string[], length: number, tried: Set<string>): string | undefined {
  const mostOf = (letter: string) => Math.max(...rests.map((rest) => rest.split(letter).length - 1));
  const atLeast = LETTERS.reduce((sum, letter) => sum + mostOf(letter), 0);
  if (atLeast === 0) return '';
  const state = `${length} ${rests}`;
  if (atLeast > length || tried.has(state)) return undefined;
  tried.add(state);
  for (const letter of new Set(rests.flatMap((rest) => rest[0] ?? []))) {
    const next = rests.map((rest) => (rest[0] === letter ? rest.slice(1) : rest));
    const end = commonString(next, length - 1, tried);
    if (end !== undefined) return letter + end;
  }
  return undefined;
}

function alignedUnder(string: string, strand: string): string {
  let matched = 0;
  return Array.from(string, (letter) => (letter === strand[matched] ? strand[matched++] : '.')).join('');
}
