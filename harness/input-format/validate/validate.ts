import type { InputFormat } from '../format.ts';
import { type InputFault, Rejection } from './fault.ts';
import { type ReadOptions, readInput } from './read.ts';

/** The input's first fault, or undefined if it is valid. */
export function validateInput(
  format: InputFormat,
  input: string | Uint8Array,
  options?: ReadOptions,
): InputFault | undefined {
  const bytes = bytesOf(input);
  try {
    readInput(format, bytes, options);
    return undefined;
  } catch (error) {
    if (error instanceof Rejection) return error.faultIn(bytes);
    throw error;
  }
}

export function bytesOf(input: string | Uint8Array): Uint8Array {
  return typeof input === 'string' ? new TextEncoder().encode(input) : input;
}
