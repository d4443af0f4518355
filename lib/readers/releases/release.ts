import { ManifestError } from '../../kubernetes/yaml/document';
import { Subject } from '../../model/finding';
import { ChartReference } from '../charts/chart-identity';
import { KubernetesObject } from '../manifests/objects';

/** One installation of a chart, whichever tool makes it. Any text but the subject's may hold symbols. */
export interface ChartRelease {
  /** What declares it, such as a HelmRelease, with its `file:line`. */
  readonly subject: Subject & { readonly origin: string };
  /** The chart's name, and its version or range, as far as they are known. */
  readonly chart?: string;
  readonly version?: string;
  /** The chart's folder or archive, if the checkout has it. */
  readonly localFolder?: string;
  /** The folders of the charts that it depends on by `file://`, at any depth. They are rendered as parts of it. */
  readonly localDependencies?: readonly string[];
  /** Its chart has no templates but for other charts to use. */
  readonly isLibrary?: boolean;
  /** Nothing deploys it, so it has its default values. */
  readonly isBare?: boolean;
  /** Where Helm can pull the chart from. */
  readonly remote?: RemoteChart;
  /** Why it has neither a folder nor a repository. */
  readonly notFound?: Reason;
  readonly releaseName: string;
  readonly namespace: string;
  /** That of the objects that name none, where it is not the one that the chart is given. */
  readonly defaultNamespace?: string;
  /** Those that can be seen. They may hold symbols and `UNKNOWN`. */
  readonly values: unknown;
  /** Its chart's hooks are never run. */
  readonly skipsHooks?: boolean;
  readonly kubeVersion?: string;
  readonly apiVersions?: readonly string[];
  /** Why its pods may not be what its chart makes of those values. */
  readonly unknowns: readonly Reason[];
  /** Kustomize would fetch a file of its values. */
  readonly hasRemoteValues?: boolean;
  /** Why its tool would refuse it, starting with `file:line`. Then nothing else is known of it. */
  readonly damage?: string;
}

export interface RemoteChart extends ChartReference {
  /** Its registry has no TLS. */
  readonly isPlainHttp?: boolean;
}

/** Why the check cannot see or know something. Both texts are clauses, with neither a capital nor a full stop. */
export interface Reason {
  readonly problem: string;
  readonly fix: string;
}

/** What a reader makes of a declaration, less what `declared` adds. */
export type Installation = Omit<ChartRelease, 'subject'>;

export function subjectOf({ kind, name, namespace, placeOf }: KubernetesObject): ChartRelease['subject'] {
  return { kind, name, namespace, origin: placeOf() };
}

/** The release that `read` gives, or a damaged one if it throws `ManifestError`. */
export function declared(subject: ChartRelease['subject'], read: () => Installation | undefined): ChartRelease[] {
  try {
    const installation = read();
    if (installation && subject.name === '') {
      throw new ManifestError(subject.origin, 'metadata.name is missing. Give it a name.');
    }
    return installation ? [{ ...installation, subject }] : [];
  } catch (error) {
    if (!(error instanceof ManifestError)) {
      throw error;
    }
    const { name: releaseName, namespace = 'default' } = subject;
    return [{ subject, releaseName, namespace, values: {}, unknowns: [], damage: error.message }];
  }
}
