/** Templates whose whole value the library claims to know, given `local.team`, and that value. */
export const LOCALS = { team: { name: 'db', sizes: [1, 2], 'a.b': null } };

export const KNOWN_TEMPLATES: Array<[string, unknown]> = [
  ['plain', 'plain'],
  ['$${a} %%{b} $ %', '${a} %{b} $ %'],
  ['${1.5}', 1.5],
  ['${-2}', -2],
  ['n${1}${true}', 'n1true'],
  ['${"a\\"b\\\\\\n\\u00e9\\U0001F600$${c}%%{d}"}', 'a"b\\\né😀${c}%{d}'],
  ['${"a${"b${local.team.name}"}}"}', 'abdb}'],
  ['${[1, "a", [], {},]}', [1, 'a', [], {}]],
  ['${{a = 1, "b c" : 2\n (local.team.name) = null}}', { a: 1, 'b c': 2, db: null }],
  ['${local.team.sizes[1]}', 2],
  ['${local.team.sizes.0}', 1],
  ['${local.team["name"]}', 'db'],
  ['${(local.team).name}', 'db'],
  ['${try(local.team.none, "other")}', 'other'],
  ['${lookup(local.team, "none", "other")}', 'other'],
  ['${merge({a = 1, b = 1}, null, {b = 2})}', { a: 1, b: 2 }],
  ['${concat([1], [], local.team.sizes)}', [1, 1, 2]],
  ['${join(", ", ["a", 1])}', 'a, 1'],
  ['${replace("a.b.c", ".", "$&")}', 'a$&b$&c'],
  ['${trimsuffix(trimprefix(trimspace(" abc\\n"), "a"), "c")}', 'b'],
  ['${tonumber(tostring(3))}', 3],
  ['${tolist(toset(["a", "a", "b"]))}', ['a', 'b']],
  ['${tomap({a = "b"})}', { a: 'b' }],
  ['${nonsensitive(sensitive("a"))}', 'a'],
  ['${base64encode("é")}', 'w6k='],
  ['${jsondecode(jsonencode(local.team))}', LOCALS.team],
  ['${yamldecode(yamlencode({a = ["yes", "1", 1]}))}', { a: ['yes', '1', 1] }],
  ['${yamldecode("a: [b, 2]\\nc: true")}', { a: ['b', 2], c: true }],
  ['${yamldecode("a: &a {b: yes}\\nc: {<<: *a, d: 1}")}', { a: { b: true }, c: { b: true, d: 1 } }],
];

/** The `values` and the settings of a release, and the values that Helm then has. */
export const RELEASES: Array<[object, object]> = [
  [{ values: ['a: {b: 1, c: [1, 2]}', '', 'a: {c: [3], d: yes}'] }, { a: { b: 1, c: [3], d: true } }],
  [{ values: ['a: {b: 1}'], set: [{ name: 'a.c', value: 'x y' }] }, { a: { b: 1, c: 'x y' } }],
  [
    { set: ['1', '01', '-1', '1.5', 'TRUE', ''].map((value, index) => ({ name: `v${index}`, value })) },
    { v0: 1, v1: '01', v2: -1, v3: '1.5', v4: true, v5: '' },
  ],
  [{ set: [{ name: 'a', value: 'true', type: 'string' }] }, { a: 'true' }],
  [{ set: [{ name: 'a.kubernetes\\.io/arch', value: 'x\\,y=z' }] }, { a: { 'kubernetes.io/arch': 'x,y=z' } }],
  [{ set: [{ name: 'a', value: '1,b.c=2' }] }, { a: 1, b: { c: 2 } }],
  [{ set: [{ name: 'a', value: '{x,1}' }] }, { a: ['x', 1] }],
  [{ values: ['a: [{k: 1}, {k: 2}]'], set: [{ name: 'a[1].j', value: '3' }] }, { a: [{ k: 1 }, { k: 2, j: 3 }] }],
  [{ set: [{ name: 'a[1][0]', value: 'x' }] }, { a: [null, ['x']] }],
  [{ set_list: [{ name: 'a.b', value: ['x', '2'] }] }, { a: { b: ['x', 2] } }],
  [{ set_sensitive: [{ name: 'a', value: 'true' }], set: [{ name: 'a', value: 'early' }] }, { a: true }],
  [{ set: [{ name: 'a', value: '[{k: 1}]', type: 'literal' }] }, { a: [{ k: 1 }] }],
];
