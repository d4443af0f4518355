import { IConstruct } from 'constructs';
import { ManifestError } from '../../../kubernetes/yaml/document';
import { Rule } from '../../../util/validator';
import { refusing } from '../../terraform/errors';
import * as is from '../../terraform/rules';

export const manifestsRule: Rule = is.resolved(
  is.list(is.matching(/^[^\n]+$/, 'the path of a file or a folder'), { min: 1 }),
);

export const excludeRule: Rule = is.resolved(is.list(is.matching(/^[^\n]+$/, 'a glob pattern')));

/** Names the construct in an error about its files. */
export function readingManifests<T>(owner: IConstruct, read: () => T): T {
  return refusing(owner, ManifestError, read);
}
