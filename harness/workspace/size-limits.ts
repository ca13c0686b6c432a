import { GIB, MIB } from '../model/units.ts';

/** YAML is parsed on every run, at a few MB a second, so anything larger belongs in files. */
export const MAX_YAML_BYTES = 8 * MIB;
/** What a YAML file may amount to once every alias is written out. */
export const MAX_EXPANDED_BYTES = 64 * MIB;
/** One input or one answer. */
export const MAX_CASE_BYTES = GIB;
