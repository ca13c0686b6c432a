const { createHash } = require('node:crypto');
const fs = require('node:fs');
const { tmpdir } = require('node:os');
const { basename, join } = require('node:path');
const { buildSync } = require('esbuild');
const writeFileAtomic = require('write-file-atomic');
const { stampOf } = require('./fresh-bundle.cjs');

const ROOT = join(__dirname, '../..');
const OTHER_INPUTS = [
  'package.json',
  'package-lock.json',
  'harness/launch/bundle.cjs',
  'node_modules/esbuild/package.json',
];

/**
 * Bundles the command as CommonJS, the one form for which Node 20 can keep compiled code.
 * @param {string} folder
 * @returns {string} Where it went: `folder`, or a temporary one if the checkout is read-only.
 */
function bundleCommand(folder) {
  const startedAt = Date.now();
  const main = bundle('harness/cli/main.ts', folder, {});
  const id = createHash('sha256').update(main.text).digest('hex');
  const start = bundle('harness/launch/start.ts', folder, { BUNDLE_ID: JSON.stringify(id) });
  const inputs = [...main.inputs, ...start.inputs, ...OTHER_INPUTS];
  const target = writable(folder);
  writeFileAtomic.sync(join(target, 'main.cjs'), main.text, { fsync: false });
  writeFileAtomic.sync(join(target, 'start.cjs'), start.text, { fsync: false });
  if (target !== folder) return target;
  // A file saved while it was being bundled must not pass for fresh.
  const wasSavedSince = (/** @type {string} */ name) => {
    const savedAt = fs.statSync(join(ROOT, name)).mtimeMs;
    return savedAt >= startedAt && savedAt <= Date.now();
  };
  const names = [...inputs, ...['main.cjs', 'start.cjs'].map((name) => `dist/${basename(folder)}/${name}`)];
  const stamps = names.map((name) => [
    name,
    inputs.includes(name) && wasSavedSince(name) ? '' : stampOf(name),
  ]);
  writeFileAtomic.sync(join(folder, 'inputs.json'), JSON.stringify(Object.fromEntries(stamps)), {
    fsync: false,
  });
  return folder;
}

/**
 * @param {string} entry
 * @param {string} folder
 * @param {Record<string, string>} define
 */
function bundle(entry, folder, define) {
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    outdir: folder,
    bundle: true,
    platform: 'node',
    target: 'node20',
    external: ['esbuild'],
    supported: { 'dynamic-import': false },
    define: { ...define, 'import.meta.url': 'BUNDLE_URL' },
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  const inputs = Object.keys(metafile.inputs).filter((name) => name.startsWith('harness/'));
  return { text: outputFiles[0].text, inputs };
}

/** @param {string} folder */
function writable(folder) {
  try {
    fs.mkdirSync(folder, { recursive: true });
    fs.accessSync(folder, fs.constants.W_OK);
    return folder;
  } catch {
    const temporary = fs.mkdtempSync(join(tmpdir(), 'judge-bundle-'));
    process.once('exit', () => fs.rmSync(temporary, { recursive: true, force: true }));
    return temporary;
  }
}

module.exports = { bundleCommand };
