import { Release } from '@cdktf/provider-helm/lib/release';
import { ITerraformDependable, Precondition, TerraformProvider } from 'cdktf';
import { keepArchitectures, keepsName } from './guards';
import { NodeLaunchOptions } from './options';
import { MAX_RELEASE_NAME_LENGTH } from '../../../readers/charts/release-name';
import { POOL_RELEASE_PREFIX } from '../../../readers/terraform/manifests';
import { packageFile } from '../../../util/package-file';
import { locateChart } from '../../addons/chart-location';
import { NodePool } from '../../cluster/cluster';
import { refuse } from '../../terraform/errors';
import { escapeTemplate, yamlText } from '../../terraform/text';
import { copyOf } from '../../terraform/tokens';

const CHART = packageFile('charts/custom-resources');

const MAX_NAME_LENGTH = MAX_RELEASE_NAME_LENGTH - POOL_RELEASE_PREFIX.length;

/** When a destroy times out, Helm forgets the release, and the next destroy takes the controller from its nodes. */
const DEFAULT_TIMEOUT_SECONDS = 3600;

interface PoolRelease {
  readonly props: NodeLaunchOptions;
  /** The class, and then the NodePools. */
  readonly objects: readonly unknown[];
  readonly namespace: string;
  readonly preconditions?: Precondition[];
  /** What its nodes need from the first launch until the last is gone. */
  readonly dependsOn: readonly ITerraformDependable[];
  readonly helmProvider?: TerraformProvider;
}

export function checkReleaseName(pool: NodePool): void {
  if (pool.poolName.length > MAX_NAME_LENGTH) {
    refuse(
      pool,
      `The name "${pool.poolName}" is too long for its Helm release. Set a poolName of at most ${MAX_NAME_LENGTH} characters.`,
    );
  }
}

/** The release that sends a pool's objects. */
export function createRelease(
  pool: NodePool,
  { props, objects, namespace, preconditions = [], dependsOn, helmProvider }: PoolRelease,
): Release {
  const release: Release = new Release(pool, 'Release', {
    name: POOL_RELEASE_PREFIX + pool.poolName,
    namespace: escapeTemplate(namespace),
    chart: locateChart(pool, CHART).chart,
    values: [escapeTemplate(yamlText({ objects: copyOf(objects) }))],
    // The class keeps its finalizer until its last node is gone, so a destroy that waits for it waits for them.
    wait: true,
    timeout: props.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS,
    lifecycle: {
      // Either would replace the release. Its objects have no namespace, so it may stay in any.
      ignoreChanges: ['name', 'namespace'],
      precondition: preconditions.length > 0 ? preconditions : undefined,
      postcondition: [keepsName(pool, pool.poolName, () => release)],
    },
    dependsOn: [...dependsOn, keepArchitectures(pool, props.architectures)],
    provider: helmProvider ?? pool.cluster._helmProviderFor(pool),
  });
  return release;
}
