import { GIB, KIB, MIB } from './units.ts';

const TIME_UNITS = { ms: 1, s: 1000, sec: 1000, secs: 1000, second: 1000, seconds: 1000, min: 60_000 };
const SIZE_UNITS = { b: 1, k: KIB, kb: KIB, kib: KIB, m: MIB, mb: MIB, mib: MIB, g: GIB, gb: GIB, gib: GIB };

/** Up to a day. A bare number is refused: judges differ on whether it means seconds. */
export function parseDurationMs(typed: string): number | undefined {
  return quantityOf(typed, TIME_UNITS, 24 * 3_600_000);
}

/** Up to 1024 GiB. */
export function parseSizeBytes(typed: string): number | undefined {
  return quantityOf(typed, SIZE_UNITS, 1024 * GIB);
}

function quantityOf(typed: string, units: Readonly<Record<string, number>>, max: number): number | undefined {
  const [, number, unit = ''] = /^(\d+(?:\.\d*)?|\.\d+)\s*([a-z]+)$/.exec(typed.toLowerCase()) ?? [];
  const value = Math.round(Number(number) * units[unit]);
  return value >= 1 && value <= max ? value : undefined;
}
