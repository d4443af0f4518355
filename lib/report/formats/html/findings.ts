/** The findings with their fixes, and the changes since a baseline. */
import { Content, Markup, markup, withCode } from './markup';
import { AcknowledgedFinding, Finding } from '../../../model/finding';
import { withoutLine } from '../../../model/inputs';
import { count } from '../../../util/wording';
import { changeGroups, Changes, namespacedText } from '../../baseline/changes';
import { detailsOf, headlineText, otherTexts, reportGroups } from '../../groups';
import { Locate } from '../../locations';
import { RULES } from '../rules';

/** A longer list is folded. */
export const MAX_OPEN = 5;

/** A card for each cause. */
export function findingCards(findings: readonly Finding[], locate: Locate): Markup[] {
  return reportGroups(findings).map((group) => {
    const others = otherTexts(group);
    const more = others.length > 0 && members(`The same holds for ${others.length} more`, others);
    return card(group[0], group[0].severity, locate, more);
  });
}

export function acknowledgedCards(acknowledged: readonly AcknowledgedFinding[], locate: Locate): Markup[] {
  return acknowledged.map(({ finding, reason }) =>
    card(finding, 'acknowledged', locate, markup`<p class="advice"><b>Reason</b> <span>${reason}</span></p>`),
  );
}

export function changeCards(changes: Changes): Markup[] {
  const fixed = changes.fixed.map(headlineText);
  const lists = [
    ...changeGroups(changes).map(({ headline, pods }) => members(headline, pods.map(namespacedText))),
    ...(fixed.length > 0 ? [members(`${count(fixed.length, 'finding')} fixed`, fixed)] : []),
  ];
  return lists.map((list) => markup`<article class="card">${list}</article>`);
}

function card(finding: Finding, status: string, locate: Locate, more: Content): Markup {
  const { code, path, message, fix, origin, kind, namespace, pod } = finding;
  const subject =
    pod && namespace && !path.endsWith(`${namespace}/${pod}`) && namespacedText({ kind: kind!, name: pod, namespace });
  const location = locate(finding);
  const places = new Set([path, origin ?? path, location?.line ? `${location.file}:${location.line}` : path]);
  // A file is named once, with its line.
  [...places].filter((place) => place !== withoutLine(place)).forEach((place) => places.delete(withoutLine(place)));
  return markup`<article class="card ${status}">
    <p class="about">
      <b class="status">${status}</b> <code title="${RULES[code]}">${code}</code>
      ${subject && markup`<span>${subject}</span>`}
      ${[...places].map((place) => markup`<span class="muted">${place}</span> `)}
    </p>
    <h3>${message.split('\n')[0]}</h3>
    ${detailLines(detailsOf(finding))}
    ${fix && markup`<p class="advice"><b>Fix</b> <span>${withCode(fix)}</span></p>`}
    ${more}
  </article>`;
}

/** With dozens of pools, a line for each would push the next finding off the screen. */
function detailLines(lines: readonly string[]): Content {
  const shown = lines.length > 8 ? lines.slice(0, 3) : lines;
  const rest = lines.slice(shown.length);
  return [
    shown.length > 0 && markup`<pre>${shown.join('\n')}</pre>`,
    rest.length > 0 &&
      markup`<details class="rest"><summary>${rest.length} more lines</summary><pre>${rest.join('\n')}</pre></details>`,
  ];
}

/** A list that is open if it is short. The filter looks into it. */
export function members(summary: string, texts: readonly string[]): Markup {
  return markup`<details${texts.length <= MAX_OPEN && markup` open`}><summary>${summary}</summary>
    <ul>${texts.map((text) => markup`<li>${text}</li>`)}</ul>
  </details>`;
}
