// Before `npm run test:windows`: a Wine prefix with Windows builds of Node, MinGW and Python, and a copy of the checkout.
import { copyFileSync, cpSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import which from 'which';
import { shellEnv } from '../../launch/fixtures/installing.ts';
import { packageRoot } from '../../platform/locations.ts';
import { CHECKOUT, DRIVE_C, PROGRAMS, WINE_ENV, windows } from './wine.ts';

const PACKAGES = { node: 'nodejs=22', mingw: 'm2w64-gcc', python: 'python=3.12' };
const NOT_COMMITTED = ['node_modules', 'dist', '.git', '.judge'];

export default async function setUp(): Promise<() => Promise<void>> {
  await installWine();
  await makePrefix();
  for (const [name, wanted] of Object.entries(PACKAGES)) {
    const folder = join(PROGRAMS, name);
    const args = ['create', '-q', '-y', '-p', folder, '--platform', 'win-64', '-c', 'conda-forge', wanted];
    if (!existsSync(folder)) await execa('micromamba', args, { env: { CONDA_OVERRIDE_WIN: '10' } });
  }
  await execa('wineserver', ['--persistent=60'], { env: WINE_ENV, stdio: 'ignore', reject: false });
  await compile('process-prng.c', '-shared -o C:\\windows\\system32\\bcryptprimitives.dll');
  await compile('py.c', '-municode -o C:\\windows\\py.exe');
  await copyCheckout();
  return async () => void (await execa('wineserver', ['--kill'], { env: WINE_ENV, reject: false }));
}

async function installWine(): Promise<void> {
  if (which.sync('wine', { nothrow: true })) return;
  if (process.getuid?.() !== 0) throw new Error('Install Wine first: sudo apt install wine wine64');
  await execa('apt-get', ['update', '-qq']);
  await execa('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'wine', 'wine64']);
}

async function makePrefix(): Promise<void> {
  if (existsSync(PROGRAMS)) return;
  // Wine takes its code page from the locale's name, and needs only UTF-8 of its content.
  cpSync('/usr/lib/locale/C.utf8', join(WINE_ENV.LOCPATH, WINE_ENV.LC_ALL), { recursive: true });
  for (const args of [
    ['wineboot', '--init'],
    ['winecfg', '-v', 'win10'],
  ])
    await execa('wine', args, { env: WINE_ENV, stdio: 'ignore' });
  mkdirSync(PROGRAMS);
}

async function compile(name: string, flags: string): Promise<void> {
  copyFileSync(join(import.meta.dirname, name), join(DRIVE_C, name));
  const { exitCode, all } = await windows(DRIVE_C, `gcc ${name} ${flags}`);
  if (exitCode !== 0) throw new Error(`${name} did not compile:\n${all}`);
}

/** The judge starts with an empty cache, so that the supervisor is compiled on first use, as a user's is. */
async function copyCheckout(): Promise<void> {
  for (const folder of [CHECKOUT, join(DRIVE_C, 'cache')]) rmSync(folder, { recursive: true, force: true });
  cpSync(packageRoot, CHECKOUT, {
    recursive: true,
    filter: (path) => !NOT_COMMITTED.includes(basename(path)),
  });
  const flags = [
    '--ignore-scripts',
    '--os=win32',
    '--cpu=x64',
    '--prefer-offline',
    '--no-audit',
    '--no-fund',
  ];
  await execa('npm', ['ci', ...flags], { cwd: CHECKOUT, env: shellEnv(), extendEnv: false });
}
