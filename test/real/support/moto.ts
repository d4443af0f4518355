import * as path from 'node:path';
import { listen, LOOPBACK, Server, serves } from './server';
import { Workspace } from './terraform';

/** moto's imitation of the AWS APIs, with eks.py in place of its EKS. It is stopped at the end of the test file, if not before. */
export class Moto {
  public static async start(): Promise<Moto> {
    const env = { MOTO_IAM_LOAD_MANAGED_POLICIES: 'true' };
    const { server, port } = await listen(
      (free) => new Server('python', ['-B', path.join(__dirname, 'aws.py'), LOOPBACK, `${free}`], env),
      (free) => serves(free, '/moto-api/data.json'),
    );
    return new Moto(server, `http://${LOOPBACK}:${port}`);
  }

  private constructor(
    private readonly server: Server,
    public readonly url: string,
  ) {}

  /**
   * Points every endpoint of every AWS provider in the workspace at this server.
   *
   * A cluster's endpoint is made up: keep it from the helm provider, as `Releases` does.
   */
  public attach(workspace: Workspace): void {
    const providers: Array<{ alias?: string; endpoints?: unknown }> = [workspace.config.provider?.aws ?? []].flat();
    if (providers.length === 0) {
      throw new Error('The configuration has no AWS provider to point at moto.');
    }
    if (providers.some(({ endpoints }) => endpoints)) {
      throw new Error('An AWS provider has endpoints of its own, which would win over those of moto. Remove them.');
    }
    const settings = {
      access_key: 'moto',
      secret_key: 'moto',
      skip_metadata_api_check: 'true',
      s3_use_path_style: true,
      // One attempt would make any dropped connection a failure.
      max_retries: 4,
    };
    workspace.override('moto_provider', { provider: { aws: providers.map(({ alias }) => ({ alias, ...settings })) } });
    // The provider would spend seconds of each command on validating an `endpoints` block. The proxy keeps a call on
    // loopback even if it ignores the endpoint.
    workspace.addEnvironment({ AWS_ENDPOINT_URL: this.url, HTTPS_PROXY: this.url });
  }

  public stop(): Promise<void> {
    return this.server.stop();
  }
}
