const fs = require('node:fs');
const { join } = require('node:path');

const ROOT = join(__dirname, '../..');
const FOLDER = join(ROOT, 'dist/cli');

/** The folder of the command's bundle, which is built again whenever a file that went into it has changed. */
function freshBundle() {
  if (isFresh()) return FOLDER;
  try {
    require('./dependencies.cjs').ensureDependencies();
    return require('./bundle.cjs').bundleCommand(FOLDER);
  } catch (error) {
    console.error(`Error: cannot build the judge: ${/** @type {Error} */ (error).message}`);
    process.exit(3);
  }
}

function isFresh() {
  try {
    /** @type {Record<string, string>} */
    const stamps = JSON.parse(fs.readFileSync(join(FOLDER, 'inputs.json'), 'utf8'));
    return Object.entries(stamps).every(([name, stamp]) => stampOf(name) === stamp);
  } catch {
    return false;
  }
}

/** @param {string} name Relative to the package. */
function stampOf(name) {
  const { mtimeMs, size } = fs.statSync(`${ROOT}/${name}`);
  return `${mtimeMs} ${size}`;
}

module.exports = { freshBundle, stampOf };
