const { spawnSync } = require('node:child_process');
const { readFileSync } = require('node:fs');
const { join } = require('node:path');

const ROOT = join(__dirname, '../..');

/** Installs the locked dependencies, unless they are all there already. */
function ensureDependencies() {
  if (areInstalled()) return;
  console.error('Installing the locked dependencies (npm ci)…');
  // Flags that an outer npm swallowed, or that an install in progress passes down, are not meant for this one.
  const flags = '--ignore-scripts --include=dev --no-audit --no-fund --no-global --no-dry-run --no-json';
  const { status } = spawnSync(`npm ci ${flags}`, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) throw new Error('npm ci failed, as it says above.');
}

function areInstalled() {
  try {
    const installed = packagesIn('node_modules/.package-lock.json');
    return Object.entries(packagesIn('package-lock.json')).every(
      ([name, { version, optional }]) => name === '' || optional || installed[name]?.version === version,
    );
  } catch {
    return false;
  }
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  return JSON.parse(readFileSync(join(ROOT, lockFile), 'utf8')).packages;
}

module.exports = { ensureDependencies };
