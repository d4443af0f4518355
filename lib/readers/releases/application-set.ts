/** Works out the Applications of an Argo CD ApplicationSet. */
import { ReleaseContext } from './context';
import { Fields } from './fields';
import { parametersOf } from './generators';
import { filledIn, UnknownExpression } from './set-template';
import { ManifestError } from '../../kubernetes/yaml/document';
import { unique } from '../../util/collections';
import { groupKindOf, KubernetesObject } from '../manifests/objects';
import { asWritten } from '../manifests/variables';

/** Nothing else of an Application affects scheduling, so no other expression need be understood. */
const SPEC_FIELDS = ['source', 'sources', 'destination'];

/** Undefined if the object is no ApplicationSet, or if its Applications cannot be determined from the checkout. */
export function applicationsOf(set: KubernetesObject, context: ReleaseContext): KubernetesObject[] | undefined {
  const spec = new Fields(set).at('spec');
  if (groupKindOf(set) !== 'argoproj.io/ApplicationSet' || spec.at('templatePatch').isSet) {
    return undefined;
  }
  const isGo = spec.at('goTemplate').value === true;
  const locate = (repositoryPath: string, url?: string): string | undefined => context.locate(repositoryPath, set, url);
  try {
    const template = {
      metadata: { name: spec.at('template', 'metadata', 'name').text() ?? set.name },
      spec: Object.fromEntries(SPEC_FIELDS.map((key) => [key, spec.at('template', 'spec', key).value])),
    };
    const generators = spec.at('generators').items();
    const applications = generators
      .flatMap((generator) => parametersOf(generator.value, { isGo, locate }))
      .map((parameters) => {
        const { apiVersion, namespace } = set;
        const value = { apiVersion, kind: 'Application', ...filledIn(template, parameters, isGo) };
        const placeOf: KubernetesObject['placeOf'] = (keys = []) =>
          set.placeOf(keys.length > 0 ? ['spec', 'template', ...keys] : []);
        return { apiVersion, kind: 'Application', name: asWritten(value.metadata.name), namespace, value, placeOf };
      });
    // The inputs are one cluster, and nothing says which of several that is.
    return unique(applications.map(clusterOf)).length > 1 ? undefined : applications;
  } catch (error) {
    if (error instanceof UnknownExpression || error instanceof ManifestError) {
      return undefined;
    }
    throw error;
  }
}

function clusterOf(application: KubernetesObject): string | undefined {
  const destination = new Fields(application).at('spec', 'destination');
  return destination.at('server').text() ?? destination.at('name').text();
}
