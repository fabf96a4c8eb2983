/** From the top of a screen to its bottom, in radians. */
export const SCREEN_FIELD_OF_VIEW = 1.15;
