/** The actions of one service, from their names with white space between them. */
export function actions(service: string, names: string): string[] {
  return names.split(/\s+/).map((name) => `${service}:${name}`);
}
