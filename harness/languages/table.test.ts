import { expect, it } from 'vitest';
import { languageOfFile, languageTable, sourceExtensions } from './table.ts';

it('knows a file by its extension in any case, and .C as C++', () => {
  const ids = ['a.c', 'a.C', 'A.CPP', 'a.Py', 'a.h'].map(
    (name) => languageOfFile(languageTable({}), name)?.id,
  );
  expect(ids).toEqual(['c', 'cpp', 'cpp', 'python', undefined]);
});

it('lets an added language take over an extension', () => {
  const table = languageTable({ pypy: { extensions: ['.py', '.pypy'], run: ['pypy3', '{source}'] } });
  expect(languageOfFile(table, 'a.py')?.id).toBe('pypy');
  expect(sourceExtensions(table)).toEqual(expect.arrayContaining(['.pypy', '.rs']));
});

it.each([
  [{ pyhton: { flags: ['-O'] } }, 'Did you mean "python"?'],
  [{ go: { extensions: ['go'], run: ['go'] } }, 'written like ".go"'],
  [{ zig: { extensions: ['.zig'], run: ['{program}'] } }, 'no "build"'],
  [{ go: { extensions: ['.go'], run: ['go', '{sorce}'] } }, 'Did you mean "{source}"?'],
  [{ c: { expose: ['lib'] } }, 'absolute paths'],
  [{ c: { build: ['cc'], flags: ['-O3'] } }, 'in that command'],
  [{ c: { extensions: ['.x'] }, cpp: { extensions: ['.x'] } }, 'languages.cpp: .x already belongs to c'],
])('refuses %j', (settings, message) => {
  expect(() => languageTable(settings)).toThrow(message);
});
