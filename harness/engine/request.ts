// What can be asked of the engine. A request is data alone, so it can be hashed, or sent to another machine.

import { basename } from 'node:path';
import type { BuildRules, Role } from '../languages/language.ts';
import type { Data } from '../model/data.ts';
import type { Description } from '../model/description.ts';
import { UsageError } from '../model/errors.ts';
import type {
  Case,
  GeneratedInput,
  Limits,
  Problem,
  ProblemProgram,
  Solution,
  Source,
} from '../model/problem.ts';
import type { Instrumentation } from '../model/profile/recording.ts';
import { worthsOf } from '../model/scoring.ts';
import { KIB } from '../model/units.ts';

/** A source, and the way to build it. */
export interface ProgramSpec {
  readonly source: Source;
  readonly role: Role;
  /** With sanitizers. The result then keeps stderr whatever the verdict. */
  readonly debug?: boolean;
  /** Not optimised, and with all that a debugger needs. */
  readonly forDebugger?: boolean;
  readonly rules?: BuildRules;
  /** Its evaluations then have a `recording`. */
  readonly instrument?: Instrumentation;
}

/** Makes inputs from a description, and keeps those that the hand-written validators accept. */
export interface FormatGenerator {
  readonly description: Description;
  readonly filter: ValidatorSpec;
}

export interface GeneratorCall extends GeneratedInput {
  readonly generator: ProblemProgram | FormatGenerator;
  /** Whether the input is kept in the cache, because it will be wanted again. */
  readonly isCached: boolean;
}

export type InputSpec = Data | GeneratorCall;

/** One run of a solution. */
export interface RunSpec extends Pick<Problem, 'inputFile' | 'outputFile'> {
  readonly program: ProgramSpec;
  readonly input: InputSpec;
  readonly limits: Limits;
  /** Keeps all of stderr and of a dialogue, and not only their ends. */
  readonly keepsWhole?: boolean;
}

/** A run on the judge's own stdout and stderr. With no input, on its stdin too. */
export interface AttachedRequest extends Omit<RunSpec, 'input'> {
  readonly input?: InputSpec;
}

/** One start of a program for many small inputs. */
export interface WarmRunSpec extends Pick<RunSpec, 'program' | 'limits'> {
  readonly inputs: readonly Buffer[];
}

/** The answer is what a trusted solution writes. */
export interface ReferenceAnswer {
  readonly from: 'reference';
  /** The solution, as messages name it. */
  readonly name: string;
  readonly run: RunSpec;
  readonly isCached: boolean;
}

export type AnswerSpec =
  { readonly from: 'stated'; readonly data: Data } | ReferenceAnswer | { readonly from: 'none' };

/** What decides whether an output, or a dialogue, is right. */
export interface CheckerSpec
  extends Pick<Problem, 'checker' | 'interactor' | 'checkerScore' | 'otherAnswers'> {
  readonly args: readonly string[];
  /** The case's points. Absent where it is in no group. */
  readonly worth?: number;
}

export interface ValidatorSpec {
  readonly validators: readonly ProblemProgram[];
  readonly args: readonly string[];
  /** The input must meet these too: the problem's own if it has no validator, and those of the case's groups. */
  readonly descriptions?: readonly { readonly description: Description; readonly group?: string }[];
}

export interface EvaluationRequest extends RunSpec {
  readonly answer: AnswerSpec;
  readonly checker: CheckerSpec;
  /** Variables for the environment of the program, beside those that its language sets. */
  readonly environment?: Readonly<Record<string, string>>;
}

/** What the user asked for, beside the problem. */
export interface RunSettings {
  /** In place of the problem's and the cases'. */
  readonly limits: Partial<Limits>;
  readonly debug: boolean;
  /** Each case's result holds all that its run read and wrote. */
  readonly full?: boolean;
}

/** Makes the requests about one problem. This is the one place where limits are resolved. */
export interface Requests {
  /** The solution on the case. A case with no stated answer takes the reference's, unless that is the solution. */
  evaluation(solution: Pick<Solution, 'source' | 'isReference'>, testCase: Case): EvaluationRequest;
  program(source: Source): ProgramSpec;
  /** The problem's limits, then the case's, then the user's. */
  limits(testCase?: Case): Limits;
  input(testCase: Case): InputSpec;
  /** A new input from the generator, which is not cached. */
  generated(input: GeneratedInput): GeneratorCall;
  /** The case's own answer, else the reference's, else none. */
  answer(testCase: Case): AnswerSpec;
  /** A new answer from this solution, which is not cached. */
  answerBy(solver: Solution, testCase: Case): ReferenceAnswer;
  checker(testCase?: Case): CheckerSpec;
  /** `groups` are by default those that the case is in. */
  validators(testCase?: Case, groups?: readonly string[]): ValidatorSpec;
}

export const NO_ANSWER: AnswerSpec = { from: 'none' };

/** Sanitizers make a program several times slower and larger. */
const DEBUG_TIME_FACTOR = 5;
const DEBUG_MEMORY_FACTOR = 3;
const DEBUG_MEMORY_KIB = 512 * KIB;
/** Supplying an answer is no test of speed. */
const ANSWER_TIME_FACTOR = 3;

export function requestsAbout(problem: Problem, settings: RunSettings): Requests {
  const { checker, interactor, checkerScore, inputFile, outputFile, reference } = problem;
  const worths = worthsOf(problem);
  const requests: Requests = {
    evaluation: ({ source, isReference }, testCase) => ({
      program: requests.program(source),
      input: requests.input(testCase),
      answer: isReference && !testCase.answer ? NO_ANSWER : requests.answer(testCase),
      checker: requests.checker(testCase),
      limits: requests.limits(testCase),
      keepsWhole: settings.full,
      inputFile,
      outputFile,
    }),
    program: (source) => ({ source, role: 'solution', debug: settings.debug }),
    limits(testCase) {
      const limits = { ...problem.limits, ...testCase?.limits, ...settings.limits };
      return settings.debug ? relaxedForSanitizers(limits) : limits;
    },
    input: oncePerCase(({ input }) =>
      'generated' in input ? { ...requests.generated(input.generated), isCached: true } : input,
    ),
    generated: (input) => ({ ...input, generator: generatorOf(problem, input), isCached: false }),
    answer: oncePerCase((testCase): AnswerSpec => {
      if (testCase.answer) return { from: 'stated', data: testCase.answer };
      return reference && !interactor
        ? { ...requests.answerBy(reference, testCase), isCached: true }
        : NO_ANSWER;
    }),
    answerBy({ source, name, isReference }, testCase) {
      const own = { ...problem.limits, ...testCase.limits };
      const limits = { ...own, cpuMs: own.cpuMs * ANSWER_TIME_FACTOR };
      const input = requests.input(testCase);
      return {
        from: 'reference',
        name: isReference ? `the reference (${basename(source.path)})` : name,
        run: { program: { source, role: 'solution' }, input, limits, inputFile, outputFile },
        isCached: false,
      };
    },
    checker: (testCase) => ({
      checker,
      interactor,
      checkerScore,
      otherAnswers: problem.otherAnswers,
      args: testCase?.checkerArgs ?? problem.checkerArgs,
      worth: testCase && worths.get(testCase.name),
    }),
    validators: (testCase, groups) => ({
      validators: problem.validators,
      args: testCase?.validatorArgs ?? problem.validatorArgs,
      descriptions: [
        ...(problem.description && problem.validators.length === 0
          ? [{ description: problem.description }]
          : []),
        ...problem.groups.flatMap(({ name, cases, description }) =>
          description && (groups?.includes(name) ?? (testCase && cases.includes(testCase.name)))
            ? [{ description, group: name }]
            : [],
        ),
      ],
    }),
  };
  return requests;
}

/** A run that belongs to no problem: standard input and output, and nothing to check. */
export function plainRun(program: ProgramSpec, input: InputSpec, limits: Limits): EvaluationRequest {
  const checker = {
    checker: { kind: 'built-in', name: 'lines' },
    checkerScore: 'fraction',
    args: [],
  } as const;
  return { program, input, limits, answer: NO_ANSWER, checker };
}

/** A case that is in no file: an input that was just typed, generated or cut out of another. */
export function unsavedCase(input: Case['input'], answer?: Data, name = 'the input'): Case {
  return { name, origin: name, sample: false, input, answer };
}

/** How to build one of the problem's own validators, generators or checkers. */
export function programSpecOf({ source, protocol }: ProblemProgram): ProgramSpec {
  return { source, role: protocol === 'kit' ? 'kit-module' : 'problem' };
}

/** The generator that the input names, else the problem's own, else its format. */
export function generatorOf(
  problem: Problem,
  { command, fromFormat, group }: Partial<GeneratedInput> = {},
): GeneratorCall['generator'] {
  const program = command ? problem.generators?.[command.generator] : !fromFormat && problem.generator;
  if (program) return program;
  const description = problem.groups.find(({ name }) => name === group)?.description ?? problem.description;
  if (description)
    return { description, filter: { validators: problem.validators, args: problem.validatorArgs } };
  throw new UsageError(
    `${problem.id} has no generator. "judge format ${problem.id}" drafts a format that serves as one, or add generator.ts to its folder.`,
  );
}

function relaxedForSanitizers(limits: Limits): Limits {
  const memoryKiB = limits.memoryKiB * DEBUG_MEMORY_FACTOR + DEBUG_MEMORY_KIB;
  return { ...limits, cpuMs: limits.cpuMs * DEBUG_TIME_FACTOR, memoryKiB };
}

/** The pool makes an input or an answer once for each spec object, so all solutions must get the same object. */
function oncePerCase<Spec>(make: (testCase: Case) => Spec): (testCase: Case) => Spec {
  const specs = new WeakMap<Case, Spec>();
  return (testCase) => {
    const spec = specs.get(testCase) ?? make(testCase);
    specs.set(testCase, spec);
    return spec;
  };
}
