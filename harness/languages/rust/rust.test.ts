import { describe, expect, it } from 'vitest';
import { lacks } from '../../testing/tools.ts';
import { workbench } from '../fixtures/bench.ts';

const { build, run } = workbench();

const FILES = {
  'solutions/p/-我的 解.rs': `\uFEFFmod search;
#[path = "../common/limits.rs"] mod limits;
fn main() {
    match std::io::read_to_string(std::io::stdin()).unwrap().as_str() {
        "deep" => print!("{}", search::inner::depth(limits::MILLION)),
        "huge" => drop(std::hint::black_box(vec![1u8; 1 << 46])),
        other => panic!("no {other}"),
    }
}`,
  'solutions/p/search.rs': 'pub mod inner;',
  'solutions/p/search/inner.rs':
    'pub fn depth(n: u32) -> u32 { if n == 0 { 0 } else { std::hint::black_box(depth(n - 1)) + 1 } }',
  'solutions/common/limits.rs': 'pub const MILLION: u32 = 1_000_000;',
};

describe.skipIf(lacks('rustc'))('Rust', () => {
  it('follows modules, and allows a recursion a million deep', async () => {
    expect((await run(await build(FILES), 'deep')).output).toBe('1000000');
  });

  it('explains a panic and a refused allocation', async () => {
    expect((await run(await build(FILES), 'such')).diagnosis?.message).toBe(
      'panic: no such at p/-我的 解.rs:7',
    );
    expect((await run(await build(FILES), 'huge')).diagnosis?.cause).toBe('out-of-memory');
  });

  it('does not let include_str! read an answer', async () => {
    const built = await build({ 'a.rs': 'fn main() { print!(include_str!("1.out")); }', '1.out': '42' });
    expect(built).toMatchObject({
      kind: 'failed',
      message: expect.stringMatching(/^The judge hid "1.out"/),
    });
  });
});
