import { DescribedImages } from './image-format';
import { ChartFieldName, PlacementSpec } from '../../../kubernetes/pod-fields';
import { OrUnknown } from '../../../util/unknown';

/** The chart description that `describe-chart` writes and users commit. A released version must stay readable. */
export const FORMAT_VERSION = 2;

/** The kind of the pods that no render shows, and whose tolerations a value hands to their operator. */
export const OPERATOR_PODS = 'OperatorPods';

/** Keys joined by dots, as in `helm --set`. A dot or a backslash inside a key is escaped with a backslash. */
export type ValuesPath = string;

export interface ChartDescription {
  readonly formatVersion: number;
  readonly chart: string;
  readonly chartVersion: string;
  /** The release that it was rendered for. Version 1 does not say. */
  readonly releaseName?: string;
  /** The flags `--namespace`, `--kube-version` and `--api-versions`, each if it was given. */
  readonly namespace?: string;
  readonly kubeVersion?: string;
  readonly apiVersions?: readonly string[];
  readonly pods: readonly DescribedPod[];
  /** Version 1 has none. */
  readonly objects?: readonly DescribedObject[];
  /** Of several for one label, the last whose value is set wins. */
  readonly labelValues?: readonly LabelValue[];
  readonly unplaced?: readonly Unplaced[];
  /** The objects, by kind and name, whose conditions disagree with the render of the described values. */
  readonly unproved?: readonly string[];
  /** What it was made with. Version 1 does not say. */
  readonly shapingValues?: readonly ShapedField[];
}

/** The values that reach one field of some objects in a way that the description does not follow. */
export interface ShapedField {
  /** Such as `replicas`, or `existence` for whether the objects are rendered at all. */
  readonly field: string;
  /** Each by its kind and name; one that no render showed, by its kind and template. */
  readonly of: readonly string[];
  readonly values: readonly ShapingValue[];
}

/** What templates read of a value. `manifest` is what the check reads of a part of a manifest. */
export type Reading = 'truth' | 'type' | 'keys' | 'manifest' | 'whole';

/** A value as it was when the chart was described. Only as much of it is held as the templates read. */
export interface ShapingValue {
  /** A `*` stands for each member of a map or a list. */
  readonly path: ValuesPath;
  /** The members that the first `*` does not stand for. */
  readonly except?: readonly string[];
  /** Absent if they read only its truth, and compare it. */
  readonly reads?: readonly Reading[];
  readonly comparedWith?: ReadonlyArray<string | number | boolean>;
  readonly default?: unknown;
  /** Absent if it was the default, and null if that was removed. */
  readonly given?: unknown;
  /** It matters only if all of these hold. */
  readonly when?: readonly ValueCondition[];
}

/** Pods that an operator makes, and that cannot be placed: those of a custom resource, or those of the value at `path`. */
export interface Unplaced {
  readonly kind?: string;
  readonly name?: string;
  readonly path?: ValuesPath;
  readonly enabledWhen?: readonly ValueCondition[];
}

/** A value, such as `nameOverride`, that changes a label in the chart's pods and in its selectors. */
export interface LabelValue {
  readonly path: ValuesPath;
  readonly label: string;
  /** What the label is in the description. */
  readonly from: string;
  /** What it becomes, with `*` for the value. Absent if that is not known. */
  readonly to?: string;
}

/** An object that makes no pods and affects them, such as a PodDisruptionBudget. */
export interface DescribedObject extends Details {
  readonly apiVersion: string;
  readonly kind: string;
  readonly name: string;
}

/**
 * The fields of an object that the check reads, in Kubernetes' spelling. A list of named things, such as `containers`,
 * is a map by name, so that a path can lead into it.
 */
export type DetailFields = Readonly<Record<string, unknown>>;

/** Some fields as the chart renders them, and what values do to them. */
export interface Details {
  /** Absent if the object is not rendered until a change says so. */
  readonly fields?: DetailFields;
  /** They are applied in this order. */
  readonly changes?: readonly Change[];
}

/** One thing that values do. It has `becomes`, or `patch`, or `field` and `path`. */
export interface Change extends Partial<Pick<FieldValue, 'path' | 'fallbackPath'>> {
  /** All must hold. Null removes a default here, as in Helm, and `equals: null` holds for null and for empty text. */
  readonly when?: readonly ValueCondition[];
  /** The whole object, or null if it is not rendered. A pod is then checked without details. */
  readonly becomes?: DetailFields | null;
  /** It is merged into the fields, and null removes one. */
  readonly patch?: DetailFields;
  /** The field that takes the value at `path`, written as a path itself. */
  readonly field?: string;
  /** The value replaces the field, where Helm would merge it in. */
  readonly replaces?: boolean;
  /** The template works the field out from the value, so the field is unknown once the value is set. */
  readonly derived?: boolean;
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
  /** All its labels, and its requests, ports, claims, priority class and update strategy. Version 1 has none. */
  readonly details?: Details;
  /** Version 1 has none. */
  readonly images?: DescribedImages;
}

/** Holds if the value at `path`, or `default` where none is set, is `equals`; with `negated`, if it is not. */
export interface ValueCondition {
  readonly path: ValuesPath;
  readonly default?: unknown;
  /** A boolean is compared with the value's truth in a Helm template. */
  readonly equals: unknown;
  /** Other words that count as `equals`. */
  readonly or?: readonly unknown[];
  readonly negated?: boolean;
  /** It also holds if one of these is true, as a subchart's condition overrules its tags. */
  readonly overruledBy?: readonly ValuesPath[];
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
  /** Another name for `path`. The chart merges its value over that one. */
  readonly aliasPath?: ValuesPath;
  /** The chart takes the value as YAML text, besides a list or a map or in their place. */
  readonly text?: 'also' | 'only';
}

export interface TolerationsValue extends FieldValue {
  /** Those of `spec.tolerations` that the template adds whatever the value. A value replaces the others. */
  readonly fixed?: readonly unknown[];
  /** For EKS's add-ons, and in no file: a list in the values stands as it is, even an empty one. */
  readonly stands?: boolean;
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
