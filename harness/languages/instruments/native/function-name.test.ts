import { expect, it } from 'vitest';
import { functionName } from './function-name.ts';

it.each([
  ['main', 'main'],
  ['dfs(int, std::vector<int, std::allocator<int> >&) [clone .isra.0]', 'dfs'],
  ['unsigned long long power<3>(unsigned long long)', 'power'],
  ['Tree<long>::query(int, int) const', 'Tree::query'],
  ['(anonymous namespace)::solve()', 'solve'],
  ['Point::operator<(Point const&) const', 'Point::operator<'],
  ['std::map<int, int, std::less<int> >::operator[](int const&)', 'std::map::operator[]'],
  ['operator new(unsigned long)', 'operator new'],
  ['main::{lambda(int)#1}::operator()(int) const', '(anonymous)'],
  ['operator()<main()::<lambda(auto:1, int)> >', '(anonymous)'],
  ['__isoc99_scanf', 'scanf'],
  ['program::Graph::walk', 'Graph::walk'],
  ['<program::Key as core::cmp::Ord>::cmp', 'Key::cmp'],
  ['program::main::{{closure}}', '(anonymous)'],
])('calls %s %s', (symbol, name) => {
  expect(functionName(symbol)).toBe(name);
});
