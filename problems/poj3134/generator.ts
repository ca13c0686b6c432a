import { generator } from 'practice-judge/kit';

// The size is the largest n. The numbers lie in its upper half, so that they need about equally many steps.
export default generator(({ random, size }) => [...random.ints(10, Math.ceil(size / 2), size), 0]);
