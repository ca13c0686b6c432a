import { totalOf } from '../../model/scoring.ts';

/** Those with no points of their own share what is left in whole numbers; the last ones get the remainder. */
export function sharePoints(total: number, stated: readonly (number | undefined)[]): number[] {
  let left = Math.max(0, total - totalOf(stated.map((points) => points ?? 0)));
  let unstated = stated.filter((points) => points === undefined).length;
  return stated.map((points) => {
    if (points !== undefined) return points;
    const share = unstated === 1 ? left : Math.floor(left / unstated);
    left -= share;
    unstated--;
    return share;
  });
}
