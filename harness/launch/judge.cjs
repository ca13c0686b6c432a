#!/usr/bin/env node
// The `judge` command. Plain JavaScript, since in a fresh clone it runs before anything is installed.
const { existsSync } = require('node:fs');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');

// An installed package comes with its bundle, and without the sources.
const isCheckout = existsSync(join(__dirname, '../cli/main.ts'));
const bundleFolder = isCheckout
  ? require('./fresh-bundle.cjs').freshBundle()
  : join(__dirname, '../../dist/cli');
// The bundles take this file's address for their own, so they find the package wherever they were put.
Object.assign(globalThis, { BUNDLE_URL: pathToFileURL(__filename).href, BUNDLE_REQUIRE: require });
require(join(bundleFolder, 'start.cjs'));
