import { NodeSetup } from './allocatable';
import { instanceTraits, isNodeTypeName } from './instance-traits';
import { typesToOffer } from './larger-types';
import { machineTypesFor } from './machine-types';
import { CloudTypes } from '../../nodes/described-pool';

/** Nothing is known of the images and user data of nodes that something else built. */
const SETUP: NodeSetup = { isCustomised: true };

export const EC2_TYPES: CloudTypes = {
  nameProblem: (name) => (isNodeTypeName(name) ? undefined : 'give an EC2 family and a size, such as m7g.large'),
  architectureOf: (name) => instanceTraits(name).architecture,
  isFlexible: () => false,
  typeOf: (name, pods) => machineTypesFor(SETUP)(name, pods),
  largerTypes: (names, architecture, pods) =>
    typesToOffer(names, architecture).map(({ name }) => EC2_TYPES.typeOf(name, pods)),
};
