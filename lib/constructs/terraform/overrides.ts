import { isDeepStrictEqual } from 'node:util';
import { App, TerraformResource } from 'cdktf';
import { Configuration } from './configuration';
import { argumentsOf } from './deployed';
import { Resource } from '../../readers/terraform/resource';

/** One of the library's resources, after a user has changed it. */
export interface Overridden extends Resource {
  /** Whether any of these arguments is no longer as the library wrote it. */
  readonly changes: (...names: string[]) => boolean;
}

/**
 * Returns what reads the resource once one of those arguments has changed, and gives undefined until then.
 *
 * Call it before the user can change the resource.
 */
export function watchOverrides(resource: TerraformResource, names: readonly string[]): () => Overridden | undefined {
  const written = argumentsOf(resource);
  return () => {
    const deployed = argumentsOf(resource);
    const changes = (...some: string[]): boolean =>
      some.some((name) => !isDeepStrictEqual(deployed[name], written[name]));
    if (!changes('count', 'for_each', 'dynamic', ...names)) {
      return undefined;
    }
    const configuration = new Configuration(App.of(resource));
    return { ...configuration.resourceOf(configuration.blockOf(resource)), changes };
  };
}
