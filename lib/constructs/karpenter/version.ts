import { Rule } from '../../util/validator';
import { minorOf } from '../eks/kubernetes-version';
import * as is from '../terraform/rules';
import { isToken } from '../terraform/tokens';

/** The newest release whose CRDs and supported Kubernetes versions the library knows. */
const NEWEST_KNOWN_MINOR = 14;

/** By Kubernetes minor version, the first Karpenter that supports it. Any 1.x supports the earlier ones. */
const FIRST_SUPPORTING: Readonly<Record<number, string>> = {
  31: '1.0.5',
  32: '1.2.0',
  33: '1.5.0',
  34: '1.6.0',
  35: '1.9.0',
  36: '1.13.0',
};

const NEWEST_KNOWN_KUBERNETES = Math.max(...Object.keys(FIRST_SUPPORTING).map(Number));

export const chartVersionRule: Rule = is.matching(
  /^\d+\.\d+\.\d+(-[\w.-]+)?$/,
  'one exact version without a "v", such as 1.14.1',
);

/** For a Karpenter whose version is not published. */
export const NEWEST_KNOWN_VERSION = `1.${NEWEST_KNOWN_MINOR}.0`;

/** What a version of Karpenter can do. A token is not checked: it passes every test. */
export class KarpenterVersion {
  constructor(private readonly text: string) {}

  /** Whether its CRDs may have fields that the library does not know. */
  public get mayBeNewer(): boolean {
    return this.has(NEWEST_KNOWN_MINOR + 1);
  }

  /** Whether it has what came with 1.`minor`. */
  public has(minor: number): boolean {
    return this.isAtLeast(`1.${minor}.0`);
  }

  /** Why it cannot do `what`, which came with 1.`minor`. */
  public featureProblem(what: string, minor: number): string | undefined {
    return this.has(minor)
      ? undefined
      : `${what} needs Karpenter 1.${minor} or later, and chartVersion is ${this.text}. Upgrade it, or do without.`;
  }

  /** Why it cannot run this cluster. */
  public supportProblem(kubernetesVersion: string): string | undefined {
    if (!this.has(0)) {
      return `chartVersion is ${this.text}, which lacks the karpenter.sh/v1 API. Use 1.0 or later.`;
    }
    const minor = minorOf(kubernetesVersion) ?? 0;
    const first = minor > NEWEST_KNOWN_KUBERNETES ? `1.${NEWEST_KNOWN_MINOR + 1}.0` : FIRST_SUPPORTING[minor];
    return first === undefined || this.isAtLeast(first)
      ? undefined
      : `Karpenter ${this.text} does not support Kubernetes ${kubernetesVersion}. Set chartVersion to ${first} or later.`;
  }

  private isAtLeast(other: string): boolean {
    if (isToken(this.text)) {
      return true;
    }
    const [own, wanted] = [this.text, other].map((version) => version.split(/[.-]/, 3).map(Number));
    return (own.map((part, index) => part - wanted[index]).find(Boolean) ?? 0) >= 0;
  }
}
