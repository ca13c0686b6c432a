import fc from 'fast-check';
import { expect, it } from 'vitest';
import { differenceAt } from './difference.ts';

it('counts the line of any offset in any bytes', () => {
  const bytes = fc.array(fc.constantFrom(10, 11, 0, 138, 255, 9), { maxLength: 60 });
  const property = fc.property(bytes, fc.nat(), fc.nat(3), (values, spot, shift) => {
    const data = Buffer.from(values).subarray(shift);
    const offset = spot % (data.length + 1);
    const newlines = data.subarray(0, offset).filter((byte) => byte === 10).length;
    expect(differenceAt(data, offset, data, offset).line).toBe(newlines + 1);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it('splits both lines at the first character that differs', () => {
  expect(differenceAt(Buffer.from('x 八数码\n'), 2, Buffer.from('x 八数字\n'), 2)).toMatchObject({
    expected: { before: 'x 八数', after: '字' },
    received: { before: 'x 八数', after: '码' },
  });
});
