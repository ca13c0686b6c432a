import type { Data } from '../../model/data.ts';
import type { ProblemProgram } from '../../model/problem.ts';
import type { Explanation } from '../../model/result.ts';
import type { Worker } from '../pool/worker.ts';
import { callKit } from './problem-programs.ts';

/** `texts` are the input, and after WA the output and the answer. Undefined if the explainer has nothing to say. */
export async function explanationOf(
  worker: Worker,
  explainer: ProblemProgram,
  texts: readonly Data[],
): Promise<Explanation | undefined> {
  const explanation = (await callKit(worker, explainer, 'explainer', texts)) as Explanation;
  const parts = Object.entries(explanation).filter(([, part]) => part);
  return parts.length > 0 ? Object.fromEntries(parts) : undefined;
}
