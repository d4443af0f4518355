/** What differs between the sources of cdktf-schedulable and of cdktn-schedulable: module specifiers and names. */
import * as path from 'node:path';

/** Where the staged copy has the Helm bindings of cdktn/helm/. */
export const HELM_FOLDER = 'lib/constructs/helm';

const SPECIFIER = /(?<=\b(?:from |import |import\(|require\()')[^']+(?=')/g;
const HELM_MODULE = /^@cdktf\/provider-helm\/lib\/(\w+)$/;

/**
 * The package and its command. These keep the old name:
 *
 * - the label `cdktf-schedulable/pool` and the MIME boundary `cdktf-schedulable-part`, or users' nodes would be replaced;
 * - SARIF's driver, since GitHub would never close the alerts of a tool that no longer reports;
 * - the address of the repository.
 */
const PACKAGE_NAME = /(?<![\w/]|driver: \{\s+name: ')cdktf-schedulable(?!-|\/pool)/g;

/** The text of a source file, given by its path from the package's root with `/`, as cdktn-schedulable has it. */
export function renamed(file: string, text: string): string {
  return text
    .replace(SPECIFIER, (module, offset) => moduleFor(file, module, isInComment(text, offset)))
    .replace(PACKAGE_NAME, 'cdktn-schedulable')
    .replace(/\bCDKTF\b/g, 'CDK Terrain')
    .replace(/\bcdktf(?= plan\b)/g, 'cdktn');
}

function isInComment(text: string, offset: number): boolean {
  return /^\s*\*/.test(text.slice(text.lastIndexOf('\n', offset) + 1, offset));
}

function moduleFor(file: string, module: string, isExample: boolean): string {
  const [, helm] = HELM_MODULE.exec(module) ?? [];
  if (!helm) {
    return module.replace(/^(@?)cdktf(?=$|\/)/, '$1cdktn');
  }
  const isLibrary = file.startsWith('lib/') && !isExample;
  return isLibrary ? path.posix.relative(path.posix.dirname(file), `${HELM_FOLDER}/${helm}`) : 'cdktn-schedulable';
}
