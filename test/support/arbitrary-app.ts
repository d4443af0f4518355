import { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { TerraformLocal, TerraformStack } from 'cdktf';
import {
  Addon,
  ArchAwareNodePool,
  BootstrappableEksCluster,
  CertManager,
  Karpenter,
  KarpenterNodePool,
  NodePool,
} from 'cdktf-schedulable';
import fc from 'fast-check';
import { AMD64, ARM64, BOTH, NOT_READY, shorthandsFor, taint } from './clusters';
import { newApp, newStack, synthApp } from './synth';

export const STACKS = ['main', 'left', 'right'];

const part = fc.record({
  kind: fc.constantFrom('pool', 'pool', 'launched', 'addon', 'addon', 'daemon', 'remover', 'webhook', 'cni'),
  stack: fc.constantFrom('main', 'main', ...STACKS),
  architectures: fc.constantFrom(BOTH, BOTH, BOTH, [AMD64], [ARM64]),
  taints: fc.constantFrom<string[]>([], [], ['db=true'], ['batch=true:NoExecute']),
  startupTaints: fc.constantFrom<string[]>([], ['agent']),
  /** Picks among the earlier parts, if it is set. */
  pool: fc.option(fc.nat(), { nil: undefined, freq: 2 }),
  after: fc.option(fc.nat(), { nil: undefined, freq: 3 }),
  /** Picks among all parts, so references may go both ways. */
  refersTo: fc.option(fc.nat(), { nil: undefined, freq: 2 }),
  through: fc.constantFrom('attribute', 'local', 'resource'),
});
export const plans = fc.record({
  bootstrapMode: fc.boolean(),
  karpenterStack: fc.constantFrom(...STACKS),
  parts: fc.array(part, { minLength: 2, maxLength: 7 }),
});
export type Plan = typeof plans extends fc.Arbitrary<infer T> ? T : never;

/** Declares the parts in the given order, but for those that another one names, which must exist first. */
export function declare(
  { bootstrapMode, karpenterStack, parts }: Plan,
  order = [...parts.keys()],
  stackOrder = STACKS,
) {
  const app = newApp();
  const stacks: Record<string, TerraformStack> = Object.fromEntries(stackOrder.map((id) => [id, newStack(app, id)]));
  Object.values(stacks).forEach((stack) => new AwsProvider(stack, 'aws', { region: 'eu-west-1' }));
  const cluster = new BootstrappableEksCluster(stacks.main, 'Cluster', {
    clusterName: 'prod',
    kubernetesVersion: '1.35',
    subnetIds: ['subnet-a', 'subnet-b'],
    bootstrapMode,
    vpcCni: !parts.some(({ kind }) => kind === 'cni'),
  });
  new CertManager(stacks.main, 'CertManager', { cluster });
  new ArchAwareNodePool(stacks.main, 'Intel', { cluster, instanceTypes: ['m7i.large'] });

  const isRemoved = parts.some(({ kind }) => kind === 'remover');
  let karpenter: Karpenter | undefined;
  const made = new Map<number, NodePool | Addon>();
  const earlier = (index: number, pick: number | undefined, wantsPool: boolean): any => {
    const candidates = [...parts.keys()].filter(
      (i) => i < index && ['pool', 'launched'].includes(parts[i].kind) === wantsPool,
    );
    return pick === undefined || candidates.length === 0 ? undefined : make(candidates[pick % candidates.length]);
  };
  const create = (index: number): NodePool | Addon => {
    const { kind, architectures, ...each } = parts[index];
    const [id, stack, name] = [`Part${index}`, stacks[each.stack], `part${index}`];
    const ofPool = { taints: each.taints.map(taint), startupTaints: isRemoved ? each.startupTaints.map(taint) : [] };
    if (kind === 'pool') {
      const instanceTypes = [architectures[0] === AMD64 ? 'm7i.large' : 'm7g.large'];
      return new ArchAwareNodePool(stack, id, { cluster, instanceTypes, ...ofPool });
    }
    if (kind === 'launched') {
      karpenter ??= new Karpenter(stacks[karpenterStack], 'Karpenter', { cluster });
      return new KarpenterNodePool(karpenterStack === 'main' ? stack : stacks[karpenterStack], id, {
        karpenter,
        architectures,
        ...ofPool,
      });
    }
    const key = { remover: 'agent', cni: NOT_READY }[kind as string];
    const everyNode = kind === 'daemon' || key !== undefined;
    return shorthandsFor(cluster, stack).addon(id, [{ everyNode, hostNetwork: kind === 'cni' }], {
      architectures: everyNode ? BOTH : architectures,
      pool: everyNode ? undefined : earlier(index, each.pool, true),
      after: [earlier(index, each.after, false)].filter(Boolean),
      removesTaints: key ? [{ key, nodePod: name }] : [],
      blocksOtherInstalls: kind === 'webhook',
    });
  };
  const make = (index: number): NodePool | Addon => made.get(index) ?? made.set(index, create(index)).get(index)!;
  order.forEach(make);
  parts.forEach(({ refersTo, through }, index) => {
    const other = refersTo === undefined ? index : refersTo % parts.length;
    if (other !== index) {
      const [from, to] = [index, other].map(
        (each): any => (make(each) as any).release ?? (make(each) as any).nodeGroup,
      );
      const [scope, id] = [from.cdktfStack, `Link${index}`];
      const links = {
        attribute: () => to.id,
        local: () => new TerraformLocal(scope, id, to.id).asString,
        resource: () => new IamRole(scope, id, { assumeRolePolicy: '{}', description: to.id }).arn,
      };
      from.addOverride(from.terraformResourceType === 'helm_release' ? 'description' : 'tags.link', links[through]());
    }
  });
  return { app, cluster, stacks };
}

/** Each stack's configuration, unless the check refuses the app. */
export function acceptedConfigsOf({ app, cluster }: ReturnType<typeof declare>): Record<string, any> | undefined {
  return cluster.check().errors.length > 0 ? undefined : synthApp(app);
}
