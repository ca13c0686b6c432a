import which from 'which';

/** For `it.skipIf(lacks('rustc'))`. A user gets a notice; in CI a missing tool is an error, so nothing is skipped. */
export function lacks(...tools: string[]): boolean {
  const missing = tools.filter((tool) => !which.sync(tool, { nothrow: true }));
  if (missing.length === 0) return false;
  if (process.env.CI) throw new Error(`CI must run every test, but ${missing.join(', ')} is not installed`);
  console.warn(`Skipping the tests that need ${missing.join(', ')}: not installed.`);
  return true;
}
