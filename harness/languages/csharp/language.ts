import type { Language } from '../language.ts';
import { NO_LINKS } from '../sources/links.ts';
import { csharpRecipe } from './recipe.ts';

export const CSHARP: Language = {
  id: 'csharp',
  name: 'C#',
  extensions: ['.cs'],
  memoryAllowanceKiB: 64 * 1024,
  speedRank: 2,
  sources: { ...NO_LINKS, keepsBytes: false },
  recipe: csharpRecipe,
  emptyProgram: 'class Program { static void Main() {} }',
  template: () => `using System;
using System.IO;

class Program
{
    static void Main()
    {
        var tokens = Console.In.ReadToEnd().Split(new[] { ' ', '\\t', '\\r', '\\n' }, StringSplitOptions.RemoveEmptyEntries);
        var position = 0;
        var output = new StreamWriter(Console.OpenStandardOutput());

        var n = long.Parse(tokens[position++]);
        output.WriteLine(n);
        output.Flush();
    }
}
`,
};
