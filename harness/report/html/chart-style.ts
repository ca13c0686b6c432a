/** After Okabe and Ito's palette, which holds up under colour blindness. Each curve also has its letter. */
const CURVE_COLOURS = [
  ['#0072b2', '#56b4e9'],
  ['#b84800', '#ff9752'],
  ['#008060', '#3fcf9f'],
  ['#b0468a', '#ec9bc9'],
  ['#806600', '#e6d74a'],
  ['#6a4fd0', '#b3a1ff'],
  ['#59636e', '#b5bec9'],
  ['#b3202c', '#ff7f88'],
];

/** For the timing samples and the growth curves. */
export const CHART_STYLE = `
svg { display: block; width: 100%; overflow: visible; }
svg text { fill: var(--soft); font-size: .75rem; }
.rule { stroke: var(--line); }
.strips { display: grid; grid-template-columns: fit-content(30%) 1fr; align-items: center; column-gap: 1rem; padding-right: 1rem; font-size: .875rem; }
.strips svg { height: 1.9rem; }
.sample { fill: currentColor; opacity: .55; }
.median { stroke: var(--text); stroke-width: 2; pointer-events: none; }
.idle { fill: var(--card); stroke: var(--soft); }
line.idle { stroke-dasharray: 2 4; }
.plots { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr)); gap: .75rem; margin-top: .75rem; }
.plots .card { margin: 0; }
.plot { padding: .25rem 2rem 2.75rem 4.25rem; }
.plot svg { height: 16rem; }
.curve { fill: currentColor; }
.curve line { stroke: currentColor; stroke-width: 2; }
.curve text { fill: currentColor; font-weight: 700; }
.legend { display: flex; flex-wrap: wrap; gap: 0 1rem; margin: 0; padding: 0; list-style: none; font-size: .8rem; }
.key { padding-left: .4rem; border-left: 4px solid; }
${CURVE_COLOURS.map(([light, dark], place) => `.curve-${place} { color: light-dark(${light}, ${dark}); }`).join('\n')}

@media screen and (max-width: 40rem) {
  .strips { display: block; padding: 0 1rem; }
  .strips svg text:nth-child(even) { display: none; }
}
@media print {
  .plots { display: block; }
  .plots .card { margin: .75rem 0; }
}
`;
