// The input of hdu1560.
import { readFileSync } from 'node:fs';

/** One string of the input, with A, C, G and T as 0 to 3. */
export type Strand = readonly number[];

export function readStrandSets(): Strand[][] {
  const words = readFileSync(0, 'utf8').trim().split(/\s+/).reverse();
  const readStrand = () => Array.from(words.pop() ?? '', (letter) => 'ACGT'.indexOf(letter));
  const readSet = () => Array.from({ length: Number(words.pop()) }, readStrand);
  return Array.from({ length: Number(words.pop()) }, readSet);
}
