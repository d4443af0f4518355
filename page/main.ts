/** The script of the HTML report. Without it the page shows everything but pods by pools. */
import { all } from './elements';
import { filteredList } from './lists';
import { Matrix } from './matrix';

const filter = document.querySelector<HTMLInputElement>('#filter')!;
const phase = document.querySelector<HTMLSelectElement>('#phase');
const parts = [...all('[data-items]').map(filteredList), ...all('.matrix').map((root) => new Matrix(root).filter)];

function applyFilter(): void {
  const words = filter.value.toLowerCase().match(/\S+/g) ?? [];
  parts.forEach((part) => part(words));
}

function showPhase(): void {
  all('[data-phase]').forEach((part) => (part.hidden = Number(part.dataset.phase) !== (phase?.selectedIndex ?? 0)));
}

filter.addEventListener('input', applyFilter);
phase?.addEventListener('change', showPhase);
document.addEventListener('keydown', (event) => {
  if (event.key === '/' && event.target !== filter && !event.metaKey && !event.ctrlKey) {
    event.preventDefault();
    filter.focus();
  }
});
document.querySelector<HTMLElement>('#controls')!.hidden = false;
applyFilter();
showPhase();
