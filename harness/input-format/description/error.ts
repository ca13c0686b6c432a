import { UsageError } from '../../model/errors.ts';
import type { Origin } from '../format.ts';

export type DescriptionFault = 'mistake' | 'unsatisfiable' | 'too-large';

/** Whoever knows the file that the description came from puts its name and line before the message. */
export class DescriptionError extends UsageError {
  constructor(
    readonly origin: Origin,
    message: string,
    readonly code: DescriptionFault = 'mistake',
  ) {
    super(message);
  }
}
