export const KIB = 1024;
export const MIB = 1024 * KIB;
export const GIB = 1024 * MIB;

export function formatMs(ms: number): string {
  if (ms < 9.95) return `${ms.toFixed(1)} ms`;
  if (ms < 999.5) return `${Math.round(ms)} ms`;
  return `${Number((ms / 1000).toFixed(2))} s`;
}

export function formatKiB(kiB: number): string {
  const miB = kiB / 1024;
  if (miB < 0.1) return `${Number(kiB.toFixed(1))} KiB`;
  if (miB < 1024) return `${Number(miB.toFixed(miB < 100 ? 1 : 0))} MiB`;
  return `${Number((miB / 1024).toFixed(2))} GiB`;
}

export function formatBytes(bytes: number): string {
  return bytes < KIB ? countOf(bytes, 'byte') : formatKiB(bytes / KIB);
}

/** A score, to two decimals at most. */
export function formatPoints(points: number): string {
  return `${Number(points.toFixed(2))}`;
}

/** `1 case`, `5,000 cases`. */
export function countOf(count: number, noun: string): string {
  // Not toLocaleString: loading the locale data would add 15 ms to every start.
  const digits = String(count).replace(/\B(?=(\d{3})+$)/g, ',');
  return `${digits} ${noun}${count === 1 ? '' : 's'}`;
}

/** `a, b and c`, or `a, b, c and 5 more`. */
export function listOf(names: readonly string[], most = 4): string {
  const shown =
    names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} more`] : names;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}
