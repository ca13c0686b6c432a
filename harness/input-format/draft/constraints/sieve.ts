import { DescriptionError } from '../../description/error.ts';
import { parseFormat } from '../../description/parse.ts';
import { validateInput } from '../../validate/validate.ts';

/** `unwritable`: the description language cannot say it. `refuted`: a sample breaks it. */
export type Offer = 'kept' | 'unwritable' | 'refuted';

/** Collects constraints, and lets in only those that the real validator finds true of every sample. */
export interface Sieve {
  /** What the validator will enforce. */
  readonly firm: readonly string[];
  /** What only guides the generator. */
  readonly usual: readonly string[];
  /** Keeps all of them or none. */
  offer(strength: 'firm' | 'usual', ...constraints: string[]): Offer;
  /** Keeps a guide for the generator that is narrower than the samples, if it can be written. */
  assume(constraint: string): boolean;
}

export function createSieve(format: string, samples: readonly string[]): Sieve {
  const kept = { firm: [] as string[], usual: [] as string[] };
  return {
    ...kept,
    offer(strength, ...offered) {
      const fresh = offered.filter((text) => !kept.firm.includes(text) && !kept[strength].includes(text));
      const outcome = tried(format, [...kept.firm, ...fresh], samples);
      if (outcome === 'kept') kept[strength].push(...fresh);
      return outcome;
    },
    assume(constraint) {
      const isWritable = tried(format, [...kept.firm, constraint], []) === 'kept';
      if (isWritable) kept.usual.push(constraint);
      return isWritable;
    },
  };
}

function tried(format: string, constraints: string[], samples: readonly string[]): Offer {
  try {
    const parsed = parseFormat({ format, constraints });
    return samples.some((sample) => validateInput(parsed, sample)) ? 'refuted' : 'kept';
  } catch (error) {
    if (error instanceof DescriptionError) return 'unwritable';
    throw error;
  }
}
