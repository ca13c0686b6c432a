const DEFINES_INT64 = /typedef[^;\n]*\b__int64\s*;|#\s*define\s+__int64\b|using\s+__int64\b/;

/**
 * POJ and HDU run on Windows, so their solutions use `__int64` and `%I64d`. Elsewhere the first does not build,
 * and the second is a padded `int`.
 */
export function inStandardC(files: ReadonlyMap<string, Buffer>): Map<string, Buffer> {
  if (process.platform === 'win32') return new Map(files);
  const texts = [...files].map(([name, bytes]) => [name, bytes.toString('latin1')]);
  const isDefined = texts.some(([, text]) => DEFINES_INT64.test(text));
  return new Map(
    texts.map(([name, text]) => {
      const typed = isDefined ? text : text.replace(/\b__int64\b/g, 'long long');
      return [name, Buffer.from(typed.replace(/(%[-+0]?\d*)I64(?=[diouxX])/g, '$1ll'), 'latin1')];
    }),
  );
}
