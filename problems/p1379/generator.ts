// Any one of the boards that need exactly `size` moves.
import { generator } from 'practice-judge/kit';
import { boardsAt } from './layers.ts';

export default generator(({ random, size }) => [random.pick(boardsAt(size))]);
