import { C_SOURCES } from './c/includes.ts';
import { cRecipe } from './c/recipe.ts';
import { JAVA_SOURCES } from './java/classes.ts';
import { javaRecipe } from './java/recipe.ts';
import { NODE_SOURCES } from './node/imports.ts';
import { nodeRecipe } from './node/recipe.ts';
import { PYTHON_SOURCES } from './python/imports.ts';
import { pythonRecipe } from './python/recipe.ts';
import type { Language } from './recipe.ts';
import { RUST_SOURCES } from './rust/modules.ts';
import { rustRecipe } from './rust/recipe.ts';

const ON_NODE = { sources: NODE_SOURCES, recipe: nodeRecipe, memoryAllowanceKiB: 64 * 1024 };
const C_FAMILY = { sources: C_SOURCES, recipe: cRecipe, memoryAllowanceKiB: 0 };

export const BUILT_IN_LANGUAGES: readonly Language[] = [
  { id: 'typescript', name: 'TypeScript', extensions: ['.ts', '.mts', '.cts'], ...ON_NODE },
  { id: 'javascript', name: 'JavaScript', extensions: ['.js', '.mjs', '.cjs'], ...ON_NODE },
  { id: 'cpp', name: 'C++', extensions: ['.cpp', '.cc', '.cxx', '.c++', '.C'], ...C_FAMILY },
  { id: 'c', name: 'C', extensions: ['.c'], ...C_FAMILY },
  {
    id: 'python',
    name: 'Python',
    extensions: ['.py', '.py3'],
    sources: PYTHON_SOURCES,
    recipe: pythonRecipe,
    memoryAllowanceKiB: 16 * 1024,
  },
  {
    id: 'java',
    name: 'Java',
    extensions: ['.java'],
    sources: JAVA_SOURCES,
    recipe: javaRecipe,
    memoryAllowanceKiB: 64 * 1024,
  },
  {
    id: 'rust',
    name: 'Rust',
    extensions: ['.rs'],
    sources: RUST_SOURCES,
    recipe: rustRecipe,
    memoryAllowanceKiB: 0,
  },
];
