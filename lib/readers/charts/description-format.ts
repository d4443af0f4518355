import { ChartFieldName, PlacementSpec } from '../../kubernetes/pod-fields';
import { OrUnknown } from '../../util/unknown';

/** The chart description that `describe-chart` writes and users commit. A released version must stay readable. */
export const FORMAT_VERSION = 1;

/** Keys joined by dots, as in `helm --set`. A dot or a backslash inside a key is escaped with a backslash. */
export type ValuesPath = string;

export interface ChartDescription {
  readonly formatVersion: number;
  readonly chart: string;
  readonly chartVersion: string;
  readonly pods: readonly DescribedPod[];
}

/** One object that makes pods, as the chart renders it when no value places it, and the values that change it. */
export interface DescribedPod {
  readonly kind: string;
  readonly name: string;
  /** The Helm hooks that it belongs to, such as `post-install` or `test`. */
  readonly hooks?: readonly string[];
  /** It is rendered only if all of these hold. Of two entries with one kind and name, at most one is rendered. */
  readonly enabledWhen?: readonly ValueCondition[];
  /** A file holds only numbers. An add-on's props and values may make it unknown. */
  readonly replicas?: OrUnknown<number>;
  /** The labels of its pods that its own selector, or an affinity or a spread constraint of the chart, selects. */
  readonly labels?: Readonly<Record<string, string>>;
  readonly spec?: PlacementSpec;
  readonly values: PodValues;
}

/** Holds if the value at `path`, or `default` where none is set, is `equals`; with `negated`, if it is not. */
export interface ValueCondition {
  readonly path: ValuesPath;
  readonly default?: unknown;
  /** A boolean is compared with the value's truth in a Helm template. */
  readonly equals: unknown;
  readonly negated?: boolean;
}

/** Where each field is set. A field that no value reaches is left out. */
export interface PodValues extends Readonly<Partial<Record<ChartFieldName | 'replicas', FieldValue>>> {
  readonly tolerations?: TolerationsValue;
  readonly nodeSelector?: NodeSelectorValue;
  readonly affinity?: AffinityValue;
}

export interface FieldValue {
  readonly path: ValuesPath;
  /** A path that several pods share, read when `path` is not set. */
  readonly fallbackPath?: ValuesPath;
}

export interface TolerationsValue extends FieldValue {
  /** Those of `spec.tolerations` that the template adds whatever the value. A value replaces the others. */
  readonly fixed?: readonly unknown[];
}

export interface NodeSelectorValue extends FieldValue {
  /** A value replaces `spec.nodeSelector`, where most charts merge it in. */
  readonly replaces?: boolean;
  /** The value at `fallbackPath` applies beside the one at `path`, and wins a conflict. */
  readonly fallbackWins?: boolean;
}

export interface AffinityValue extends FieldValue {
  /** A value replaces all of `spec.affinity`, where Helm would merge it in key by key. */
  readonly replaces?: boolean;
}
