/** What is worth knowing and is no finding, in words. */
import { explainShortfall } from './capacity';
import { Vocabulary } from './vocabulary';
import { Note } from '../../check/notes';
import { profileText } from '../../model/profile';
import { podsText, podText } from '../../model/workload';
import { listText } from '../../util/wording';

export function noteText(note: Note, words: Vocabulary): string {
  switch (note.kind) {
    case 'stated':
      return note.text;
    case 'no-requests':
      return (
        `Nothing says what these pods request, so they take only a pod slot: ${podsText(note.pods)}. ` +
        `${words.declareRequests}.`
      );
    case 'placeholders':
      return `These pods have a priority below zero, so no capacity is counted for them, and some may stay Pending: ${podsText(note.pods)}.`;
    case 'no-allocatable':
      return note.resources
        ? `Nothing says how much ${listText(note.resources)} its nodes have, so those requests are not checked there.`
        : `Nothing says what its nodes have, so CPU and memory are not checked there. ${words.declareAllocatable}.`;
    case 'selects-no-node': {
      const name = `${podText(note.pod)}${note.pod.origin ? ` at ${note.pod.origin}` : ''}`;
      return note.elsewhere
        ? `${name} selects no node of the declared pools.`
        : `${name} selects no node, so it runs nowhere. If it should, correct its selector or affinity.`;
    }
    case 'stock-captured':
      return (
        `${podText(note.pod)} comes with the cluster, and ${profileText(note.profile)} captures only new pods. ` +
        'Restart it once the profile exists.'
      );
    case 'captured-unseen':
      return (
        `${note.profile.compute} refuses privileged containers, hostPID, hostIPC and hostPath volumes. No manifest shows ` +
        `whether these captured pods have any, so that is not checked: ${podsText(note.pods)}.`
      );
    case 'can-run':
      return `${podText(note.pod)} has the nodes that it needs, in: ${note.pools.map(({ name }) => name).join(', ')}.`;
    case 'cannot-run': {
      const problem = note.shortfall
        ? explainShortfall(note.shortfall, words).headline
        : `${podText(note.pod)} has no pool to run on.`;
      return `${problem} ${note.elsewhere ? 'Pools that are not declared may run it.' : 'Nothing waits for it.'}`;
    }
  }
}
