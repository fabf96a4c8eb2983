/** Reads a panel's controls in Node, with no canvas. */
import { Container } from '@babylonjs/gui/2D/controls/container';
import type { Control } from '@babylonjs/gui/2D/controls/control';
import { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { refresh } from '../src/ui/kit/widgets/watch';

/** Brings it up to date, as a frame does, and returns all the words that show in it. */
export function wordsOn(content: Control): string {
  const read = (control: Control): string[] => {
    if (!control.isVisible) return [];
    if (control instanceof TextBlock) return [control.text];
    return control instanceof Container ? control.children.flatMap(read) : [];
  };
  refresh(content);
  return read(content).join('\n');
}
