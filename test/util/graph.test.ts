import { findCycle, reachedFrom, withoutImplied } from '../../lib/util/graph';

const edgesOf = (graph: Record<string, string>) => (node: string) => graph[node] ?? '';

test('a node is reached from itself only on a cycle', () => {
  expect([...reachedFrom(['a'], edgesOf({ a: 'b', b: 'c' }))]).toEqual(['b', 'c']);
  expect([...reachedFrom(['a'], edgesOf({ a: 'b', b: 'a' }))]).toEqual(['b', 'a']);
});

test('a node that another leads to is implied, however long the path', () => {
  expect(withoutImplied([...'acd'], edgesOf({ a: 'b', b: 'c' }))).toEqual(['a', 'd']);
});

test('a cycle is told without the path that leads to it, and a diamond is none', () => {
  expect(findCycle('a', edgesOf({ a: 'eb', b: 'c', c: 'ed', d: 'b' }))).toEqual([...'bcd']);
  expect(findCycle('a', edgesOf({ a: 'bc', b: 'd', c: 'd' }))).toBeUndefined();
});
