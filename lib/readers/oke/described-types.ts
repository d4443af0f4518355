import { OkeSetup } from './allocatable';
import { largerTypesOf, machineTypeOf } from './machine-types';
import { fixedSize } from './shape-sizes';
import { describeShape, shapeProblem } from './shapes';
import { UNKNOWN } from '../../util/unknown';
import { CloudTypes } from '../nodes/described-pool';

/** Nothing is known of the images and scripts of nodes that something else built. */
const SETUP: OkeSetup = { isCustomised: true, hasReserves: UNKNOWN, bootVolumeGb: UNKNOWN };

export const OKE_TYPES: CloudTypes = {
  nameProblem: shapeProblem,
  architectureOf: (name) => describeShape(name).architecture,
  isFlexible: (name) => describeShape(name).flexible,
  typeOf: (name, pods) => machineTypeOf(fixedSize(describeShape(name)), pods, SETUP),
  largerTypes: ([name], architecture, pods) => largerTypesOf(fixedSize(describeShape(name)), architecture, pods, SETUP),
};
