// What workflows may know of languages, which they reach only through the engine.
export type { Build, Program } from '../languages/program.ts';
export { type LanguageTable, languageOfFile, languageTable, sourceExtensions } from '../languages/table.ts';
