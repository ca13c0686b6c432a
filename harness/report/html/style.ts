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

export const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f6f7f9, #0f1216); --card: light-dark(#fff, #181c22); --line: light-dark(#e1e5ea, #2b313a);
  --text: light-dark(#1b2027, #e4e8ee); --soft: light-dark(#5b6572, #9aa5b3); --link: light-dark(#0b5cc4, #79b4ff);
  --good: light-dark(#14733a, #62d48b); --bad: light-dark(#bd2130, #ff8d94); --open: light-dark(#825d00, #e5bd55);
}
* { box-sizing: border-box; }
body {
  max-width: 76rem; margin: 0 auto; padding: 1.5rem clamp(.75rem, 3vw, 2rem) 3rem;
  background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere;
}
h1 { margin: 0; font-size: 1.7rem; line-height: 1.25; }
h1 .soft { font-size: 1rem; font-weight: 400; white-space: nowrap; }
h2 { margin: 1.75rem 0 0; font-size: 1.2rem; }
h3 { margin: 0 2rem .5rem 0; }
h4 { margin: 1rem 0 .25rem; }
p { margin: .15rem 0 .6rem; }
small, .soft { color: var(--soft); }
small { font-size: .8rem; font-weight: 400; }
button { padding: 0; border: 0; background: none; color: inherit; font: inherit; text-align: left; cursor: pointer; }
.headline { font-size: 1.1rem; font-weight: 600; }
.card { margin: .75rem 0; border: 1px solid var(--line); border-radius: 8px; background: var(--card); }
.scroll { overflow: auto; max-height: 85vh; }
.note { margin: .5rem 0; padding: .35rem .75rem; border-left: 3px solid var(--open); font-size: .9rem; }
.note ul { margin: 0; padding-left: 1.2rem; }

table { width: 100%; border-spacing: 0; font-size: .875rem; font-variant-numeric: tabular-nums; }
th, td { padding: .35rem .6rem; text-align: left; white-space: nowrap; }
tbody tr > * { border-top: 1px solid var(--line); }
thead th { position: sticky; top: 0; z-index: 1; background: var(--card); color: var(--soft); font-size: .8rem; font-weight: 500; }
thead th.telling { color: var(--text); font-weight: 700; }
tr > th:first-child { position: sticky; left: 0; background: var(--card); }
thead tr > th:first-child { z-index: 2; }
tbody th { font-weight: 600; }
.grid td:not(.total, .number, .wide) { padding: .15rem .1rem; }
.total { border-right: 1px solid var(--line); }
.number { text-align: right; }
.wide { width: 100%; min-width: 12rem; color: var(--soft); white-space: normal; }
.fitted { font-weight: 600; }
.cell { display: block; width: 100%; padding: .15rem .4rem; border: 1px solid transparent; border-radius: 6px; }
button.cell { border-color: var(--line); }
button.failed { border-color: var(--bad); background: color-mix(in srgb, var(--bad) 9%, transparent); }
button.cell:hover { border-color: var(--link); }
.good, .faster { color: var(--good); }
.bad, .slower { color: var(--bad); }
.open, .tie { color: var(--open); }
.baseline { color: var(--link); }
.badge { font-weight: 700; text-decoration: none; }
.standing, mark { background: color-mix(in srgb, currentColor 14%, transparent); }
.standing { padding: .1rem .55rem; border-radius: 1rem; font-weight: 600; }
.faults { margin: 0; padding: 0; list-style: none; font-size: .9rem; }
.link { color: var(--link); text-decoration: underline; }

figure { padding: .75rem; }
figcaption { margin-bottom: .5rem; font-weight: 600; }
svg { display: block; width: 100%; overflow: visible; }
svg text { fill: var(--soft); font-size: .75rem; }
.rule { stroke: var(--line); }
.strips { display: grid; grid-template-columns: fit-content(30%) 1fr; align-items: center; column-gap: 1rem; padding-right: 1rem; font-size: .875rem; }
.strips svg { height: 1.9rem; }
.sample { fill: currentColor; opacity: .55; }
.median { stroke: var(--text); stroke-width: 2; pointer-events: none; }
.idle { fill: var(--card); stroke: var(--soft); }
line.idle { stroke-dasharray: 2 4; }
.plots { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr)); gap: .75rem; }
.plots .card { margin: 0; }
.plot { padding: .25rem 2rem 1.5rem 3.9rem; }
.plot svg { height: 16rem; }
.curve { fill: currentColor; }
.curve line { stroke: currentColor; stroke-width: 2; }
.curve text { fill: currentColor; font-weight: 700; }
.key { padding-left: .4rem; border-left: 4px solid; }
${CURVE_COLOURS.map(([light, dark], place) => `.curve-${place} { color: light-dark(${light}, ${dark}); }`).join('\n')}

[popover] {
  width: min(52rem, 100vw - 1rem); max-height: 88vh; padding: 1rem 1.25rem; border: 1px solid var(--line);
  border-radius: 10px; background: var(--card); color: inherit;
}
[popover]::backdrop { background: #0008; }
.close { position: absolute; top: .5rem; right: .5rem; padding: 0 .6rem; font-size: 1.5rem; }
pre { margin: 0; padding: .6rem .75rem; overflow: auto; max-height: 20rem; border-radius: 6px; background: var(--page); font: .85rem/1.45 ui-monospace, monospace; }
.labelled { display: grid; grid-template-columns: max-content 1fr; column-gap: 1rem; white-space: pre-wrap; }
.labelled b, pre i { color: var(--soft); font-weight: 400; }

@media (max-width: 40rem) {
  tbody th { min-width: 7.5rem; max-width: 9rem; white-space: normal; }
  tbody th small { display: block; }
  .strips { display: block; padding: 0 1rem; }
  .strips svg text:nth-child(even) { display: none; }
}
`;
