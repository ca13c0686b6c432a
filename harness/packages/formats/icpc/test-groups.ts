import { z } from 'zod';
import { UsageError } from '../../../model/errors.ts';
import { type DraftCase, unsupported } from '../../draft.ts';
import { dataOf, type Folder, fileAt, type PackageFile } from '../../package/tree.ts';
import { points, readYaml, scalar, words } from '../settings.ts';
import type { Metadata } from './metadata.ts';

/** The same words for every validator, or words for some of them by name. */
const validatorWords = z.union([
  words,
  z
    .strictObject({ name: scalar.optional(), flags: words.default([]) })
    .transform(({ name, flags }) => (name === undefined ? flags : { [name]: flags })),
  z.record(z.string(), words),
]);

const settingsSchema = z
  .object({
    on_reject: z.enum(['break', 'continue']),
    grading: scalar,
    grader_flags: words,
    accept_score: points,
    reject_score: z.coerce.number(),
    range: words,
    input_validator_flags: validatorWords,
    output_validator_flags: validatorWords,
    max_score: z.union([z.literal('unbounded'), points]),
    score_aggregation: z.enum(['pass-fail', 'sum', 'min']),
    require_pass: words,
    args: words,
    input_validator_args: validatorWords,
    output_validator_args: words,
    static_validation_score: z.unknown(),
    scoring: z.unknown(),
  })
  .partial();

type Settings = z.infer<typeof settingsSchema>;

export interface IcpcCase extends DraftCase {
  readonly argsByValidator?: Readonly<Record<string, readonly string[]>>;
  /** The output validator that its group names, if it names one. */
  readonly outputValidator?: string;
}

/** A folder under data/. */
export interface TestGroup {
  /** `secret/g1`; empty for data/ itself. */
  readonly name: string;
  readonly where: string;
  /** The name of its own settings file. */
  readonly settingsFile?: string;
  readonly own: Settings;
  /** With what it inherits. */
  readonly settings: Settings;
  readonly cases: readonly IcpcCase[];
  readonly groups: readonly TestGroup[];
}

export function readTestGroup(
  folder: Folder,
  metadata: Metadata,
  name = '',
  inherited: Settings = {},
): TestGroup {
  const file = fileAt(folder, 'test_group.yaml', 'testdata.yaml');
  const where = file?.path ?? folder.path;
  const own = readYaml(file, settingsSchema, metadata.substitute);
  const settings = { ...inherited, ...own };
  if (own.grading === 'custom') throw unsupported(where, 'a custom grader');
  if (own.static_validation_score !== undefined) throw unsupported(where, 'static validation');
  // A bad link with no extension may stand for a whole folder of tests.
  for (const other of folder.files) if (!other.name.includes('.') && isGroup(name, other)) dataOf(other);
  const inputs = name === '' ? [] : folder.files.filter((input) => /\.in$/i.test(input.name));
  const children = folder.folders.filter((child) => isGroup(name, child));
  const extra = children.find((child) => child.name.endsWith('.files'));
  if (extra) throw unsupported(extra.path, "putting a case's files in the solution's folder");
  return {
    name,
    where,
    settingsFile: file?.name,
    own,
    settings,
    cases: inputs.map((input) => readCase(folder, input, metadata, { name, settings })),
    groups: children.map((child) =>
      readTestGroup(child, metadata, name ? `${name}/${child.name}` : child.name.toLowerCase(), settings),
    ),
  };
}

/** Directly under data/ there are also generators, and tests of the validators. */
function isGroup(parent: string, { name }: Folder | PackageFile): boolean {
  return parent !== '' || /^(?:sample|secret)$/i.test(name);
}

export function groupsBelow(group: TestGroup): TestGroup[] {
  return [group, ...group.groups.flatMap(groupsBelow)];
}

export function casesBelow(group: TestGroup): IcpcCase[] {
  return groupsBelow(group).flatMap(({ cases }) => cases);
}

function readCase(
  folder: Folder,
  input: PackageFile,
  metadata: Metadata,
  group: Pick<TestGroup, 'name' | 'settings'>,
): IcpcCase {
  const stem = input.name.slice(0, -'.in'.length);
  const own = readYaml(fileAt(folder, `${stem}.yaml`), settingsSchema, metadata.substitute);
  const settings = { ...group.settings, ...own };
  if (settings.args?.length) throw unsupported(input.path, 'giving the solution arguments (args)');
  const answer = fileAt(folder, `${stem}.ans`, ...(metadata.isLegacy ? [`${stem}.out`] : []));
  if (!answer && !metadata.isInteractive) throw new UsageError(`${input.path} has no ${stem}.ans beside it`);
  const shown = fileAt(folder, `${stem}.out`);
  const args = settings.input_validator_args ?? settings.input_validator_flags ?? [];
  const flags = settings.output_validator_args ?? settings.output_validator_flags ?? [];
  const [[outputValidator, outputArgs] = [undefined, []], second] = Array.isArray(flags)
    ? [[undefined, flags] as const]
    : Object.entries(flags);
  if (second) throw unsupported(input.path, 'giving each output validator its own flags');
  return {
    name: `${group.name}/${stem}`,
    sample: group.name.startsWith('sample'),
    input: dataOf(input),
    answer: answer ? dataOf(answer) : Buffer.alloc(0),
    shownOutput: shown && !metadata.isLegacy ? dataOf(shown) : undefined,
    checkerArgs: [...metadata.validatorFlags, ...outputArgs],
    outputValidator,
    ...(Array.isArray(args) ? { validatorArgs: args } : { argsByValidator: args }),
  };
}
