/**
 * Rewrites cdktn/helm/ from the schema of the Helm provider that `npx projen tools` installs.
 *
 * cdktn-schedulable carries these bindings, since not every npm registry serves CDK Terrain's prebuilt ones.
 */
import { writeBindings } from './schema-bindings';

void writeBindings({
  source: 'hashicorp/helm',
  nextMajor: 4,
  resources: ['helm_release'],
  dataSources: [],
  hasProviderClass: true,
  folder: 'cdktn/helm',
});
