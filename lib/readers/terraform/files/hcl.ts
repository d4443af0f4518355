/** Guesses what a configuration that cannot be read would make, from the types of its resources and its modules' sources. */
import { OTHER_NODES } from './found';
import { belongingOf } from '../belonging';
import { AUTO_SCALING_GROUP } from '../resource-types';

const NODE_RESOURCE = /^(aws_eks_(cluster|node_group|fargate_profile)|oci_containerengine_(virtual_)?node_pool)$/;

/** The modules of EKS, OKE, GKE, AKS and of the common installers, and any that is named for nodes. */
const NODE_MODULE =
  /node[-_]?(group|pool)|fargate|kubernetes-engine|(?<![a-z])(eks|oke|gke|aks|talos|kube-hetzner|k3s|rke2?)(?![a-z])/i;
/** Those among them that make only roles, queues or add-ons. */
const HELPER_MODULE = /pod-identity|irsa|iam|addons?\b|aws-auth|modules\/karpenter|workload-identity|modules\/auth/i;
const POD_MODULE = /addons?\b|helm|flux|argo-?cd/i;
const POD_RESOURCE = /^(helm_release|(aws_eks|oci_containerengine)_addon|flux_bootstrap_git|kustomization_resource)$/;
const POD_OBJECT = /^kube(ctl|rnetes)_(manifest|(cron_)?job|daemon_?set|deployment|pod|stateful_set)(_v\d\w*)?$/;
const STORAGE_OBJECT = /^kubernetes_(storage_class|persistent_volume(_claim)?|csi_driver)(_v\d\w*)?$/;

export function moduleMakesNodes(source: string): boolean {
  return NODE_MODULE.test(source) && !HELPER_MODULE.test(source);
}

export function moduleInstallsPods(source: string): boolean {
  return POD_MODULE.test(source);
}

/** Whether the text of a .tf file appears to make nodes. */
export function declaresNodes(hclText: string): boolean {
  const code = codeOf(hclText);
  const makesNodes = (type: string): boolean =>
    NODE_RESOURCE.test(type) ||
    OTHER_NODES.test(type) ||
    (type === AUTO_SCALING_GROUP && code.includes('kubernetes.io/cluster/')) ||
    (belongingOf(type) === 'provider' && /karpenter\.sh\/v1|node-?pool/i.test(code) && type.endsWith('_manifest'));
  return (
    typesIn(code).some(makesNodes) ||
    sourcesIn(code).some(moduleMakesNodes) ||
    /^[ \t]*(eks_managed_node_groups|self_managed_node_groups|fargate_profiles|worker_pools|node_pools)\s*=/m.test(code)
  );
}

/** Whether it appears to install pods. */
export function declaresPods(hclText: string): boolean {
  const code = codeOf(hclText);
  return (
    typesIn(code).some((type) => POD_RESOURCE.test(type) || POD_OBJECT.test(type)) ||
    sourcesIn(code).some(moduleInstallsPods) ||
    /^[ \t]*(cluster_|eks_)?addons\s*=/m.test(code)
  );
}

/** Whether it appears to make what the volumes of pods need. */
export function declaresStorage(hclText: string): boolean {
  return typesIn(codeOf(hclText)).some((type) => STORAGE_OBJECT.test(type));
}

/** Less the comments that start a line. Others may be part of a text. */
function codeOf(text: string): string {
  return text.replace(/^[ \t]*(\/\*.*?(\*\/|(?![^]))|(#|\/\/)[^\n\r]*)/gms, '');
}

function typesIn(code: string): string[] {
  return [...code.matchAll(/^[ \t\uFEFF]*resource[ \t]+"?([\w-]+)/gm)].map(([, type]) => type);
}

/** Those of its modules. That of a provider has just one slash. */
function sourcesIn(code: string): string[] {
  const sources = [...code.matchAll(/(?:^|\{)[ \t]*source[ \t]*=[ \t]*"([^"\n]*)"/gm)].map(([, source]) => source);
  return sources.filter((source) => !/^\w[\w-]*\/[\w-]+$/.test(source));
}
