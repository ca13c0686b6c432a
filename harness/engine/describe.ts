import { createHash } from 'node:crypto';
import { type Data, sizeOf } from '../model/data.ts';
import type { CaseDetail, CaseResult } from '../model/result.ts';
import { chunksOf } from '../platform/data.ts';
import { endOf, excerptOf } from '../platform/excerpt.ts';
import type { Attempt, Task } from './attempt.ts';
import type { Job } from './job.ts';

/** The result of an attempt, with bounded excerpts of what a user needs to see. */
export function describeAttempt(job: Job, task: Task, attempt: Attempt): CaseResult {
  const { verdict, message, check, execution } = attempt;
  const { cpuMs, wallMs, memoryKiB } = execution;
  const result = {
    name: task.testCase.name,
    verdict,
    cpuMs,
    wallMs: Math.round(wallMs * 1000) / 1000,
    memoryKiB,
    message,
  };
  const credit =
    check?.verdict === verdict && check.credit !== undefined ? { credit: check.credit } : undefined;
  if (verdict === 'AC')
    return { ...result, ...credit, ...(job.settings.debug && { detail: stderrOf(task, attempt) }) };
  const digest = verdict === 'UNCHECKED' ? { outputDigest: tokenDigest(attempt.output) } : undefined;
  return { ...result, ...credit, ...digest, detail: detailOf(task, attempt) };
}

function detailOf(task: Task, attempt: Attempt): CaseDetail {
  const { input, answer } = task;
  const { verdict, check, output, dialogue } = attempt;
  const showsOutput = !check?.difference && !dialogue && verdict !== 'TLE' && sizeOf(output) > 0;
  return {
    input: excerptOf(input),
    ...(check?.difference && { difference: check.difference }),
    ...(showsOutput && { output: excerptOf(output) }),
    ...(check && !check.difference && !dialogue && answer && { answer: excerptOf(answer) }),
    ...stderrOf(task, attempt),
    ...(dialogue?.length && { dialogue }),
  };
}

function stderrOf({ program }: Task, { execution: { stderr } }: Attempt): CaseDetail {
  return stderr.trim() ? { stderr: endOf(program.readableStderr(stderr)) } : {};
}

function tokenDigest(output: Data): string {
  const hash = createHash('sha256');
  let endsInBlank = true;
  for (const chunk of chunksOf(output)) {
    const spaced: string = chunk.toString('latin1').replace(/[ \t-\r]+/g, ' ');
    hash.update(endsInBlank && spaced.startsWith(' ') ? spaced.slice(1) : spaced, 'latin1');
    endsInBlank = spaced.endsWith(' ');
  }
  return hash
    .update(endsInBlank ? '' : ' ')
    .digest('hex')
    .slice(0, 16);
}
