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

const AS_FUNCTION = { banner: { js: '(function (module, require, __filename) {' }, footer: { js: '})' } };

/**
 * Bundles the command as CommonJS, the one form for which Node 20 can keep compiled code.
 * @param {string} folder
 * @returns {string} Where it went: `folder`, or a temporary one if the checkout is read-only.
 */
function bundleCommand(folder) {
  const startedAt = Date.now();
  const all = bundle('harness/cli/main.ts', AS_FUNCTION);
  // Loading costs time by the byte, so the command that people wait for most has a bundle without the others.
  const commands = all.inputs.filter((name) => name.startsWith('harness/cli/commands/'));
  const leaving = (/** @type {string[]} */ names) => ({
    external: ['esbuild', ...names.map((name) => `./${name}`)],
  });
  const others = commands.filter((name) => basename(name) !== 'run.ts');
  const run = bundle('harness/cli/main.ts', { ...AS_FUNCTION, ...leaving(others) });
  const id = createHash('sha256').update(all.text).update(run.text).digest('hex');
  const start = bundle('harness/launch/start.ts', { ...leaving(commands), define: { BUNDLE_ID: `"${id}"` } });
  const inputs = [...new Set([...all.inputs, ...start.inputs, ...OTHER_INPUTS])];
  const outputs = { 'all.cjs': all.text, 'run.cjs': run.text, 'start.cjs': start.text };
  const target = writable(folder);
  for (const [name, text] of Object.entries(outputs))
    writeFileAtomic.sync(join(target, name), text, { fsync: false });
  if (target !== folder) return target;
  // A file saved while it was being bundled must not pass for fresh.
  const wasSavedSince = (/** @type {string} */ name) => {
    const savedAt = fs.statSync(join(ROOT, name)).mtimeMs;
    return savedAt >= startedAt && savedAt <= Date.now();
  };
  const names = [...inputs, ...Object.keys(outputs).map((name) => `dist/${basename(folder)}/${name}`)];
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
 * @param {import('esbuild').BuildOptions} options
 */
function bundle(entry, { define, ...options }) {
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    outdir: 'dist',
    bundle: true,
    platform: 'node',
    target: 'node20',
    external: ['esbuild'],
    supported: { 'dynamic-import': false },
    define: { ...define, 'import.meta.url': 'BUNDLE_URL' },
    minify: true,
    lineLimit: 200,
    ...options,
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  const inputs = Object.keys(metafile.inputs).filter((name) => name.startsWith('harness/'));
  // esbuild leaves regular expressions as they are, and start.ts reads a byte as a character.
  const escaped = (/** @type {string} */ unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return { text: outputFiles[0].text.replace(/[\x80-\uffff]/g, escaped), inputs };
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
