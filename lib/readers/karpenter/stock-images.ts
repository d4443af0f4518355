/** Finds the family of an image that an EC2NodeClass selects, where the term can only mean AWS's own images. */
import { Arguments, textAt } from '../terraform/language/arguments';

/** Amazon, and the account that publishes EKS's images in most regions. */
const STOCK_OWNERS = ['amazon', '602401143452'];

/** How the names of each family start. `amazon-eks-node-*` matches both kinds of Amazon Linux, so it is of neither. */
const NAME_STARTS: ReadonlyArray<readonly [RegExp, string]> = [
  [/^amazon-eks-node-al2023(?=[-*])/, 'AL2023'],
  [/^amazon-eks-(?:node-(?=1[.*?])|(?:arm64|gpu)-node(?=[-*]))/, 'AL2'],
  [/^bottlerocket-aws-k8s(?=[-*])/, 'Bottlerocket'],
  [/^Windows_Server-(\d{4})-English-(?:Core|Full|\*)-EKS_Optimized(?=[-*])/, 'Windows'],
];

/** What the rest of a stock name is made of. Any other word shows an image that someone has built from one. */
const STOCK_WORD = /^(?:|x86_64|arm64|aarch64|standard|nvidia|neuron|fips|v?[\d.?]*|[0-9a-f]{8})$/;

/** Only AWS can publish under `/aws/service`. */
const PARAMETERS: ReadonlyArray<readonly [RegExp, string]> = [
  [/^\/aws\/service\/eks\/optimized-ami\/[^/]+\/amazon-linux-2023\//, 'AL2023'],
  [/^\/aws\/service\/eks\/optimized-ami\/[^/]+\/amazon-linux-2(?:-arm64|-gpu)?\//, 'AL2'],
  [/^\/aws\/service\/bottlerocket\/aws-k8s-/, 'Bottlerocket'],
  [/^\/aws\/service\/ami-windows-latest\/Windows_Server-(\d{4})-English-\w+-EKS_Optimized-/, 'Windows'],
];

/** As `amiFamily` spells it. Undefined unless the term clearly selects stock images of one family. */
export function stockFamilyOf(term: Arguments): string | undefined {
  const [name, owner = 'amazon', parameter] = ['name', 'owner', 'ssmParameter'].map((key) => textAt(term, key));
  if (parameter !== undefined) {
    return matchOf(PARAMETERS, parameter.replace(/^arn:[\w-]+:ssm:[\w-]*:\d*:parameter/, ''))?.family;
  }
  // AWS's tags are not visible in another account, so a term with tags finds only the user's own images.
  const match = name && STOCK_OWNERS.includes(owner) && !term.tags ? matchOf(NAME_STARTS, name) : undefined;
  return match?.rest.split(/[-*]/).every((word) => STOCK_WORD.test(word)) ? match.family : undefined;
}

function matchOf(
  starts: ReadonlyArray<readonly [RegExp, string]>,
  text: string,
): { family: string; rest: string } | undefined {
  const [start, family] = starts.find(([pattern]) => pattern.test(text)) ?? [];
  const [matched, year = ''] = start?.exec(text) ?? [];
  return matched === undefined ? undefined : { family: family + year, rest: text.slice(matched.length) };
}
