/** What a controller's policy is narrowed to. Each may be a token. */
export interface PolicyScope {
  readonly partition: string;
  readonly region: string;
  readonly clusterName: string;
}

/** The actions of one service, from their names with white space between them. */
export function actions(service: string, names: string): string[] {
  return names.split(/\s+/).map((name) => `${service}:${name}`);
}
