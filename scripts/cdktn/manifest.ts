/** The package.json of cdktn-schedulable. */

const TARGETS = {
  java: {
    package: 'io.github.cdktnschedulable',
    maven: { groupId: 'io.github.cdktf-schedulable', artifactId: 'cdktn-schedulable' },
  },
  python: { distName: 'cdktn-schedulable', module: 'cdktn_schedulable' },
  go: { moduleName: 'github.com/cdktf-schedulable/cdktn-schedulable-go', packageName: 'schedulable' },
};

/**
 * @param main The package.json of cdktf-schedulable.
 * @param pins The versions of the framework, the AWS provider and constructs that it is built with.
 */
export function manifestFrom(main: Record<string, any>, pins: Record<string, string>): Record<string, any> {
  const { '//': _marker, scripts: _scripts, jest: _jest, allowScripts: _allowScripts, ...shared } = main;
  return {
    ...shared,
    name: 'cdktn-schedulable',
    description: main.description.replace('CDK for Terraform', 'CDK Terrain'),
    keywords: [...main.keywords, 'cdktn'].sort(),
    bin: { 'cdktn-schedulable': main.bin[main.name] },
    // What @cdktn/provider-aws asks for.
    engines: { node: '>= 22.11.0' },
    devDependencies: pins,
    peerDependencies: Object.fromEntries(Object.entries(pins).map(([name, version]) => [name, `^${version}`])),
    jsii: { ...main.jsii, outdir: '../../dist/cdktn', targets: TARGETS },
  };
}
