/** The fixed step, in seconds: 5, 4, 3 and 6 steps a frame at 72, 90, 120 and 60 Hz. */
export const STEP = 1 / 360;
/** All but the waves and the tackle moves once in this many steps: at 120 Hz. */
export const STEPS_PER_TICK = 3;
export const TICK = STEPS_PER_TICK * STEP;
/** m/s² */
export const GRAVITY = 9.81;
/** kg/m³ */
export const AIR_DENSITY = 1.2;
/** kg/m³ */
export const WATER_DENSITY = 1000;
