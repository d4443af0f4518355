import { Chart } from './chart/chart';
import { MarkerNumbers } from './placement/markers';
import { Renderer } from './rendering/renderer';
import { SharedRenders } from './rendering/shared-renders';
import { Outline } from './templates/outline';

/** The chart under study. */
export interface Subject {
  readonly chart: Chart;
  readonly outline: Outline;
  readonly renderer: Renderer;
  readonly renders: SharedRenders;
  /** The number of each marker. It is the same for all templates, so that they can share a render. */
  readonly numbers: MarkerNumbers;
}
