import type { Case, SizeRange } from '../../model/problem.ts';
import type { YamlFile } from '../yaml/file.ts';

export interface WrittenCase extends Case {
  /** Whether the file states the name. On a clash, only a made-up name is changed. */
  readonly isNamed: boolean;
  readonly group?: string;
}

/**
 * A case with no name is called `<stem>-<position>`. `sizes` are the generator's; undefined when the
 * problem has none.
 */
export function casesInFile(
  file: YamlFile<'cases'>,
  stem: string,
  sizes: SizeRange | undefined,
): WrittenCase[] {
  return file.content.map((entry, index) => {
    const { name, sample = false, input, generate, output, group, points } = entry;
    if (input === undefined && !generate) {
      file.fail([index], 'this case has no "input". Only the first key of a case starts with "- ".');
    }
    if (generate) {
      const keys = [index, 'generate'];
      if (input !== undefined) file.fail(keys, 'a case has "input" or "generate", not both.');
      if (!sizes) file.fail(keys, 'the problem has no generator. Add generator.ts, or give an "input".');
      if (generate.size < sizes.min || generate.size > sizes.max) {
        const range = `${sizes.min} to ${sizes.max}`;
        file.fail(keys, `size ${generate.size} is outside ${range}. Change it, or "sizes" in problem.yaml.`);
      }
    }
    return {
      name: name ?? `${stem}-${index + 1}`,
      isNamed: name !== undefined,
      origin: file.itemPlaces[index],
      sample,
      input: generate
        ? { generated: { seed: generate.seed ?? 1, size: generate.size } }
        : Buffer.from(input ?? ''),
      answer: output === undefined ? undefined : Buffer.from(output),
      group,
      points,
    };
  });
}
