import type { Language } from '../language.ts';
import { NO_LINKS } from '../sources/links.ts';
import { kotlinRecipe } from './recipe.ts';

export const KOTLIN: Language = {
  id: 'kotlin',
  name: 'Kotlin',
  extensions: ['.kt'],
  memoryAllowanceKiB: 64 * 1024,
  speedRank: 2,
  sources: { ...NO_LINKS, keepsBytes: false },
  recipe: kotlinRecipe,
  emptyProgram: 'fun main() {}',
  template: () => `import java.util.StringTokenizer

private val input = System.\`in\`.bufferedReader()
private var tokens = StringTokenizer("")

private fun next(): String {
    while (!tokens.hasMoreTokens()) tokens = StringTokenizer(input.readLine())
    return tokens.nextToken()
}

fun main() {
    val out = StringBuilder()
    val n = next().toLong()
    out.append(n).append('\\n')
    print(out)
}
`,
};
