import { type core, toJSONSchema } from 'zod/mini';
import { caseFileSchema } from './case-file.ts';
import { editorHints } from './fields.ts';
import { judgeFileSchema } from './judge-file.ts';
import { problemFileSchema } from './problem-file.ts';

/** The files of docs/schemas, by name. */
export function jsonSchemas(): Record<string, core.JSONSchema.BaseSchema> {
  return {
    'problem.json': published('A problem of practice-judge', problemFileSchema()),
    'cases.json': published('Cases for practice-judge', caseFileSchema()),
    'judge.json': published('A workspace of practice-judge', judgeFileSchema()),
  };
}

/** In draft 7, which editors know best. A file with nothing but comments is null to them, and fine for us. */
function published(title: string, schema: core.$ZodType): core.JSONSchema.BaseSchema {
  const { $schema, type, ...rest } = toJSONSchema(schema, {
    io: 'input',
    target: 'draft-7',
    metadata: editorHints,
  });
  return { $schema, title, type: [type, 'null'] as never, ...rest };
}
