import type { Language } from '../language.ts';
import { RUST_SOURCES } from './modules.ts';
import { rustRecipe } from './recipe.ts';

export const RUST: Language = {
  id: 'rust',
  name: 'Rust',
  extensions: ['.rs'],
  memoryAllowanceKiB: 0,
  speedRank: 1,
  sources: RUST_SOURCES,
  recipe: rustRecipe,
  instruments: {
    profile: async () => (await import('./instruments.ts')).profile,
  },
  emptyProgram: 'fn main() {}',
  template: () => `use std::io::{self, BufWriter, Read, Write};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut tokens = text.split_ascii_whitespace();
    let mut out = BufWriter::new(io::stdout().lock());

    let n: i64 = tokens.next().unwrap().parse().unwrap();
    writeln!(out, "{}", n).unwrap();
}
`,
};
