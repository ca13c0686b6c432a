const ROUNDS = 7;
const STEPS = 4_000_000;
const TABLE_SIZE = 1 << 16;

/** The least CPU time, of several rounds, for a fixed mix of arithmetic and table lookups. */
export function speedTestMs(): number {
  const table = new Int32Array(TABLE_SIZE);
  const times = Array.from({ length: ROUNDS }, () => {
    const before = process.cpuUsage();
    let state = 1;
    for (let step = 0; step < STEPS; step++) {
      state = (Math.imul(state, 1_103_515_245) + table[(state >>> 8) % TABLE_SIZE] + 12_345) | 0;
      table[step % TABLE_SIZE] = state;
    }
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return Math.round(10 * Math.min(...times)) / 10;
}
