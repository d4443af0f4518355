import Ajv from 'ajv';

const ajv = new Ajv({ schemaId: 'id', format: 'full', allErrors: true, meta: false });
ajv.addMetaSchema(jest.requireActual('ajv/lib/refs/json-schema-draft-04.json'));
const validate = ajv.compile(jest.requireActual('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'));

/** What the schema of SARIF 2.1.0 has against the text. */
export function sarifFaults(text: string): string[] {
  return validate(JSON.parse(text)) ? [] : validate.errors!.map(({ dataPath, message }) => `${dataPath} ${message}`);
}

/** The `uri:line` of each result. */
export function placesIn(text: string): string[] {
  return JSON.parse(text).runs[0].results.map(
    ({ locations: [{ physicalLocation }] }: any) =>
      `${physicalLocation.artifactLocation.uri}:${physicalLocation.region.startLine}`,
  );
}
