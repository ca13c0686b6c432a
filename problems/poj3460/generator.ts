import { generator, type Random } from 'practice-judge/kit';

// The size is the number of books. A shelf is up to six random moves from sorted, since a shuffled one of any
// length is nearly always "5 or more".
export default generator(({ random, size }) => {
  const shelves = Array.from({ length: 5 }, () => scrambled(random, size));
  return [shelves.length, ...shelves.flatMap((shelf) => [size, shelf])];
});

function scrambled(random: Random, books: number): number[] {
  let shelf = Array.from({ length: books }, (_, place) => place + 1);
  for (let moves = random.int(0, 6); moves > 0 && books > 1; moves--) {
    const cuts = random.shuffle([0, ...shelf]).slice(0, 3);
    const [left, middle, right] = cuts.sort((a, b) => a - b);
    shelf = shelf
      .slice(0, left)
      .concat(shelf.slice(middle, right), shelf.slice(left, middle), shelf.slice(right));
  }
  return shelf;
}
