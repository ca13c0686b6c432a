import type { Problem } from '../../model/problem.ts';
import type { Pool } from '../pool.ts';
import type { Requests } from '../problem-requests.ts';

/** A pool, with a problem and the means to make requests about it. */
export interface JudgingContext extends Omit<Pool, 'close'> {
  readonly problem: Problem;
  readonly requests: Requests;
}
