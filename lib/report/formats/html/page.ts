/** The report as one page that loads nothing. Its style and its script are written in page/. */
import { createHash } from 'node:crypto';
import { acknowledgedCards, changeCards, findingCards, MAX_OPEN, members } from './findings';
import { Content, Markup, markup, table, withCode } from './markup';
import { matrix } from './matrix';
import { picture } from './picture';
import { poolTable, profileTable } from './pools';
import { PhaseResult } from '../../../check/check';
import { Changes, podKey } from '../../baseline/changes';
import { eventText, stepsOf } from '../../bring-up/events';
import { InputGroup, inputGroups, OUTCOME_TITLES } from '../../inputs';
import { locator } from '../../locations';
import { phaseTitle } from '../../placements';
import { Report } from '../../report';
import { clusterName, scopeText, verdictText } from '../../verdict';

interface Section {
  readonly id: string;
  readonly title: string;
  readonly size?: number;
  readonly lead?: string;
  readonly body: Content;
}

export function htmlReport(report: Report): string {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const { style, script }: Record<string, string> = require('../../../../data/report-page.json');
  const policy = `default-src 'none'; style-src ${hashOf(style)}; script-src ${hashOf(script)}; img-src data:; base-uri 'none'; form-action 'none'`;
  const sections = sectionsOf(report).filter(({ size }) => size !== 0);
  return markup`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${new Markup(policy)}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${verdictText(report)}: ${clusterName(report)}</title>
      <link rel="icon" href="data:,">
      <style>${new Markup(style)}</style>
    </head>
    <body>
      <header>
        <h1><span class="muted">Scheduling report for</span> ${clusterName(report)}</h1>
        <p class="verdict ${toneOf(report)}"><b>${verdictText(report)}.</b> ${scopeText(report)}</p>
      </header>
      ${toolbar(report, sections)}
      <main>${sections.map(sectionMarkup)}</main>
      <script>${new Markup(script)}</script>
    </body>
    </html>
  `.html;
}

/** Green says that all is well, so it needs all inputs checked, and no finding left from the baseline. */
function toneOf({ findings, inputs, changes }: Report): string {
  const isQualified = changes?.unchanged.length || inputs.some(({ outcome }) => outcome === 'unjudged');
  return findings[0]?.severity ?? (isQualified ? 'qualified' : 'clean');
}

function sectionsOf(report: Report): Section[] {
  const { phases, findings, notes, inputs, changes } = report;
  const acknowledged = changes?.newlyAcknowledged ?? report.acknowledged;
  const { pods, cluster } = phases[0].feasibility;
  const locate = locator(phases, inputs);
  const eachPhase = (body: (phase: PhaseResult, title: string, index: number) => Content): Markup[] =>
    phases.map((phase, index) => {
      const title = phaseTitle(phase.feasibility, index === 0);
      return markup`<div data-phase="${index}">${phases.length > 1 && markup`<h3>${title}</h3>`}${body(phase, title, index)}</div>`;
    });
  const groups = inputGroups(inputs, changes);
  const changed = changes ? changeCards(changes) : [];
  return [
    {
      id: 'findings',
      title: changes ? 'New findings' : 'Findings',
      size: findings.length,
      body: filtered(findingCards(findings, locate)),
    },
    { id: 'changes', title: 'Changes', size: changed.length, body: filtered(changed) },
    {
      id: 'acknowledged',
      title: changes ? 'Newly acknowledged' : 'Acknowledged',
      size: acknowledged.length,
      body: filtered(acknowledgedCards(acknowledged, locate)),
    },
    {
      id: 'pools',
      title: 'Pools',
      size: changes ? 0 : cluster.pools.length,
      lead: 'How full each pool is once its pods are placed and its autoscaler has added nodes.',
      body: eachPhase((phase, title) => poolTable(phase, `Pools: ${title}`)),
    },
    {
      id: 'profiles',
      title: 'Profiles',
      size: changes ? 0 : phases[0].feasibility.profiles.length,
      lead: 'Each captures the pods that it selects as they are created, and launches a node for each.',
      body: profileTable(phases[0]),
    },
    {
      id: 'pods',
      title: changes ? 'New and changed pods' : 'Pods',
      size: changes ? changedPodCount(changes) : pods.length,
      lead: 'Where each pod can run, and why not elsewhere. Open a pod to read all its reasons.',
      body: eachPhase(({ feasibility }) => matrix(feasibility, report)),
    },
    {
      id: 'bring-up',
      title: 'Bring-up',
      size: changes && 0,
      lead: 'The order in which a new cluster starts. An arrow leads from an event to one that waits for it.',
      body: !changes && eachPhase(bringUp),
    },
    {
      id: 'notes',
      title: 'Notes',
      size: changes ? 0 : notes.length,
      body: filtered(notes.map((note) => markup`<p class="note">${withCode(note)}</p>`)),
    },
    {
      id: 'inputs',
      title: 'Inputs',
      size: (changes?.newInputs ?? inputs).length,
      lead: groups.map(({ title }) => `${title}.`).join(' '),
      body: inputTable(groups),
    },
  ];
}

/** A pod that changes in both phases counts once. */
function changedPodCount({ changedPods, newPods }: Changes): number {
  return new Set([...changedPods, ...newPods].map(podKey)).size;
}

function toolbar({ phases }: Report, sections: readonly Section[]): Markup {
  const options = phases.map(
    ({ feasibility }, index) => markup`<option>${phaseTitle(feasibility, index === 0)}</option>`,
  );
  return markup`<div class="toolbar">
    <nav aria-label="Sections">${sections.map(({ id, title, size }) => markup`<a href="#${id}">${title}${sizeMarkup(size)}</a>`)}</nav>
    <div id="controls" role="search" hidden>
      ${phases.length > 1 && markup`<label>Phase <select id="phase">${options}</select></label>`}
      <label>Filter <input id="filter" type="search" placeholder="Press / for a pod, a file or a reason" autocomplete="off" spellcheck="false"></label>
    </div>
  </div>`;
}

function sectionMarkup({ id, title, size, lead, body }: Section): Markup {
  return markup`<section id="${id}" aria-labelledby="${id}-title">
    <h2 id="${id}-title">${title}${sizeMarkup(size)}</h2>
    ${lead && markup`<p class="lead muted">${lead}</p>`}
    ${body}
  </section>`;
}

function sizeMarkup(size?: number): Content {
  return size !== undefined && markup` <span class="size">${size}</span>`;
}

/** The script shows those of the items that match the filter, some at a time. */
function filtered(items: readonly Markup[]): Markup {
  return markup`<div data-items=":scope > *">${items}</div>`;
}

function bringUp({ replay }: PhaseResult, title: string, index: number): Markup {
  const steps = stepsOf(replay).map((events) => {
    const texts = events.map(eventText);
    return markup`<li>${texts.length > MAX_OPEN ? members(`${texts[0]}, and ${texts.length - 1} more`, texts.slice(1)) : texts.map((text) => markup`<div>${text}</div>`)}</li>`;
  });
  return markup`<div class="bring-up">
    <div class="scroll" role="group" aria-label="Bring-up: ${title}" tabindex="0">${picture(replay, `arrow-${index}`)}</div>
    <ol>${steps}</ol>
  </div>`;
}

function inputTable(groups: readonly InputGroup[]): Markup {
  const rows = groups
    .flatMap((group) => group.inputs)
    .map(
      ({ outcome, path, detail }) =>
        markup`<tr><td class="${outcome}">${OUTCOME_TITLES[outcome]}</td> <td><code>${path}</code></td> <td>${detail}</td></tr>`,
    );
  return table('Inputs', ['Outcome', 'Input', 'As what, or why not'], rows);
}

function hashOf(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
}
