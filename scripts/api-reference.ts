/** Writes API.md with jsii-docgen, and shows each example in Python too. It reads what `npx projen rosetta` translated. */
import * as fs from 'node:fs';
import { ApiReferenceSchema, ClassSchema, Documentation, Language, MarkdownRenderer } from 'jsii-docgen';
import { RosettaTabletReader, TargetLanguage, UnknownSnippetMode } from 'jsii-rosetta';

const INTRODUCTION = `Signatures are in TypeScript. In Python the module is \`cdktf_schedulable\`, names are in snake_case, and props are keyword
arguments. The examples leave out their imports from this library, and use these names without declaring them:

| Name | Is |
|---|---|
| \`app\`, \`stack\` | The \`App\`, and a \`TerraformStack\` that has the cloud's provider |
| \`subnetIds\` | The ids of subnets in two or more zones |
| \`cluster\` | A \`BootstrappableEksCluster\` |
| \`karpenter\` | The \`Karpenter\` of that cluster |
| \`oke\` | An \`OkeCluster\` |

Every construct also has the members of [\`Construct\`](https://github.com/aws/constructs), which are not repeated here.`;

const MEMBERS_OF_CONSTRUCT = ['isConstruct', 'node', 'toString', 'with'];

function withBothExamples(type: ClassSchema, rosetta: RosettaTabletReader): ClassSchema {
  const { example, ...docs } = type.docs;
  if (example === undefined) {
    return type;
  }
  const python = rosetta.translateExample({ api: 'type', fqn: type.fqn }, example, TargetLanguage.PYTHON, true).source;
  refuseRenamedKeys(type.displayName, example, python);
  const blocks = [exampleBlock('TypeScript', example), exampleBlock('Python', python)];
  return { ...type, docs: { ...docs, remarks: [docs.remarks ?? [], blocks].flat().join('\n\n') } };
}

/** Rosetta writes an unquoted key of a map in snake_case, so a chart would get `replica_count` for `replicaCount`. */
function refuseRenamedKeys(name: string, typescript: string, python: string): void {
  const renamed = [...python.matchAll(/"(\w+)":/g)].find(([, key]) => !typescript.includes(key));
  if (renamed) {
    throw new Error(`In Python, the example of ${name} has the key "${renamed[1]}". Quote that key in the TypeScript.`);
  }
}

function exampleBlock(language: string, source: string): string {
  return [`*Example in ${language}*`, '', `\`\`\`${language.toLowerCase()}`, source.trim(), '```'].join('\n');
}

/** They would take an eighth of the file, and GitHub renders none that is larger than 1 MB. */
function withoutMembersOfConstruct(type: ClassSchema): ClassSchema {
  const isOwn = ({ displayName }: { displayName: string }): boolean => !MEMBERS_OF_CONSTRUCT.includes(displayName);
  return {
    ...type,
    instanceMethods: type.instanceMethods.filter(isOwn),
    staticMethods: type.staticMethods.filter(isOwn),
    properties: type.properties.filter(isOwn),
  };
}

async function main(): Promise<void> {
  const rosetta = new RosettaTabletReader({ unknownSnippets: UnknownSnippetMode.FAIL });
  await rosetta.loadTabletFromFile('.jsii.tabl.json');
  const documentation = await Documentation.forProject(process.cwd());
  const { content } = await documentation.toJson({ language: Language.TYPESCRIPT, allSubmodules: true });
  const { constructs, classes, ...others } = content.apiReference!;
  const apiReference: ApiReferenceSchema = {
    ...others,
    constructs: constructs.map((type) => withBothExamples(withoutMembersOfConstruct(type), rosetta)),
    classes: classes.map((type) => withBothExamples(type, rosetta)),
  };
  const markdown = MarkdownRenderer.fromSchema({ ...content, apiReference }, {}).render();
  fs.writeFileSync('API.md', markdown.replace('\n', `\n\n${INTRODUCTION}\n`));
}

void main();
