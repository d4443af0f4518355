import * as path from 'node:path';
import { surveyOf } from '../../../lib/readers/terraform/files/survey';
import { checked } from '../node-sources/support';
import { ARM, GENERAL, planOf, pod } from '../terraform/files/plans';

afterEach(() => jest.restoreAllMocks());

test('each file of a folder is read from the disk once', () => {
  const read = jest.spyOn(jest.requireActual('node:fs'), 'readFileSync');
  const files = { 'plan.json': planOf([GENERAL]), 'one.json': pod({}, 'one'), 'two.json': pod({}, 'two') };
  const { codes } = checked(
    Object.fromEntries(Object.entries(files).map(([name, each]) => [name, JSON.stringify(each)])),
  );

  const names = read.mock.calls.map(([file]) => path.basename(`${file}`)).filter((name) => name in files);
  expect([codes, names.sort()]).toEqual([[], ['one.json', 'plan.json', 'two.json']]);
});

test('the same documents are evaluated once, and others beside them are not missed', () => {
  const [first, second] = [GENERAL, ARM].map((group, at) => ({
    file: `${at}.json`,
    value: planOf([group]),
    placeOf: () => '',
  }));
  const [general] = surveyOf([first], {}).kept;

  expect(surveyOf([first], { cluster: 'shop' }).kept[0]).toBe(general);
  expect(surveyOf([first, second], {}).kept.map(({ address }) => address)).toEqual([GENERAL.address, ARM.address]);
});
