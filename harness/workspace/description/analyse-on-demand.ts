// In the command's bundle, this file is what `#analyse-description` means (see package.json). There `require` leaves
// the parser unloaded until a description is met whose analysis is not in the cache.
import type * as analysis from './analyse.ts';

export const analyse: typeof analysis.analyse = (...args) => require('./analyse.ts').analyse(...args);
export const meets: typeof analysis.meets = (...args) => require('./analyse.ts').meets(...args);
export const faultOfShape: typeof analysis.faultOfShape = (...args) =>
  require('./analyse.ts').faultOfShape(...args);
