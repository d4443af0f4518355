import { generateKeyPairSync, randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { onCleanUp, scratchDirectory } from './cleanup';
import { KubernetesApi } from './kubernetes-api';
import { listen, LOOPBACK, Server, serves } from './server';
import { LAZY_GC } from './tools';
import { waitFor } from './wait';

/** Turns workloads into pods. `nodelifecycle` is left out: it would taint fake nodes as unreachable. */
export const WORKLOAD_CONTROLLERS = ['deployment', 'replicaset', 'daemonset', 'statefulset', 'job', 'garbagecollector'];

/** Far above the defaults, which would set the pace of a test. */
const REQUESTS_PER_SECOND = 2000;

export interface ControlPlaneOptions {
  /** Runs kube-scheduler. */
  readonly scheduler?: boolean;
  /** Runs kube-controller-manager with these controllers. */
  readonly controllers?: readonly string[];
}

/**
 * Real etcd and kube-apiserver, stopped at the end of the test file if not before.
 *
 * Pods need no service account, and a node has only the taints that it is created with. No kubelet runs, so
 * pods stay Pending: look at `spec.nodeName`.
 */
export class ControlPlane {
  /** Returns when the API is ready. The scheduler and the controllers catch up by themselves. */
  public static async start(options: ControlPlaneOptions = {}): Promise<ControlPlane> {
    const directory = scratchDirectory('control-plane');
    const etcd = await startEtcd(directory);
    const { server, api } = await startApiServer(directory, etcd.port);
    const kubeconfig = writeKubeconfig(directory, api);
    const scheduler = options.scheduler ? startScheduler(directory, kubeconfig) : undefined;
    const controllers = options.controllers && startControllers(options.controllers, kubeconfig);
    const servers = [etcd.server, server, scheduler, controllers].filter((each) => each !== undefined);
    return new ControlPlane(api, kubeconfig, servers, scheduler);
  }

  private constructor(
    public readonly api: KubernetesApi,
    /** The path of an administrator's kubeconfig. */
    public readonly kubeconfig: string,
    private readonly servers: readonly Server[],
    public readonly scheduler?: Server,
  ) {
    onCleanUp(() => this.stop());
  }

  /** Polls until `probe` gives something truthy, and fails at once if a component has died. */
  public waitFor<T>(what: string, probe: () => Promise<T | false | undefined>): Promise<T> {
    return waitFor(what, () => {
      this.servers.forEach((server) => server.assertRunning());
      return probe();
    });
  }

  public async stop(): Promise<void> {
    this.api.close();
    await Promise.all(this.servers.map((server) => server.stop()));
  }
}

function flags(values: Record<string, string | number | boolean>): string[] {
  return Object.entries(values).map(([name, value]) => `--${name}=${value}`);
}

function write(directory: string, name: string, content: string): string {
  const file = path.join(directory, name);
  fs.writeFileSync(file, content);
  return file;
}

function startEtcd(directory: string): Promise<{ server: Server; port: number }> {
  const peer = `http://${LOOPBACK}:0`;
  const args = (port: number) =>
    flags({
      'data-dir': path.join(directory, `etcd-${port}`),
      'listen-client-urls': `http://${LOOPBACK}:${port}`,
      'advertise-client-urls': `http://${LOOPBACK}:${port}`,
      'listen-peer-urls': peer,
      'initial-advertise-peer-urls': peer,
      'initial-cluster': `default=${peer}`,
      'unsafe-no-fsync': true,
    });
  return listen(
    (port) => new Server('etcd', args(port), LAZY_GC),
    (port) => serves(port, '/health'),
  );
}

async function startApiServer(directory: string, etcdPort: number): Promise<{ server: Server; api: KubernetesApi }> {
  const token = randomUUID();
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const key = write(directory, 'service-account.key', privateKey.export({ type: 'sec1', format: 'pem' }).toString());
  const args = flags({
    'etcd-servers': `http://${LOOPBACK}:${etcdPort}`,
    'bind-address': LOOPBACK,
    'advertise-address': LOOPBACK,
    'endpoint-reconciler-type': 'none',
    'cert-dir': directory,
    'token-auth-file': write(directory, 'tokens.csv', `${token},admin,admin,system:masters\n`),
    'authorization-mode': 'RBAC',
    'service-cluster-ip-range': '10.96.0.0/16',
    'service-account-issuer': `https://${LOOPBACK}`,
    'service-account-key-file': key,
    'service-account-signing-key-file': key,
    'disable-admission-plugins': 'ServiceAccount,TaintNodesByCondition',
    'allow-privileged': true,
  });

  let api: KubernetesApi | undefined;
  const { server } = await listen(
    (port) => new Server('kube-apiserver', [...args, `--secure-port=${port}`], LAZY_GC),
    async (port) => {
      api?.close();
      const certificate = fs.readFileSync(path.join(directory, 'apiserver.crt'), 'utf8');
      api = new KubernetesApi(`https://${LOOPBACK}:${port}`, token, certificate);
      await api.get('/readyz');
      await api.get('/api/v1/namespaces/default');
      return true;
    },
  );
  return { server, api: api! };
}

function writeKubeconfig(directory: string, api: KubernetesApi): string {
  const authority = Buffer.from(api.certificateAuthority).toString('base64');
  const kubeconfig = {
    apiVersion: 'v1',
    kind: 'Config',
    clusters: [{ name: 'test', cluster: { server: api.url, 'certificate-authority-data': authority } }],
    users: [{ name: 'test', user: { token: api.token } }],
    contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
    'current-context': 'test',
  };
  return write(directory, 'kubeconfig', JSON.stringify(kubeconfig));
}

function startScheduler(directory: string, kubeconfig: string): Server {
  const configuration = {
    apiVersion: 'kubescheduler.config.k8s.io/v1',
    kind: 'KubeSchedulerConfiguration',
    clientConnection: { kubeconfig, qps: REQUESTS_PER_SECOND, burst: REQUESTS_PER_SECOND },
    leaderElection: { leaderElect: false },
  };
  const config = write(directory, 'scheduler.json', JSON.stringify(configuration));
  return new Server('kube-scheduler', flags({ config, 'secure-port': 0 }));
}

function startControllers(controllers: readonly string[], kubeconfig: string): Server {
  return new Server(
    'kube-controller-manager',
    flags({
      kubeconfig,
      controllers: controllers.join(','),
      'secure-port': 0,
      'leader-elect': false,
      'kube-api-qps': REQUESTS_PER_SECOND,
      'kube-api-burst': REQUESTS_PER_SECOND,
    }),
    LAZY_GC,
  );
}
