export function sumOf(points: readonly number[]): number {
  return Number(points.reduce((sum, value) => sum + value, 0).toFixed(9));
}

/** Those with no points of their own share what is left in whole numbers; the last ones get the remainder. */
export function sharePoints(total: number, stated: readonly (number | undefined)[]): number[] {
  let left = Math.max(0, total - sumOf(stated.map((points) => points ?? 0)));
  let takers = stated.filter((points) => points === undefined).length;
  return stated.map((points) => {
    if (points !== undefined) return points;
    const share = takers === 1 ? left : Math.floor(left / takers);
    left -= share;
    takers--;
    return share;
  });
}
