/** Seeded pools and workloads. Many ask for just what a node has, or for a little more. */
import { CapacityType, NodeRequirement, RequirementOperator, TaintEffect } from 'cdktf-schedulable';
import { addPool, appOf, Case, PoolProps, ZONES } from './app';
import { CAPACITY_TYPE, GPU, instance, Machine, MACHINES, TYPE } from './machines';
import { Dice } from '../../../support/dice';
import { container, hardSpread, HOST, podTerm, required, workloadObject, ZONE } from '../../../support/objects';

/** What a case is mainly about. Each has a little of the others too. */
export const THEMES = ['labels', 'taints', 'requests', 'daemons', 'limits', 'topology', 'minValues'] as const;

export type Theme = (typeof THEMES)[number];

const TEAM = 'example.com/team';
const MIB = 2 ** 20;
const TAINT_KEYS = ['dedicated', 'arm64', 'spot', GPU];

/** Values for requirements. Some are those of no machine. */
const VALUES: Readonly<Record<string, readonly string[]>> = {
  [ZONE]: ZONES,
  [TEAM]: ['red', 'blue', 'green'],
  [instance('category')]: ['c', 'm', 'r'],
  [instance('size')]: ['medium', 'large', 'xlarge', '2xlarge', '8xlarge'],
  [instance('cpu')]: ['1', '2', '4', '8', '16'],
  [instance('generation')]: ['5', '6', '7'],
  [instance('memory')]: ['4096', '8192', '16384'],
};

/** Pods ask for these too. */
const POD_VALUES: Readonly<Record<string, readonly string[]>> = {
  ...VALUES,
  [TYPE]: MACHINES.map(({ name }) => name),
  [CAPACITY_TYPE]: ['on-demand', 'spot'],
  [instance('gpu-count')]: ['1', '4'],
  'kubernetes.io/arch': ['amd64', 'arm64'],
};

export interface ThemedCase extends Case {
  readonly theme: Theme;
}

export function caseOf(seed: number, index: number): ThemedCase {
  const theme = THEMES[index % THEMES.length];
  const generator = new Generator(new Dice(`karpenter/${seed}/${index}`), theme);
  const pools = generator.pools(`case${index}`);
  return { theme, pools, workloads: generator.workloads(pools) };
}

class Generator {
  constructor(
    private readonly dice: Dice,
    private readonly theme: Theme,
  ) {}

  /** A pool that its constructor refuses has no manifest to give Karpenter, so another is drawn. */
  public pools(prefix: string): PoolProps[] {
    return this.dice.list(1, this.dice.chance(40) ? 2 : 1, (index) => {
      for (;;) {
        const pool = this.pool(`${prefix}-${index}`);
        if (isAccepted(pool)) {
          return pool;
        }
      }
    });
  }

  public workloads(pools: readonly PoolProps[]): object[] {
    const { dice } = this;
    const machines = MACHINES.filter(({ name }) => pools.some(({ instanceTypes }) => instanceTypes!.includes(name)));
    const daemons = this.often('daemons', 100, 20) ? dice.list(1, 2, (index) => this.daemon(index, machines)) : [];
    const overhead = (resource: 'cpu' | 'memory') => daemons.reduce((total, each) => total + each[resource], 0);
    const names = dice.list(1, this.theme === 'limits' || this.theme === 'topology' ? 3 : 2, (index) => `app${index}`);
    const deployments = names.map((name) => {
      const requests = this.requests(machines, { cpu: overhead('cpu'), memory: overhead('memory') });
      const replicas = dice.integer(1, this.theme === 'limits' || this.theme === 'topology' ? 4 : 2);
      return workloadObject(
        'Deployment',
        name,
        { replicas, strategy: { type: 'Recreate' } },
        {
          containers: [container('main', { resources: requests, ports: this.ports() })],
          tolerations: this.tolerations(),
          ...this.placement(name, names),
        },
      );
    });
    return [...daemons.map(({ object }) => object), ...deployments];
  }

  private often(theme: Theme, percent: number, otherwise: number): boolean {
    return this.dice.chance(this.theme === theme ? percent : otherwise);
  }

  private pool(poolName: string): PoolProps {
    const { dice } = this;
    const hasGpus = dice.chance(10);
    const offered = MACHINES.filter(({ accelerator }) => Boolean(accelerator) === hasGpus);
    const machines = dice.someOf(offered, this.theme === 'minValues' ? 2 : 1, this.theme === 'limits' ? 3 : 8);
    const effect = dice.oneOf([TaintEffect.NO_SCHEDULE, TaintEffect.NO_EXECUTE, TaintEffect.PREFER_NO_SCHEDULE]);
    const requirements = [
      ...(this.often('labels', 80, 20) ? dice.list(1, 2, () => this.requirement(VALUES, ['Gte', 'Lte'])) : []),
      ...(this.often('topology', 40, 0) ? [{ key: ZONE, operator: 'In', values: dice.someOf(ZONES) }] : []),
      ...(this.often('minValues', 100, 0)
        ? [{ key: dice.oneOf([TYPE, instance('family')]), operator: 'Exists', minValues: dice.integer(2, 3) }]
        : []),
    ];
    return {
      poolName,
      architectures: [...new Set(machines.map(({ architecture }) => architecture))],
      instanceTypes: machines.map(({ name }) => name),
      accelerator: machines[0].accelerator,
      requirements: requirements as NodeRequirement[],
      capacityTypes: dice.maybe(20, () => dice.someOf([CapacityType.ON_DEMAND, CapacityType.SPOT])),
      labels: dice.maybe(25, () => ({ [TEAM]: dice.oneOf(VALUES[TEAM]) })),
      taints: this.often('taints', 80, 10) ? [{ key: 'dedicated', value: dice.oneOf(['a', 'b']), effect }] : undefined,
      limits: this.often('limits', 100, 8) ? this.limits(dice.oneOf(machines)) : undefined,
      weight: dice.maybe(30, () => dice.integer(1, 100)),
    };
  }

  private requirement(values: typeof VALUES, moreOperators: readonly string[] = []): object {
    const { dice } = this;
    const key = dice.oneOf(Object.keys(values));
    const numeric = /^\d+$/.test(values[key][0]) ? ['Gt', 'Lt', ...moreOperators] : [];
    const operator = dice.oneOf(['In', 'In', 'NotIn', 'NotIn', 'Exists', 'DoesNotExist', ...numeric, ...numeric]);
    const hasValues = operator !== RequirementOperator.EXISTS && operator !== RequirementOperator.DOES_NOT_EXIST;
    return {
      key,
      operator,
      values: hasValues ? dice.someOf(values[key], 1, numeric.includes(operator) ? 1 : 2) : undefined,
    };
  }

  /** A few nodes' worth, or just short of that. */
  private limits({ capacity }: Machine): Record<string, string> {
    const { dice } = this;
    const [nodes, short] = [dice.integer(1, 4), dice.oneOf([0, 0, 1])];
    return dice.oneOf<Record<string, string>>([
      { cpu: `${nodes * capacity.cpu - short}m` },
      { cpu: `${nodes * capacity.cpu - short}m` },
      { memory: `${Math.ceil((nodes * capacity.memory) / MIB) - 2 * short}Mi` },
      capacity[GPU] > 0 ? { [GPU]: `${nodes * capacity[GPU] - short}` } : { nodes: `${nodes}` },
    ]);
  }

  private daemon(index: number, machines: readonly Machine[]): { object: object; cpu: number; memory: number } {
    const { dice } = this;
    const [cpu, memory] = [dice.oneOf([50, 200, 400]), dice.oneOf([64, 512]) * MIB];
    const { name, architecture } = dice.oneOf(machines);
    const selectors = [{ [TYPE]: name }, { 'kubernetes.io/arch': architecture }, { [ZONE]: dice.oneOf(ZONES) }];
    const resources = { [dice.oneOf(['requests', 'limits'])]: { cpu: `${cpu}m`, memory: `${memory}` } };
    const object = workloadObject(
      'DaemonSet',
      `agent${index}`,
      {},
      {
        priorityClassName: 'system-node-critical',
        containers: [container('main', { resources, ports: index === 0 ? this.ports() : undefined })],
        nodeSelector: dice.maybe(40, () => dice.oneOf(selectors)),
        tolerations: this.tolerations(),
      },
    );
    return { object, cpu, memory };
  }

  private requests(machines: readonly Machine[], overhead: { cpu: number; memory: number }): object {
    const { dice } = this;
    const resource = dice.oneOf(['cpu', 'memory'] as const);
    const largest = machines.reduce((a, b) => (b.allocatable[resource] > a.allocatable[resource] ? b : a));
    const { allocatable } = dice.chance(this.theme === 'limits' ? 0 : 70) ? largest : dice.oneOf(machines);
    const room = allocatable[resource] - overhead[resource];
    const isLarge = ['requests', 'daemons', 'limits', 'minValues'].includes(this.theme);
    const shares = this.theme === 'limits' || this.theme === 'minValues' ? [1, 2, 3, 4] : [1, 1, 1, 2];
    const share = Math.floor(room / (isLarge ? dice.oneOf(shares) : 40));
    const amount = Math.max(share + dice.oneOf([0, 0, 1, resource === 'cpu' ? 1 : 200 * MIB]), 1);
    return {
      requests: { [resource]: resource === 'cpu' ? `${amount}m` : `${amount}` },
      limits: dice.maybe(allocatable[GPU] > 0 ? 70 : 2, () => ({ [GPU]: dice.oneOf([1, 1, 2, 5]) })),
    };
  }

  private ports(): object[] | undefined {
    return this.often('daemons', 25, 8) ? [{ containerPort: 80, hostPort: 80 }] : undefined;
  }

  private tolerations(): object[] {
    const { dice } = this;
    if (!this.often('taints', 90, 5)) {
      return TAINT_KEYS.map((key) => ({ key, operator: 'Exists' }));
    }
    return dice.someOf(TAINT_KEYS).map((key) => ({
      key,
      ...(dice.chance(60)
        ? { operator: 'Exists' }
        : { value: dice.oneOf(key === 'dedicated' ? ['a', 'b'] : ['true']) }),
      effect: dice.oneOf([undefined, undefined, 'NoSchedule', 'NoExecute']),
    }));
  }

  private placement(name: string, names: readonly string[]): object {
    const { dice } = this;
    const term = () => ({ matchExpressions: dice.list(1, 2, () => this.requirement(POD_VALUES)) });
    const key = dice.oneOf(Object.keys(POD_VALUES));
    const topologyKey = () => dice.oneOf([ZONE, ZONE, HOST]);
    const spreadOptions = () => ({
      maxSkew: dice.oneOf([1, 1, 2]),
      minDomains: dice.maybe(15, () => dice.integer(2, 4)),
      nodeTaintsPolicy: dice.maybe(40, () => 'Honor'),
    });
    const apart = this.often('topology', 45, 8) && [podTerm(dice.oneOf([name, ...names]), topologyKey())];
    return {
      nodeSelector: this.often('labels', 25, 6)
        ? { [key]: dice.oneOf(POD_VALUES[key]) }
        : this.often('topology', 15, 3)
          ? { [ZONE]: dice.oneOf(ZONES) }
          : undefined,
      affinity: {
        nodeAffinity: this.often('labels', 70, 8) ? required({ nodeSelectorTerms: dice.list(1, 2, term) }) : undefined,
        podAntiAffinity: required(apart || undefined),
      },
      topologySpreadConstraints: this.often('topology', 50, 5)
        ? [hardSpread(name, topologyKey(), spreadOptions())]
        : undefined,
    };
  }
}

/** It is shared, since it takes longer to make than a pool. */
const { karpenter } = appOf({ pools: [], workloads: [] });

function isAccepted(pool: PoolProps): boolean {
  try {
    addPool(karpenter, { ...pool, poolName: undefined });
    return true;
  } catch (error) {
    if (!(error as Error).message.startsWith('[case/Pool')) {
      throw error;
    }
    return false;
  }
}
