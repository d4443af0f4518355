/** What a cluster needs if its nodes have no way to the internet. No input proves that they have none, so these are notes. */
import { ENDPOINT_USERS, EndpointUser, INTERNET_USERS } from './callers';
import { ClusterNetwork, vpcConfigOf } from './network';
import { canonicalImage, imageProblem } from '../../../kubernetes/image';
import { ClusterModel } from '../../../model/cluster';
import { mustRun, podText } from '../../../model/workload';
import { groupBy, sortedBy, unique } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';
import { count, listText } from '../../../util/wording';
import { ReleaseError } from '../../charts/release-details';
import { isEnabled } from '../../charts/values/conditions';
import { configurationOf } from '../../terraform/installs';
import { Arguments, blocksAt, textAt, textsAt } from '../../terraform/language/arguments';
import { textOf } from '../../terraform/language/functions';
import { areSame, isSymbolic } from '../../terraform/language/symbols';
import { Declared } from '../../terraform/resource';
import { EKS_ADDON, FARGATE_PROFILE, HELM_RELEASE, POD_IDENTITY_ASSOCIATION } from '../../terraform/resource-types';

type Need = Pick<EndpointUser, 'part' | 'services'>;

/** A pod, a chart, an add-on or a pool's scaler. */
interface Component {
  readonly name: string;
  /** Masked. Absent where they are not seen. */
  readonly values?: unknown;
}

const WITHOUT_INTERNET = 'If its nodes have no way to the internet,';
const PRIVATE_ECR = /^\d{12}\.dkr[.-]ecr/;

export function vpcEndpointNotes(network: ClusterNetwork, model: ClusterModel): string[] {
  const members = network.members();
  const components = componentsOf(members, model);
  const isPresent = ({ pattern, when }: Omit<EndpointUser, keyof Need>): boolean => {
    const all = components.filter(({ name }) => pattern.test(name));
    const seen = all.filter(({ values }) => values !== undefined);
    const holds = ({ values }: Component): boolean => when!.some((each) => isEnabled({ enabledWhen: [each] }, values));
    return when && seen.length > 0 ? seen.some(holds) : all.length > 0;
  };
  const needs = [...basicNeeds(members, network, model), ...ENDPOINT_USERS.filter(isPresent)];
  const uses = needs.flatMap(({ part, services }) => services.map((service) => ({ part, service })));
  const byService = sortedBy(
    groupBy(uses, ({ service }) => service),
    ([service]) => service,
  );
  const listed = byService.map(([service, all]) => `${service} for ${unique(all.map(({ part }) => part)).join(', ')}`);
  const advice = INTERNET_USERS.filter(isPresent).map((each) => each.advice);
  return [
    `${WITHOUT_INTERNET} its VPC needs endpoints for these services, and for those that your own pods call: ${listed.join('; ')}.`,
    ...declaredEndpointNotes(
      byService.map(([service]) => service),
      network,
    ),
    ...(advice.length > 0
      ? [
          `${WITHOUT_INTERNET} these calls fail, since they need more than an endpoint of the region: ${advice.join('; ')}.`,
        ]
      : []),
    ...registryNotes(model),
  ];
}

function componentsOf(members: readonly Declared[], { pools, workloads }: ClusterModel): Component[] {
  const installs = members.filter(({ type }) => type === HELM_RELEASE || type === EKS_ADDON);
  return [
    ...installs.map((each) => ({
      name: textOf(each.args.chart ?? each.args.addon_name)
        .split('/')
        .pop()!,
      values: valuesOf(each),
    })),
    ...workloads.flatMap(({ pods }) => pods.filter(mustRun).map(({ name }) => ({ name }))),
    ...pools.flatMap(({ scaler, assumesScaler }) => (scaler && assumesScaler ? { name: scaler } : [])),
  ];
}

/** Values that cannot be read have a finding of their own. */
function valuesOf({ type, args }: Declared): unknown {
  try {
    return configurationOf(type, args) ?? {};
  } catch (error) {
    if (!(error instanceof ReleaseError)) {
      throw error;
    }
    return undefined;
  }
}

/** Those of nodes and of identities. */
function basicNeeds(members: readonly Declared[], { allOf }: ClusterNetwork, { pools }: ClusterModel): Need[] {
  const hasFargate = members.some(({ type }) => type === FARGATE_PROFILE);
  const hasPodIdentity = members.some(
    ({ type, args }) =>
      type === POD_IDENTITY_ASSOCIATION ||
      (type === EKS_ADDON && blocksAt(args, 'pod_identity_association').length > 0),
  );
  const hasIrsa =
    members.some(({ args }) => args.service_account_role_arn || JSON.stringify(args).includes('/role-arn')) ||
    allOf('aws_iam_openid_connect_provider').some(
      ({ args: { url } }) => isSymbolic(url) || /oidc[.-]eks/.test(`${url}`),
    );
  const needs: Array<[boolean, Need]> = [
    [true, { part: 'pulling images', services: ['ecr.api', 'ecr.dkr', 's3'] }],
    [pools.length > 0 || !hasFargate, { part: 'the nodes', services: ['ec2'] }],
    [hasFargate, { part: 'Fargate', services: ['sts'] }],
    [hasPodIdentity, { part: 'pod identity', services: ['eks-auth'] }],
    [hasIrsa, { part: 'IRSA', services: ['sts'] }],
  ];
  return needs.flatMap(([applies, need]) => (applies ? need : []));
}

function declaredEndpointNotes(needed: readonly string[], network: ClusterNetwork): string[] {
  const [subnet] = textsAt(vpcConfigOf(network), 'subnet_ids') ?? [];
  const vpc = textOf(network.referredTo(subnet, 'aws_subnet')?.vpc_id ?? vpcConfigOf(network).vpc_id);
  const declared = network
    .allOf('aws_vpc_endpoint')
    .filter(({ args }) => areSame(textOf(args.vpc_id), vpc) !== false)
    .map(({ args }) => ({ args, service: serviceOf(args, network) }));
  if (declared.length === 0) {
    return [];
  }
  const of = (service: string): Arguments[] =>
    declared.filter((each) => each.service === service).map(({ args }) => args);
  const hasNoName = (args: Arguments): boolean =>
    args.vpc_endpoint_type === 'Interface' && (textAt(args, 'private_dns_enabled') ?? 'false') === 'false';
  const missing = needed.filter((service) => of(service).length === 0);
  const nameless = needed.filter((service) => of(service).length > 0 && of(service).every(hasNoName));
  const sentences = [
    missing.length === 0
      ? 'Each of the VPC endpoints that it needs is declared.'
      : `Of the VPC endpoints that it needs, these are ${of(UNKNOWN).length > 0 ? 'not known to be' : 'not'} declared: ${missing.join(', ')}.`,
    missing.length > 0 &&
      of(UNKNOWN).length > 0 &&
      `The service of ${count(of(UNKNOWN).length, 'declared endpoint')} is known only at apply.`,
    nameless.length > 0 &&
      `These have no \`private_dns_enabled\`, so only a private zone of your own leads to them: ${nameless.join(', ')}.`,
  ];
  return [sentences.filter(Boolean).join(' ')];
}

function serviceOf({ service_name: name }: Arguments, { referredTo }: ClusterNetwork): string {
  const lookUp = referredTo(name, 'data.aws_vpc_endpoint_service');
  const whole = textOf(lookUp?.service_name ?? name);
  const service = textOf(lookUp?.service ?? whole.replace(/^(cn\.)?com\.amazonaws\.[^.]+\./, ''));
  return isSymbolic(service) ? UNKNOWN : service;
}

/** EKS's own add-ons come from ECR, and name no image here. */
function registryNotes({ workloads }: ClusterModel): string[] {
  const pulls = workloads
    .flatMap(({ pods }) => pods.filter(mustRun))
    .flatMap((pod) => (pod.images ?? []).map((image) => ({ pod, image })))
    .filter(({ image }) => !image.includes(UNKNOWN) && !imageProblem(image))
    .map(({ pod, image }) => ({ pod, registry: canonicalImage(image).split('/')[0] }))
    .filter(({ registry }) => !PRIVATE_ECR.test(registry));
  const listed = sortedBy(
    groupBy(pulls, ({ registry }) => registry),
    ([registry]) => registry,
  ).map(([registry, all]) => `${registry} (${listText(unique(all.map(({ pod }) => podText(pod))))})`);
  const note = `${WITHOUT_INTERNET} no endpoint serves these registries, so copy the images to ECR unless the VPC reaches them: ${listText(listed)}.`;
  return listed.length > 0 ? [note] : [];
}
