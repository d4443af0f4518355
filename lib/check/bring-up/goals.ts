import { cached } from '../../util/collections';

/** Something that comes true during an apply, once all of its needs have, or any one of them. */
export interface Goal<T> {
  readonly mode: 'all' | 'any';
  readonly needs: Goal<T>[];
  /** What happens then. A goal without one only joins others, and takes no step of its own. */
  readonly event?: T;
}

/** When each goal comes true. One that is missing never does. */
export type Timeline<T> = ReadonlyMap<Goal<T>, number>;

/** Simulates the goals from the start. Those that are `assumed` hold at once. */
export function simulate<T>(goals: readonly Goal<T>[], assumed: (goal: Goal<T>) => boolean): Map<Goal<T>, number> {
  const waiters = new Map<Goal<T>, Goal<T>[]>();
  const unmet = new Map<Goal<T>, number>();
  let due: Goal<T>[] = [];
  for (const goal of goals) {
    const count = assumed(goal) ? 0 : goal.mode === 'any' ? 1 : goal.needs.length;
    unmet.set(goal, count);
    if (count === 0) {
      due.push(goal);
    }
    for (const need of goal.needs) {
      cached(waiters, need, () => []).push(goal);
    }
  }

  const timeline = new Map<Goal<T>, number>();
  for (let step = 0; due.length > 0; step++) {
    const next: Goal<T>[] = [];
    for (const goal of due) {
      timeline.set(goal, step);
      for (const waiter of waiters.get(goal) ?? []) {
        const left = unmet.get(waiter)! - 1;
        unmet.set(waiter, left);
        if (left === 0) {
          (waiter.event === undefined ? due : next).push(waiter);
        }
      }
    }
    due = next;
  }
  return timeline;
}

/**
 * Goals that wait for each other and for nothing else that is stuck: a cause, where others are consequences.
 *
 * Every stuck goal must have a stuck need.
 */
export function deadlockBehind<T>(start: Goal<T>, timeline: Timeline<T>): Goal<T>[] {
  const stuckNeeds = (goal: Goal<T>): Goal<T>[] => goal.needs.filter((need) => !timeline.has(need));
  const ahead = [...search(start, stuckNeeds).keys()];
  const waiters = new Map<Goal<T>, Goal<T>[]>();
  ahead.forEach((goal) => stuckNeeds(goal).forEach((need) => cached(waiters, need, () => []).push(goal)));
  const leadingBack = search(start, (goal) => waiters.get(goal) ?? []);
  const deeper = ahead.filter((goal) => !leadingBack.has(goal)).pop();
  return deeper ? deadlockBehind(deeper, timeline) : ahead;
}

/** The shortest way from a deadlocked goal back to itself. Each goal needs the next, and the last the first. */
export function cycleThrough<T>(start: Goal<T>, timeline: Timeline<T>): Goal<T>[] {
  const cameFrom = search(start, (goal) => goal.needs.filter((need) => !timeline.has(need)));
  const cycle = [[...cameFrom.keys()].find((goal) => goal.needs.includes(start))!];
  while (cycle[0] !== start) {
    cycle.unshift(cameFrom.get(cycle[0])!);
  }
  return cycle;
}

/** The events that a goal had to wait for: all its needs, or the first of its alternatives. */
export function causesOf<T>(goal: Goal<T>, timeline: Timeline<T>): Goal<T>[] {
  const decisive = (each: Goal<T>): Goal<T>[] => {
    const met = each.needs.filter((need) => timeline.has(need));
    return each.mode === 'all' ? met : met.sort((a, b) => timeline.get(a)! - timeline.get(b)!).slice(0, 1);
  };
  const reached = search(goal, (each) => (each === goal || each.event === undefined ? decisive(each) : []));
  return [...reached.keys()].filter((each) => each !== goal && each.event !== undefined);
}

/** Breadth first: everything reached, nearest first, with the item that led to it. */
function search<T>(start: T, next: (item: T) => readonly T[]): Map<T, T | undefined> {
  const cameFrom = new Map<T, T | undefined>([[start, undefined]]);
  for (const item of cameFrom.keys()) {
    for (const found of next(item)) {
      if (!cameFrom.has(found)) {
        cameFrom.set(found, item);
      }
    }
  }
  return cameFrom;
}
