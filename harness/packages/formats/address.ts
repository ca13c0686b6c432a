/** A judge's host, what to find in the rest of the address, and the id that it gives. */
const SITES: readonly (readonly [RegExp, RegExp, string])[] = [
  [/(?:^|\.)poj\.org$/, /[?&]id=(\d+)/, 'poj$1'],
  [/(?:^|\.)luogu\./, /^\/problem\/(\w+)/, '$1'],
  [/(?:^|\.)codeforces\./, /\/(?:contest|gym)\/(\d+)\/problem\/(\w+)/, 'cf$1$2'],
  [/(?:^|\.)codeforces\./, /\/problemset\/problem\/(\d+)\/(\w+)/, 'cf$1$2'],
  [/(?:^|\.)atcoder\.jp$/, /\/tasks\/([\w-]+)/, '$1'],
  [/(?:^|\.)hdu\.edu\.cn$/, /[?&]cid=(\d+)&pid=(\d+)/, 'hdu$1-$2'],
  [/(?:^|\.)hdu\.edu\.cn$/, /[?&]pid=(\d+)&cid=(\d+)/, 'hdu$2-$1'],
  [/(?:^|\.)hdu\.edu\.cn$/, /[?&]pid=(\d+)/, 'hdu$1'],
  [/(?:^|\.)usaco\.org$/, /[?&]cpid=(\d+)/, 'usaco$1'],
  [/(?:^|\.)kattis\.com$/, /\/problems\/([\w.]+)/, '$1'],
  [/(?:^|\.)cses\.fi$/, /^\/problemset\/task\/(\d+)/, 'cses$1'],
  [/(?:^|\.)acmicpc\.net$/, /^\/problem\/(\d+)/, 'boj$1'],
  [/(?:^|\.)vjudge\.net$/, /^\/problem\/([A-Za-z]+)-(\w+)/, '$1$2'],
];

/** Parts of an address that tell no two problems apart. */
const FILLER = /^(?:www|problems?|problemset|showproblem|tasks?|contests?|index|view|php|html?|id|pid)$/i;

/** `poj1000`, `p1379`, `cf118a`. For any other site: its name and what its address says. */
export function idFromAddress(address: string): string | undefined {
  if (!/^https?:/.test(address) || !URL.canParse(address)) return undefined;
  const { hostname, pathname, search, hash, searchParams } = new URL(address);
  for (const [host, pattern, template] of SITES) {
    const match = host.test(hostname) && pattern.exec(pathname + search);
    if (match) return match[0].replace(pattern, template).toLowerCase();
  }
  for (const key of ['lang', 'locale']) searchParams.delete(key);
  const parts = [...hostname.split('.').slice(0, -1), pathname, ...searchParams.values(), hash];
  const words = parts.flatMap((part) => part.split(/[/.#]/)).filter((word) => word && !FILLER.test(word));
  return words.join('-').toLowerCase() || undefined;
}
