import type * as parser from './parse.ts';

/**
 * In the command's bundle, this file is what `#parse-yaml` means (see package.json). There `require` leaves the
 * YAML and schema libraries unloaded until a file has to be parsed.
 */
export const parseYaml: typeof parser.parseYaml = (...args) => require('./parse.ts').parseYaml(...args);
