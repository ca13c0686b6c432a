import { validator } from 'practice-judge/kit';

export default validator((input) => {
  const sets = input.intLine(1, 100, 'the number of sets');
  for (let set = 0; set < sets; set++) {
    const strands = input.intLine(1, 8, 'the number of strands');
    for (let strand = 0; strand < strands; strand++)
      input.wordLine(/[ACGT]{1,5}/, '1 to 5 letters from ACGT');
  }
});
