import type { Suggestion } from '../place';

// prettier-ignore
export const SUGGESTIONS: Record<string, Suggestion> = {
  dock: { rig: 'float', bait: 'worm', depth: 1, why: 'Perch and sunfish shoal off the dock.' },
  bay: { rig: 'spinner', why: 'Pike and bass hunt along the weed.' },
  point: { rig: 'jig', why: 'Bass and walleye keep to the rocks, near the bed.' },
};
