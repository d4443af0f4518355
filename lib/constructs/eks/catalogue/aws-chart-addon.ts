import { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { withRemarks } from '../../../model/remarks';
import { withValueAt } from '../../../readers/charts/values/values-path';
import { Fields } from '../../../util/validator';
import { CATALOGUE_FIELDS, catalogueChart, CatalogueEntry, CatalogueOptions } from '../../addons/catalogue/entry';
import { GivenValues } from '../../addons/catalogue/given-values';
import { ChartAddon, ChartSpec } from '../../addons/chart-addon';
import { PodIdentityOptions, PolicyStatement } from '../../addons/pod-identity-options';
import { Cluster } from '../../cluster/cluster';
import { refuse } from '../../terraform/errors';
import * as is from '../../terraform/rules';
import { EksCluster } from '../eks-cluster';
import { irsaRoleFor } from '../iam/irsa';
import { PodIdentity, podIdentityRule } from '../iam/pod-identity';

const IRSA_ANNOTATION = 'eks\\.amazonaws\\.com/role-arn';

/** The options of a chart of the catalogue that calls AWS. */
export interface AwsChartOptions extends CatalogueOptions {
  /**
   * The AWS provider of its role and its pod identity.
   *
   * @default - the cluster's, or in another stack the default one
   */
  readonly awsProvider?: TerraformProvider;

  /**
   * Whether its pods get their role by IRSA, in place of EKS Pod Identity, which Fargate lacks. `podIdentity` still says
   * what the role may do. The cluster needs an OIDC provider.
   *
   * @default false
   */
  readonly irsa?: boolean;
}

/** Props of a chart of the catalogue that runs only on EKS. */
export interface EksChartProps extends AwsChartOptions {
  /** The cluster to install it in. */
  readonly cluster: EksCluster;
}

export const AWS_CHART_FIELDS: Fields<AwsChartOptions> = {
  ...CATALOGUE_FIELDS,
  podIdentity: podIdentityRule,
  awsProvider: is.provider('aws'),
  irsa: is.boolean,
};

export const EKS_CHART_FIELDS: Fields<EksChartProps> = {
  ...AWS_CHART_FIELDS,
  cluster: is.required(is.instanceOf(EksCluster)),
};

/** An entry whose controller may call AWS. */
export interface AwsEntry extends CatalogueEntry, Pick<ChartSpec, 'extra' | 'lateValues' | 'leavesTaints'> {
  readonly serviceAccount: NonNullable<CatalogueEntry['serviceAccount']>;
  /** What the controller needs. Undefined if it makes no calls, or gets its role in another way. */
  readonly statements?: readonly PolicyStatement[];
}

/**
 * A chart of the catalogue that brings its own IAM role, through EKS Pod Identity or IRSA.
 *
 * @example
 * const controller: AwsChartAddon = new AwsLoadBalancerController(stack, 'LoadBalancers', {
 *   cluster,
 *   podIdentity: { roleArn: 'arn:aws:iam::111122223333:role/LoadBalancers' },
 * });
 */
export abstract class AwsChartAddon extends ChartAddon {
  /** @internal */
  protected readonly _given: GivenValues;

  private readonly awsOptions: AwsChartOptions;
  private identity?: PodIdentity;
  private webIdentityRole?: IamRole;

  protected constructor(scope: Construct, id: string, cluster: Cluster, options: AwsChartOptions) {
    super(scope, id, cluster, { ...options, podIdentity: undefined });
    this.awsOptions = options;
    this._given = new GivenValues(this, options);
  }

  /** Its role and association, for overrides. There is none if it does not call AWS, or uses IRSA. */
  public get podIdentity(): PodIdentity | undefined {
    return this.identity;
  }

  /** The role that it created for `irsa`, for overrides. */
  public get irsaRole(): IamRole | undefined {
    return this.webIdentityRole;
  }

  /**
   * Creates the identity and the release, and joins the cluster. Call it last.
   *
   * @internal
   */
  protected _installEntry(entry: AwsEntry): void {
    const options = { ...this.awsOptions, podIdentity: this.identityOptions(entry) };
    const { podIdentity, extra, ...spec } = catalogueChart(this, entry, options);
    const identity = podIdentity && {
      ...podIdentity,
      cluster: this.cluster as EksCluster,
      namespace: podIdentity.namespace!,
      serviceAccount: podIdentity.serviceAccount!,
      awsProvider: options.awsProvider,
    };
    if (options.irsa && !identity) {
      refuse(this, 'irsa has no effect, since it is given no role. Give it one with podIdentity, or remove irsa.');
    }
    const role = identity && options.irsa ? irsaRoleFor(this, identity) : undefined;
    const roleArn = options.irsa ? (role?.arn ?? identity!.roleArn) : undefined;
    this.webIdentityRole = role?.resource;
    this.identity = identity && !options.irsa ? new PodIdentity(this, 'PodIdentity', identity) : undefined;
    this._install({
      ...spec,
      defaults: roleArn ? withValueAt(spec.defaults, annotationPath(entry), roleArn) : spec.defaults,
      policies: role?.policies,
      association: this.identity?.association,
      extra: (...asked) => {
        const { findings, ...own } = entry.extra?.(...asked) ?? {};
        return withRemarks({ ...extra!(...asked), ...own }, { findings });
      },
    });
  }

  /** The entry's permissions and the user's, unless the user has a role. */
  private identityOptions(entry: AwsEntry): PodIdentityOptions | undefined {
    const { serviceAccount, statements } = entry;
    const { podIdentity: own, awsProvider, irsa } = this.awsOptions;
    const usesIrsa = this._given.isSet(annotationPath(entry));
    if ((own || awsProvider || irsa) && !(this.cluster instanceof EksCluster)) {
      const prop = own ? 'podIdentity' : irsa ? 'irsa' : 'awsProvider';
      refuse(this, `${prop} needs an EKS cluster, and ${this.cluster.node.path} is none. Remove it.`);
    }
    if ((own || irsa) && usesIrsa) {
      const prop = own ? 'podIdentity' : 'irsa';
      refuse(this, `${prop} is set, and values annotate the service account with a role for IRSA. Keep one.`);
    }
    if (own?.serviceAccount !== undefined || own?.namespace !== undefined) {
      refuse(
        this,
        "podIdentity names a service account or a namespace, but it follows the chart's. " +
          `Set the value ${serviceAccount.path}.name, or the prop namespace.`,
      );
    }
    if (!statements || usesIrsa || own?.roleArn !== undefined) {
      return own;
    }
    return { ...own, statements: [...statements, ...(own?.statements ?? [])] };
  }
}

function annotationPath({ serviceAccount }: AwsEntry): string {
  return `${serviceAccount.path}.annotations.${IRSA_ANNOTATION}`;
}
