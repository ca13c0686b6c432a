import { appendFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Data } from '../../model/data.ts';
import { cached } from '../../platform/cache.ts';
import { chunksOf } from '../../platform/data.ts';

/** Generated inputs and the reference's answers are kept in the cache, so that judging again makes neither. */
export async function storedData(key: string, make: () => Promise<Data>): Promise<Data> {
  const folder = await cached('data', key, async (draft) => {
    const data = await make();
    writeFileSync(join(draft, 'data'), '');
    for (const chunk of chunksOf(data)) appendFileSync(join(draft, 'data'), chunk);
  });
  const path = join(folder, 'data');
  return { path, size: statSync(path).size };
}
