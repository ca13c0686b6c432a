#!/usr/bin/env node
// The `judge` command. Plain JavaScript, since in a fresh clone it runs before anything is installed.
require('./node-version.cjs');
const { existsSync } = require('node:fs');
const { join } = require('node:path');

// An installed package comes with its bundle, and without the sources.
const isCheckout = existsSync(join(__dirname, '../cli/main.ts'));
const folder = isCheckout ? require('./fresh-bundle.cjs').freshBundle() : join(__dirname, '../../dist/cli');
// The bundle takes this file's address for its own, so that it finds the package wherever it was put.
Object.assign(globalThis, { BUNDLE_URL: require('node:url').pathToFileURL(__filename).href });
require(join(folder, 'start.cjs')).start(require);
