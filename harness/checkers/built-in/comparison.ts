/** A place in each of the two texts, in bytes. */
export interface Offsets {
  readonly outputOffset: number;
  readonly answerOffset: number;
}

export type ComparisonResult =
  | { readonly verdict: 'AC' }
  | {
      readonly verdict: 'WA' | 'PE' | 'JE';
      /** Given only when showing the two lines would not explain the verdict. */
      readonly reason?: string;
      /** The first difference that counts. */
      readonly at?: Offsets;
    };

export const ACCEPTED: ComparisonResult = { verdict: 'AC' };
