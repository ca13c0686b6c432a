// Loaded first, and written in syntax that any Node can read, so that an old one gets this message and not a SyntaxError.
const NEEDED = '20.19.0';
/** Node 21, and 22 before this, cannot `require` an ES module. */
const NEEDED_AFTER_20 = '22.12.0';

/** @param {string} version */
function rank(version) {
  return version.split('.').reduce((sum, part) => sum * 1000 + Number.parseInt(part, 10), 0);
}

const found = process.versions.node;
if (rank(found) < rank(rank(found) < rank('21.0.0') ? NEEDED : NEEDED_AFTER_20)) {
  console.error(
    `Error: the judge needs Node 20.19 or a later 20, or Node 22.12 or later, and this is Node ${found}. Get a newer one from https://nodejs.org`,
  );
  process.exit(2);
}
