import { validator } from 'practice-judge/kit';

export default validator((input) => {
  const shelves = input.intLine(1, 100, 'the number of shelves');
  for (let shelf = 0; shelf < shelves; shelf++) {
    const books = input.intLine(1, 15, 'the number of books');
    input.distinct(books, () => input.int(1, books, 'a book'));
    input.endLine();
  }
});
