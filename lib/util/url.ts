/** The text less the login and the query of a URL, either of which may be a secret. */
export function withoutSecrets(text: string): string {
  return /^[\w+]+:\/\//.test(text) ? text.replace(/\/\/[^/]*@(?=[^/]*\/|[^/]*$)/, '//').replace(/\?.*/s, '') : text;
}

/** The same for each URL in what a program has printed. */
export function withoutSecretsInUrls(text: string): string {
  return text.replace(/[\w+]+:\/\/[^\s"]*[^\s"':]/g, withoutSecrets);
}
