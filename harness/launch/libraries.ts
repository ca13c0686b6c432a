import { types } from 'node:util';

/**
 * The `require` that the bundle is given. esbuild takes whatever `require` returns for the default export, as is
 * right for CommonJS. So an ES module is handed over as its default export, with its named exports on it.
 */
export function libraryLoader(load: (name: string) => unknown): (name: string) => unknown {
  return (name) => {
    const library = load(name) as Record<string, unknown>;
    if (!types.isModuleNamespaceObject(library) || library.default === undefined) return library;
    return Object.assign(library.default as object, library);
  };
}
