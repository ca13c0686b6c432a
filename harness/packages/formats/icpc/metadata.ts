import { parse as parseIni } from 'ini';
import { z } from 'zod';
import { UsageError } from '../../../model/errors.ts';
import { MIB } from '../../../model/units.ts';
import { type Draft, type Notify, unsupported } from '../../draft.ts';
import { type Folder, fileAt, textOf } from '../../package/tree.ts';
import { positive, readSettings, readYaml, scalar, words } from '../settings.ts';

const source = z.union([scalar, z.object({ name: scalar }).transform(({ name }) => name)]);
const objective = z.object({ objective: scalar }).partial();

const limitsSchema = z
  .object({
    time_limit: positive,
    time_resolution: positive,
    time_multiplier: positive,
    time_multipliers: z.object({ ac_to_time_limit: positive }).partial(),
    memory: positive,
    output: positive,
  })
  .partial();

const yamlSchema = z
  .object({
    problem_format_version: scalar,
    type: words,
    name: z.union([
      scalar,
      z.record(z.string(), scalar).transform((names) => names.en ?? Object.values(names)[0]),
    ]),
    source: z.union([source, z.array(source).transform((names) => names.join(', '))]),
    source_url: scalar,
    validation: words,
    validator: words,
    validator_flags: words,
    grading: objective,
    scoring: objective,
    limits: limitsSchema,
    constants: z.record(z.string(), z.union([scalar, z.record(z.string(), scalar)])),
  })
  .partial();

const iniSchema = z
  .object({ name: scalar, timelimit: scalar, special_run: scalar, special_compare: scalar })
  .partial();

export interface Metadata {
  readonly about: Pick<Draft, 'format' | 'title' | 'source' | 'url' | 'limits' | 'timeRule'>;
  readonly isLegacy: boolean;
  readonly isScored: boolean;
  readonly isInteractive: boolean;
  /** Undefined where the settings are silent, and the package's folders decide. */
  readonly hasOwnValidator?: boolean;
  /** Whether the output validator gives each case its score, in legacy scoring. */
  readonly validatorScores: boolean;
  /** In the current format, any validator of the package's own may. */
  readonly validatorMayScore: boolean;
  readonly validatorFlags: readonly string[];
  /** Puts the package's constants in place of `{{name}}`. */
  readonly substitute: (text: string) => string;
}

export function readMetadata(folder: Folder, notify: Notify): Metadata {
  const file = fileAt(folder, 'problem.yaml');
  const where = file?.path ?? folder.path;
  const yaml = readYaml(file, yamlSchema);
  const iniFile = fileAt(folder, 'domjudge-problem.ini');
  const ini = iniFile ? readSettings(iniFile.path, iniSchema, () => parseIni(textOf(iniFile))) : {};
  const { problem_format_version: version = 'legacy', limits = {}, validator = [] } = yaml;
  // The format's first version had one key, for both the kind of validator and its flags.
  const validation = yaml.validation ?? (validator.includes('custom') ? ['custom'] : undefined);
  const isLegacy = version.includes('legacy');
  if (!isLegacy && !/^(?:2023-07|2025-09|draft$)/.test(version))
    throw unsupported(where, `the format version "${version}"`);
  const kinds = [...(yaml.type ?? []), ...(validation ?? [])];
  const known = ['pass-fail', 'scoring', 'interactive', 'default', 'custom', 'score'];
  const unknown = kinds.find((kind) => !known.includes(kind));
  if (unknown) throw unsupported(where, `the problem type "${unknown}"`);
  if ((yaml.grading ?? yaml.scoring)?.objective === 'min')
    throw unsupported(where, 'a score where less is better');
  const isInteractive = kinds.includes('interactive') || Boolean(ini.special_run);
  const isCustom = isInteractive || kinds.includes('custom') || Boolean(ini.special_compare);
  return {
    about: {
      format: `ICPC ${version}`,
      title: yaml.name || ini.name || undefined,
      source: yaml.source,
      url: yaml.source_url,
      limits: {
        cpuMs: statedTimeMs(folder, [limits.time_limit, ini.timelimit], notify),
        memoryKiB: Math.ceil((limits.memory ?? 2048) * 1024),
        outputBytes: limits.output && Math.ceil(limits.output * MIB),
      },
      timeRule: {
        factor: limits.time_multipliers?.ac_to_time_limit ?? limits.time_multiplier ?? (isLegacy ? 5 : 2),
        stepMs: (limits.time_resolution ?? 1) * 1000,
      },
    },
    isLegacy,
    isScored: kinds.includes('scoring'),
    isInteractive,
    hasOwnValidator: isCustom || (validation || (isLegacy && file) ? false : undefined),
    validatorScores: kinds.includes('score'),
    validatorMayScore: kinds.includes('score') || (!isLegacy && folder.byName.has('output_validator')),
    validatorFlags: yaml.validator_flags ?? validator.filter((word) => !['custom', 'default'].includes(word)),
    substitute: substitution(yaml.constants ?? {}),
  };
}

/** problem.yaml comes before DOMjudge's ini file, and that before `.timelimit`. */
function statedTimeMs(folder: Folder, earlier: readonly unknown[], notify: Notify): number | undefined {
  const file = fileAt(folder, '.timelimit');
  const stated = [...earlier, file && textOf(file).trim()].filter(Boolean);
  const bad = stated.find((value) => !(Number(value) > 0));
  if (bad) throw new UsageError(`${folder.path}: the time limit "${bad}" is not a number of seconds`);
  const seconds = [...new Set(stated.map(Number))];
  if (seconds.length > 1)
    notify(`The package states time limits of ${seconds.join(' s and ')} s. The first holds.`);
  return seconds.length > 0 ? Math.round(seconds[0] * 1000) : undefined;
}

function substitution(constants: Record<string, string | Record<string, string>>): Metadata['substitute'] {
  const values = new Map<string, string>();
  for (const [name, constant] of Object.entries(constants)) {
    const variants = typeof constant === 'string' ? { value: constant } : constant;
    for (const [variant, value] of Object.entries(variants)) values.set(`{{${name}.${variant}}}`, value);
    values.set(`{{${name}}}`, variants.value);
  }
  return (text) => text.replace(/\{\{[\w.]+\}\}/g, (name) => values.get(name) ?? name);
}
