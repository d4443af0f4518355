import { TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { Fields } from '../../../util/validator';
import { CATALOGUE_FIELDS, catalogueChart, CatalogueEntry, CatalogueOptions } from '../../addons/catalogue/entry';
import { GivenValues } from '../../addons/catalogue/given-values';
import { ChartAddon, ChartSpec } from '../../addons/chart-addon';
import { PodIdentityOptions, PolicyStatement } from '../../addons/pod-identity-options';
import { Cluster } from '../../cluster/cluster';
import { refuse } from '../../terraform/errors';
import * as is from '../../terraform/rules';
import { EksCluster } from '../eks-cluster';
import { PodIdentity, podIdentityRule } from '../iam/pod-identity';

const IRSA_ANNOTATION = 'eks\\.amazonaws\\.com/role-arn';

/** What a chart of the catalogue that calls AWS takes. */
export interface AwsChartOptions extends CatalogueOptions {
  /**
   * The AWS provider of its role and its pod identity.
   *
   * @default - the cluster's, or in another stack the default one
   */
  readonly awsProvider?: TerraformProvider;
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

/** A chart of the catalogue that brings its own IAM role, through EKS Pod Identity. */
export abstract class AwsChartAddon extends ChartAddon {
  /** @internal */
  protected readonly _given: GivenValues;

  private readonly awsOptions: AwsChartOptions;
  private identity?: PodIdentity;

  protected constructor(scope: Construct, id: string, cluster: Cluster, options: AwsChartOptions) {
    super(scope, id, cluster, { ...options, podIdentity: undefined });
    this.awsOptions = options;
    this._given = new GivenValues(this, options);
  }

  /** Its role and association, for overrides. There is none if it does not call AWS, or uses IRSA. */
  public get podIdentity(): PodIdentity | undefined {
    return this.identity;
  }

  /**
   * Creates the identity and the release, and joins the cluster. Call it last.
   *
   * @internal
   */
  protected _installEntry(entry: AwsEntry): void {
    const options = { ...this.awsOptions, podIdentity: this.identityOptions(entry) };
    const { podIdentity, extra, ...spec } = catalogueChart(this, entry, options);
    if (podIdentity) {
      this.identity = new PodIdentity(this, 'PodIdentity', {
        ...podIdentity,
        cluster: this.cluster as EksCluster,
        namespace: podIdentity.namespace!,
        serviceAccount: podIdentity.serviceAccount!,
        awsProvider: options.awsProvider,
      });
    }
    this._install({
      ...spec,
      association: this.identity?.association,
      extra: (phase) => {
        const own = entry.extra?.(phase);
        return { ...own, findings: [...(extra!(phase).findings ?? []), ...(own?.findings ?? [])] };
      },
    });
  }

  /** The entry's permissions and the user's, unless the user has a role. */
  private identityOptions({ serviceAccount, statements }: AwsEntry): PodIdentityOptions | undefined {
    const { podIdentity: own, awsProvider } = this.awsOptions;
    const usesIrsa = this._given.isSet(`${serviceAccount.path}.annotations.${IRSA_ANNOTATION}`);
    if ((own || awsProvider) && !(this.cluster instanceof EksCluster)) {
      const prop = own ? 'podIdentity' : 'awsProvider';
      refuse(this, `${prop} needs an EKS cluster, and ${this.cluster.node.path} is none. Remove it.`);
    }
    if (own && usesIrsa) {
      refuse(this, 'podIdentity is set, and values annotate the service account with a role for IRSA. Keep one.');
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
