import type { Language } from '../language.ts';
import { NO_LINKS } from '../sources/links.ts';
import { goRecipe } from './recipe.ts';

export const GO: Language = {
  id: 'go',
  name: 'Go',
  extensions: ['.go'],
  memoryAllowanceKiB: 0,
  speedRank: 1,
  sources: { ...NO_LINKS, extensions: ['.mod'], keepsBytes: false },
  recipe: goRecipe,
  emptyProgram: 'package main\nfunc main() {}',
  template: () => `package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()

	var n int64
	fmt.Fscan(in, &n)
	fmt.Fprintln(out, n)
}
`,
};
