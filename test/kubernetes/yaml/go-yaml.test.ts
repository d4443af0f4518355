import * as fs from 'node:fs';
import * as path from 'node:path';
import { Lexer, parseDocument, YAMLMap } from 'yaml';

const readJson = (file: string) => JSON.parse(fs.readFileSync(file, 'utf8'));

describe('the private members of `yaml` that are patched', () => {
  test('belong to one exact version, which is the one installed', () => {
    const pin = readJson(path.join(__dirname, '../../../package.json')).dependencies.yaml;
    expect(pin).toMatch(/^\d+\.\d+\.\d+$/);
    expect(readJson(require.resolve('yaml/package.json')).version).toBe(pin);
  });

  test('the lexer has indentNext, and the steps for brackets and quotes', () => {
    expect(new Lexer()).toHaveProperty('indentNext', 0);
    expect(new Lexer()).toHaveProperty('parseFlowCollection', expect.any(Function));
    expect(new Lexer()).toHaveProperty('parseQuotedScalar', expect.any(Function));
  });

  test('a merge key has addToJSMap', () => {
    const map = parseDocument('<<: {}', { version: '1.1' }).contents as YAMLMap;
    expect(map.items[0].key).toHaveProperty('addToJSMap', expect.any(Function));
  });
});
