import { XMLParser } from 'fast-xml-parser';
import { z } from 'zod';
import { type PackageFile, textOf } from '../../package/tree.ts';
import { points, positive, readSettings } from '../settings.ts';

/** An element with nothing in it is parsed as an empty string. */
function element<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.preprocess((value) => value || {}, z.object(shape));
}

function many<T>(item: z.ZodType<T>) {
  return z.preprocess((value) => [value ?? []].flat(), z.array(item)).default([]);
}

const text = z.string().optional();
const source = element({ path: z.string(), type: text });

const group = element({
  name: z.string(),
  points: points.optional(),
  'points-policy': text,
  dependencies: element({ dependency: many(element({ group: z.string() })) }).optional(),
});

const testset = element({
  name: text,
  'time-limit': positive,
  'memory-limit': positive,
  'test-count': points.optional(),
  'input-path-pattern': z.string(),
  'answer-path-pattern': text,
  tests: element({ test: many(element({ sample: text, group: text, points: points.optional() })) }),
  groups: element({ group: many(group) }).optional(),
});

const problem = element({
  'short-name': text,
  url: text,
  names: element({ name: many(element({ language: z.string(), value: z.string() })) }).optional(),
  judging: element({
    'input-file': text,
    'output-file': text,
    'run-count': text,
    'treat-points-from-checker-as-percent': text,
    testset: many(testset),
  }),
  files: element({
    resources: element({ file: many(element({ path: z.string(), 'for-types': text })) }).optional(),
  }).optional(),
  assets: element({
    checker: element({ name: text, source: source.optional() }).optional(),
    interactor: element({ source }).optional(),
    validators: element({ validator: many(element({ source })) }).optional(),
    solutions: element({ solution: many(element({ tag: z.string(), source })) }).optional(),
  }).optional(),
});

export type PolygonProblem = z.infer<typeof problem>;
export type Testset = z.infer<typeof testset>;
export type PolygonSource = z.infer<typeof source>;

export function readProblemXml(file: PackageFile): PolygonProblem {
  const parser = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '', parseTagValue: false });
  const xml = textOf(file);
  return readSettings(file.path, z.object({ problem }), () => parser.parse(xml, true)).problem;
}
