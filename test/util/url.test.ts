import { withoutSecretsInUrls } from '../../lib/util/url';

test.each([
  ['cannot get "https://me:secret@example.com/a?token=secret": 404', 'cannot get "https://example.com/a": 404'],
  ["from 'https://example.com/a?token=secret': refused", "from 'https://example.com/a': refused"],
  [
    "https://me:it's-secret@example.com/a and oci://me:secret@example.com",
    'https://example.com/a and oci://example.com',
  ],
  ['ask me@example.com, or not?', 'ask me@example.com, or not?'],
])('%s is quoted without logins and queries', (printed, quoted) => {
  expect(withoutSecretsInUrls(printed)).toBe(quoted);
});
