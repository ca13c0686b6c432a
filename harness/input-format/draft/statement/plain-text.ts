/** Each sign as it is written in plain text, and the LaTeX commands and characters that stand for it. */
const SIGNS: Readonly<Record<string, string>> = {
  '<=': '\\le \\leq \\leqslant \\leqq ≤ ≦ ⩽ &le; &lt;=',
  '>=': '\\ge \\geq \\geqslant \\geqq ≥ ≧ ⩾ &ge; &gt;=',
  '!=': '\\ne \\neq ≠ &ne;',
  '<': '\\lt &lt;',
  '>': '\\gt &gt;',
  '*': '\\times \\cdot \\ast × ⋅ · ∗ &times;',
  '-': '− –',
  '|': '\\lvert \\rvert \\vert \\mid ∣',
  '{': '\\lbrace \\{',
  '}': '\\rbrace \\}',
  _: '\\_',
  '%': '\\%',
  ',': '、',
  ' … ': '\\dots \\ldots \\cdots \\vdots \\ddots \\dotsc ⋯ ⋮',
  ' ∈ ': '\\in',
  ' ∑': '\\sum Σ',
  ' mod ': '\\bmod \\mod',
  ' ~ ': '\\sim',
  ' ': '\\quad \\qquad \\, \\; \\: &nbsp;',
  '': '\\left \\right \\limits \\displaystyle \\rm \\! \\( \\) \\[ \\] $ \u200b',
};
const SIGN_OF = new Map(
  Object.entries(SIGNS).flatMap(([sign, forms]) => forms.split(' ').map((form) => [form, sign] as const)),
);

const BRACED = String.raw`\{((?:[^{}]|\{[^{}]*\})*)\}`;
const FRACTION = new RegExp(String.raw`\\[dt]?frac\s*${BRACED}\s*${BRACED}`, 'g');
const STYLED = new RegExp(String.raw`\\(?:text\w*|math\w+|operatorname|bm)\s*${BRACED}`, 'g');

/** A line of LaTeX, Markdown or HTML as one would type it: `1 <= a_i <= 2*10^5`. Long subscripts keep their braces. */
export function plainText(line: string): string {
  return line
    .replace(/^([-*+•]|\d+\.)\s+/, '')
    .replace(/<sup>(.*?)<\/sup>|([⁰¹²³⁴-⁹]+)/g, (_, tagged, raised) => `^{${tagged ?? raised}}`)
    .replace(/<sub>(.*?)<\/sub>|([₀-₉ᵢⱼₙₘₖ]+)/g, (_, tagged, lowered) => `_{${tagged ?? lowered}}`)
    .replace(/<\/?(?:var|code|em|strong|br|li|ul|pre)\s*\/?>|\*\*(?=\p{L})|(?<=\p{L})\*\*/gu, '')
    .normalize('NFKC')
    .replace(/\\[hv]space\{[^}]*\}|\\ |\\\\(?![{}_%])/g, ' ')
    .replace(STYLED, '$1')
    .replace(FRACTION, (_, above, below) => `${grouped(above, /^[^-+]*$|^\w*\(.*\)$/)}/${grouped(below)}`)
    .replace(/\\not\s*=/g, '!=')
    .replace(/\\(?=min|max)/g, '')
    .replace(/\\[a-zA-Z]+|\\.|&\w+;=?|./gu, (form) => SIGN_OF.get(form) ?? form)
    .replace(/\.{2,}|\*{3}/g, ' … ')
    .replace(/(?<=\d)\{,\}/g, ',')
    .replace(/\s*([_^])\s*/g, '$1')
    .replace(
      /(?<=[a-z])((?:\[[\w +-]+\])+)/gi,
      (indices) => `_{${indices.slice(1, -1).replaceAll('][', ',')}}`,
    )
    .replace(/\^\{([^{}]*)\}/g, (_, power) => `^${grouped(power)}`)
    .replace(new RegExp(`_${BRACED}`, 'g'), (_, index) => `_{${index.replace(/\s|[{}]/g, '')}}`)
    .replace(/_\{([a-z]|\d+)\}/gi, '_$1')
    .replace(/\s+/g, ' ')
    .trim();
}

function grouped(text: string, needsNone = /^\w+$/): string {
  return needsNone.test(text.trim()) ? text.trim() : `(${text})`;
}
