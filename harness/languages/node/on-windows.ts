import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cached, cacheKey } from '../../platform/cache.ts';
import { WINDOWS_STACK_BYTES } from '../../platform/stack-limit.ts';
import type { Command } from '../../runner/runner.ts';
import { searchPath } from '../compiler.ts';
import type { Toolchain } from '../language.ts';
import { supportFile } from '../support.ts';

const NODE = 'node.exe';
const PRELOAD = 'dev-files.cjs';
/** In a program's file: where the place of its PE header is kept, and where that header has SizeOfStackReserve. */
const PE_HEADER_AT = 0x3c;
const STACK_RESERVE_AT = 0x60;

/**
 * node.exe asks for 8 MiB of stack, too little for a deep recursion, and no flag changes that. So solutions run under
 * a copy that asks for more. Its folder becomes the toolchain's `extras`.
 */
export async function withLargerStack(toolchain: Toolchain): Promise<Toolchain> {
  const preload = supportFile(`node/${PRELOAD}`);
  const key = cacheKey(toolchain.stamp, String(WINDOWS_STACK_BYTES), preload);
  const folder = await cached('node', key, (draft) => {
    const program = readFileSync(toolchain.path);
    program.writeUInt32LE(WINDOWS_STACK_BYTES, program.readUInt32LE(PE_HEADER_AT) + STACK_RESERVE_AT);
    writeFileSync(join(draft, NODE), program);
    writeFileSync(join(draft, PRELOAD), preload);
  });
  return { ...toolchain, extras: [folder] };
}

export function commandOnWindows(
  { path, extras }: Toolchain,
  args: readonly string[],
): Pick<Command, 'argv' | 'env'> {
  const [node, preload] = [NODE, PRELOAD].map((name) => join(extras[0], name));
  // The copy needs any DLLs that lie beside the original.
  return { argv: [node, '--require', preload, ...args], env: { PATH: searchPath(path) } };
}
