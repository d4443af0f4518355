import { PodAddressing } from '../../../../lib/readers/eks/pod-network';
import { addressingsOf } from '../../../../lib/readers/eks/vpc-cni/settings';
import { UNKNOWN } from '../../../../lib/util/unknown';

const { PREFIXES, SECONDARY_IPS } = PodAddressing;

test.each([
  [undefined, [SECONDARY_IPS]],
  ['false', [SECONDARY_IPS]],
  ['true', [PREFIXES]],
  ['True', [PREFIXES]],
  ['1', [PREFIXES]],
  [UNKNOWN, [SECONDARY_IPS, PREFIXES]],
])('prefix delegation is read as the CNI reads it: %s', (value, addressings) => {
  expect(addressingsOf({ env: { ENABLE_PREFIX_DELEGATION: value } })).toEqual(addressings);
});
