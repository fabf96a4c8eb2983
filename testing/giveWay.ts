/** `npm test` runs the unit tests beside the browser's, which take longer. So these use only what those leave of the cores. */
import { constants, getPriority, setPriority } from 'node:os';

export function setup(): void {
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
}
