import { TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { chartIdentityOf, descriptionFindings, descriptionOf } from './described-chart';
import { Architecture } from '../../kubernetes/architecture';
import { Severity, StatedFinding } from '../../model/finding';
import { unverifiable, withRemarks } from '../../model/remarks';
import { WorkloadFacts } from '../../model/workload';
import { ChartDescription } from '../../readers/charts/description/description-format';
import { ReleasePods } from '../../readers/charts/release-pods';
import { valuesOf } from '../../readers/terraform/helm-release';
import { factsOfInstances, namespaceOf, postRenderFindings } from '../../readers/terraform/installs';
import { Arguments, textAt } from '../../readers/terraform/language/arguments';
import { masked } from '../../readers/terraform/language/symbols';
import { HELM_RELEASE } from '../../readers/terraform/resource-types';
import { isOn } from '../../readers/terraform/waits';
import { withRemovals } from '../../readers/workload-facts';
import { UNKNOWN } from '../../util/unknown';
import { Fields } from '../../util/validator';
import { Cluster } from '../cluster/cluster';
import * as rules from '../cluster/scheduling-rules';
import { Workload } from '../cluster/workload';
import { refuse } from '../terraform/errors';
import { checkProps } from '../terraform/props';
import * as is from '../terraform/rules';
import { copyOf } from '../terraform/tokens';

/** Props of `ExistingRelease`. */
export interface ExistingReleaseProps {
  /** The cluster that the release is installed in. */
  readonly cluster: Cluster;

  /** Your own `helm_release` resource. */
  readonly release: TerraformResource;

  /** The file that `describe-chart` wrote for its chart. A relative path starts at the working directory. */
  readonly descriptionFile: string;

  /**
   * The architectures that the images of all its pods are built for.
   *
   * @default - architecture is checked only against the cluster's image lock
   */
  readonly architectures?: Architecture[];
}

const FIELDS: Fields<ExistingReleaseProps> = {
  cluster: is.required(is.instanceOf(Cluster)),
  release: is.required(
    is.such(
      `a ${HELM_RELEASE} resource`,
      (value) => TerraformResource.isTerraformResource(value) && value.terraformResourceType === HELM_RELEASE,
    ),
  ),
  descriptionFile: is.required(is.resolved(is.string)),
  architectures: rules.architectures,
};

/**
 * A Helm release that you define yourself, checked as it is written. It creates nothing and changes nothing.
 *
 * @example
 * import { TerraformResource } from 'cdktf';
 * declare const helmRelease: TerraformResource;
 *
 * new ExistingRelease(stack, 'MetricsServer', {
 *   cluster,
 *   release: helmRelease,
 *   descriptionFile: 'charts/metrics-server.json',
 *   architectures: [Architecture.ARM64, Architecture.AMD64],
 * });
 */
export class ExistingRelease extends Workload {
  constructor(scope: Construct, id: string, props: ExistingReleaseProps) {
    props = checkProps([ExistingRelease, new.target], scope, id, props, FIELDS);
    super(scope, id, props.cluster);
    const { cluster, release } = props;
    if (cluster._registry.accountsFor(release)) {
      refuse(this, `release is ${release.node.path}, which the cluster checks already. Remove this construct.`);
    }
    const description = descriptionOf(this, props.descriptionFile);
    const given = copyOf({ architectures: props.architectures, descriptionFile: props.descriptionFile });
    this._register({
      describes: release,
      read: (_phase, pools, configuration) => {
        const resource = configuration.resourceOf(configuration.blockOf(release));
        const facts = factsOfInstances(resource, (args) => read(args, description, given));
        return withRemovals(facts, pools);
      },
    });
  }
}

function read(
  args: Arguments,
  description: ChartDescription,
  { architectures, descriptionFile }: Pick<ExistingReleaseProps, 'architectures' | 'descriptionFile'>,
): WorkloadFacts {
  const values = valuesOf(args);
  const [releaseName, chart = UNKNOWN, repository] = ['name', 'chart', 'repository'].map((key) =>
    masked(textAt(args, key)),
  );
  const [namespace, origin] = [namespaceOf(args, values), { chart, repository, descriptionFile }];
  const release = new ReleasePods({
    pods: description.pods,
    description,
    values,
    releaseName,
    namespace,
    architectures,
    origin,
  });
  const findings = [...chartFindings(args, description), ...postRenderFindings(args)];
  return withRemarks(release.facts(isOn(args, 'wait')), { findings });
}

function chartFindings(args: Arguments, description: ChartDescription): StatedFinding[] {
  const identity = chartIdentityOf(args);
  const mismatches = descriptionFindings(description, identity, Severity.ERROR);
  const { chart, chartVersion } = description;
  const isFloating = mismatches.length === 0 && identity.version === undefined && !identity.isPinned;
  const headline = `Its pods are described for ${chart} ${chartVersion}, and the release names no exact version, so it may install a later one.`;
  return isFloating ? [unverifiable(headline, `set the release's version to ${chartVersion}.`)] : mismatches;
}
