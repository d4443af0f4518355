import fc from 'fast-check';
import { overloaded } from '../../../lib/check/capacity/allocation';

test("the allocation fails exactly when some pools are overloaded (Hall's condition)", () => {
  const holders = [0, 1, 2, 3];
  const demand = fc.record({ units: fc.nat(6), holders: fc.subarray(holders, { minLength: 1 }) });
  const rooms = fc.array(fc.nat(6), { minLength: 4, maxLength: 4 });
  const property = fc.property(fc.array(demand, { maxLength: 6 }), rooms, (demands, room) => {
    const exceeds = (set: number[]) =>
      demands.filter((each) => each.holders.every((h) => set.includes(h))).reduce((sum, { units }) => sum + units, 0) >
      set.reduce((sum, holder) => sum + room[holder], 0);
    const subsets = Array.from({ length: 16 }, (_, bits) => holders.filter((h) => Math.floor(bits / 2 ** h) % 2));
    const found = overloaded(demands, new Map(room.entries()));
    expect(found ? exceeds([...found]) : !subsets.some(exceeds)).toBe(true);
  });
  fc.assert(property, { seed: 3, numRuns: 2000 });
});
