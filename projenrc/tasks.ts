import { JsonFile, typescript } from 'projen';

const MAIN_EXAMPLE = 'tsx --tsconfig examples/tsconfig.json examples/eks/main.ts';

/** The main example, the benchmark, and the tasks that regenerate committed data. */
export function configureTasks(project: typescript.TypeScriptProject): void {
  project.tasks.addEnvironment('JSII_SILENCE_WARNING_END_OF_LIFE_NODE_VERSION', '20');

  project.addTask('start', { description: 'Synthesizes the main example', exec: MAIN_EXAMPLE, receiveArgs: true });
  new JsonFile(project, 'cdktf.json', {
    marker: false,
    readonly: false,
    obj: {
      language: 'typescript',
      app: `npx ${MAIN_EXAMPLE}`,
      projectId: 'cdktf-schedulable-example',
      sendCrashReports: 'false',
      context: { bootstrapMode: true },
    },
  });

  project.addTask('bench', {
    description: 'Compiles, and measures the time and memory of synth, the check and reading manifests',
    steps: [{ spawn: project.compileTask.name }, { exec: 'tsx bench/run.ts', receiveArgs: true }],
  });

  const scripts: Record<string, string> = {
    'generate:helm-bindings': "Rewrites cdktn/helm/ from the Helm provider's schema",
    'generate:instance-types': 'Rewrites the EC2 instance table from DescribeInstanceTypes output',
    'generate:karpenter-schema': "Rewrites the table of Karpenter's fields from its CRDs",
    'generate:oci-bindings': "Rewrites lib/constructs/oke/generated/ from the OCI provider's schema",
    'generate:screenshot': "Rewrites the README's picture of the HTML report",
    'record:karpenter': "Builds Karpenter, and rewrites its answers to the tests' seeded cases",
    'catalogue:refresh': "Rewrites the catalogue's chart descriptions with helm",
    'catalogue:verify': "Renders each catalogue chart with the synthesized values and checks every pod's placement",
  };
  for (const [name, description] of Object.entries(scripts)) {
    const exec = `tsx --tsconfig scripts/tsconfig.json scripts/${name.replace(':', '-')}.ts`;
    project.addTask(name, { description, exec, receiveArgs: true });
  }
}
