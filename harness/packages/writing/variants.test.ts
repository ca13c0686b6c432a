import { expect, it } from 'vitest';
import { variantsOf } from './variants.ts';

it.each([
  ['a.cpp', '\xef\xbb\xbfint x;\r\n', '\xef\xbb\xbf// expect: WA on some case\r\nint x;\r\n'],
  ['a.js', '#!/usr/bin/env node\nx', '#!/usr/bin/env node\n// expect: WA on some case\nx'],
  [
    'a.py',
    '#!/bin/python3\n# coding: latin-1\n"\xe9"',
    '#!/bin/python3\n# coding: latin-1\n# expect: WA on some case\n"\xe9"',
  ],
  ['a.py', '# Ann\n# coding=gbk\nx', '# Ann\n# coding=gbk\n# expect: WA on some case\nx'],
])('declares the verdict in %s without moving what must come first in %j', (name, source, declared) => {
  const files = [{ path: name, data: Buffer.from(source, 'latin1') }];
  const [variant] = variantsOf([
    { origin: name, name, entry: name, files, label: 'wa', expectation: { verdicts: ['WA'] } },
  ]);
  expect(variant.files[0].data.toString('latin1')).toBe(declared);
});
