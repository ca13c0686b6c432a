/** Each sign, and the commands that stand for it. */
const SIGNS = {
  '≤': 'le leq leqslant',
  '≥': 'ge geq geqslant',
  '≠': 'ne neq',
  '<': 'lt',
  '>': 'gt',
  '≈': 'approx',
  '≡': 'equiv',
  '~': 'sim',
  '×': 'times',
  '·': 'cdot',
  '±': 'pm',
  '⊕': 'oplus',
  '…': 'dots ldots cdots',
  '∈': 'in',
  '∞': 'infty',
  '→': 'to rightarrow',
  '⌊': 'lfloor',
  '⌋': 'rfloor',
  '⌈': 'lceil',
  '⌉': 'rceil',
  '√': 'sqrt',
  Σ: 'sum',
  Π: 'prod',
  π: 'pi',
  mod: 'bmod mod',
  ' ': 'quad qquad',
  '': 'left right limits displaystyle',
};
const SIGN_OF = new Map(
  Object.entries(SIGNS).flatMap(([sign, names]) => names.split(' ').map((name) => [name, sign] as const)),
);

/** The TeX that is usual in a statement, as plain text. Any other command stays as it was written. */
export function formulaText(tex: string): string {
  return tex
    .replace(/\\(?:text\w*|math\w+|operatorname)\{([^{}]*)\}/g, '$1')
    .replace(/\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}/g, (_, above, below) => `${group(above)}/${group(below)}`)
    .replace(
      /([_^]|\\sqrt)\{([^{}]*)\}/g,
      (_, mark, inner) => (SIGN_OF.get(mark.slice(1)) ?? mark) + group(inner),
    )
    .replace(/\\(?=(?:min|max|log|gcd)\b)/g, '')
    .replace(/\\([a-z]+)/gi, (command, name) => SIGN_OF.get(name) ?? command)
    .replace(/\\[,;: ]/g, ' ')
    .replace(/\\([{}%#&_])/g, '$1')
    .replace(/\s+/g, ' ')
    .trim();
}

function group(text: string): string {
  return /^-?(\d+|[a-z])$/i.test(text) ? text : `(${text})`;
}
