// Loaded before a solution on Windows, which has no /dev. It gives these names their meaning on Linux.
const fs = require('node:fs');

const DESCRIPTORS = new Map([
  ['/dev/stdin', 0],
  ['/dev/stdout', 1],
  ['/dev/stderr', 2],
]);

/**
 * @param {object} module
 * @param {string} name A function whose first argument is a path.
 * @param {(fd: number, rest: any[]) => unknown} onDescriptor What it does in place of opening one of those names.
 */
function redirect(module, name, onDescriptor) {
  const original = Reflect.get(module, name);
  Reflect.set(module, name, (/** @type {string} */ path, /** @type {any[]} */ ...rest) => {
    const fd = DESCRIPTORS.get(path);
    return fd === undefined ? original(path, ...rest) : onDescriptor(fd, rest);
  });
}

for (const name of ['readFile', 'readFileSync', 'writeFile', 'writeFileSync', 'appendFileSync'])
  redirect(fs, name, (fd, rest) => Reflect.get(fs, name)(fd, ...rest));
redirect(fs, 'openSync', (fd) => fd);
// Streams open their files through this one.
redirect(fs, 'open', (fd, rest) => process.nextTick(rest.at(-1), null, fd));
redirect(fs.promises, 'readFile', async (fd, [options]) => fs.readFileSync(fd, options));
