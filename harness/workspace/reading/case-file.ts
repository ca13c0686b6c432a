import type { Case } from '../../model/problem.ts';
import type { YamlFile } from '../yaml/file.ts';
import { inputsRequestedBy } from './generate-line.ts';
import type { GenerateCheck } from './generators.ts';

export interface WrittenCase extends Case {
  /** Whether the file states the name. On a clash, only a made-up name is changed. */
  readonly isNamed: boolean;
  readonly groups: readonly string[];
}

/** A case with no name is called `<stem>-<position>`. Each case of a range gets its number appended. */
export function casesInFile(file: YamlFile<'cases'>, stem: string, check: GenerateCheck): WrittenCase[] {
  return file.content.flatMap((entry, index): WrittenCase[] => {
    const { name, sample = false, input, generate, output, group: groups = [], points } = entry;
    const common = {
      name: name ?? `${stem}-${index + 1}`,
      isNamed: name !== undefined,
      origin: file.itemPlaces[index],
      sample,
      answer: output === undefined ? undefined : Buffer.from(output),
      groups,
      points,
    };
    if (!generate) {
      if (input !== undefined) return [{ ...common, input: Buffer.from(input) }];
      return file.fail([index], 'this case has no "input". Only the first key of a case starts with "- ".');
    }
    const fail = (message: string): never => file.fail([index, 'generate'], message);
    if (input !== undefined) fail('a case has "input" or "generate", not both.');
    const requested = inputsRequestedBy(generate, fail);
    if (requested.length > 1 && output !== undefined)
      fail('a range makes several inputs, so it can have no "output".');
    const fault = check(requested[0].generated);
    if (fault) fail(fault);
    return requested.map(({ generated, number }) => ({
      ...common,
      name: number === undefined ? common.name : `${common.name}-${number}`,
      input: { generated: groups.length > 0 ? { ...generated, group: groups[0] } : generated },
    }));
  });
}
