/** Sorts the ranking by the heading that was clicked, and hides the rows that the search box does not match. */
export const RANKING_SCRIPT = `
const table = document.getElementById('ranking');
const rows = [...table.tBodies[0].rows];
const headings = [...table.tHead.rows[0].cells];
const byName = new Intl.Collator(undefined, { numeric: true }).compare;
headings.forEach((heading, column) => heading.addEventListener('click', () => {
  const flipped = { ascending: 'descending', descending: 'ascending' }[heading.getAttribute('aria-sort')];
  const order = flipped ?? heading.dataset.first;
  for (const other of headings) other.removeAttribute('aria-sort');
  heading.setAttribute('aria-sort', order);
  const compare = (a, b) => 'value' in a.dataset ? a.dataset.value - b.dataset.value : byName(a.textContent, b.textContent);
  const sign = order === 'ascending' ? 1 : -1;
  table.tBodies[0].append(...rows.toSorted((a, b) => sign * compare(a.cells[column], b.cells[column])));
}));
document.getElementById('search').addEventListener('input', ({ target }) => {
  const wanted = target.value.trim().toLowerCase();
  for (const row of rows) row.classList.toggle('unmatched', !row.cells[1].textContent.toLowerCase().includes(wanted));
});
`;
