import { Change } from '../../../lib/readers/charts/description/description-format';
import { outcomeOf } from '../../../lib/readers/charts/details';
import { UNKNOWN } from '../../../lib/util/unknown';

const FIELDS = { priorityClassName: 'usual', containers: { main: { resources: { requests: { cpu: 1 } } } } };
const isOn = (path: string, byDefault = false) => [{ path, default: byDefault, equals: !byDefault }];
const outcome = (changes: Change[], values: object) => outcomeOf({ fields: FIELDS, changes }, values);

test('empty text does not hide a shared value', () => {
  const change = { field: 'priorityClassName', path: 'own', fallbackPath: 'shared' };
  expect(outcome([change], { own: '', shared: 'high' }).fields?.priorityClassName).toBe('high');
  expect(outcome([change], { own: '' }).fields).not.toHaveProperty('priorityClassName');
});

test.each([['requests:\n  cpu: 2'], ['{{ .Values.shared }}'], [UNKNOWN]])(
  'resources given as %j are unknown',
  (resources) => {
    const { fields } = outcome([{ field: 'containers.main.resources', path: 'resources' }], { resources });
    expect(fields?.containers).toEqual({ main: { resources: UNKNOWN } });
  },
);

test('containers that cannot be read leave the known ones, and are named', () => {
  expect(outcome([{ field: 'containers', path: 'extra' }], { extra: '- name: proxy' })).toMatchObject({
    fields: FIELDS,
    unreadable: ['extra'],
  });
});

test('what a token may add or remove is unknown, and the rest stays', () => {
  const change = { when: isOn('proxy'), patch: { priorityClassName: null, containers: { proxy: {} } } };
  expect(outcome([change], { proxy: UNKNOWN })).toMatchObject({
    fields: { priorityClassName: UNKNOWN, containers: { ...FIELDS.containers, proxy: UNKNOWN } },
    unreadable: ['proxy'],
  });
});

test('an object that a token may switch on or off is not there', () => {
  const values = { on: UNKNOWN };
  expect(outcomeOf({ changes: [{ when: isOn('on'), becomes: FIELDS }] }, values).fields).toBeUndefined();
  expect(outcome([{ when: isOn('on', true), becomes: null }], values).fields).toBeUndefined();
});

test.each([
  [{}, true],
  [{ budget: {} }, true],
  [{ budget: { maxUnavailable: null } }, false],
  [{ budget: null }, false],
])('with %j, whether a map with a default holds anything is %p', (values, isRendered) => {
  const when = [{ path: 'budget', default: { maxUnavailable: 1 }, equals: true }];
  expect(outcomeOf({ changes: [{ when, becomes: FIELDS }] }, values).fields !== undefined).toBe(isRendered);
});
