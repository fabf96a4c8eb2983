import { LOCKED_DRAG, type Params } from '../params/table';

export type Units = Params['player.units'];

const METRES_PER_INCH = 0.0254;
export const METRES_PER_FOOT = 0.3048;
const KILOGRAMS_PER_OUNCE = 0.028349523125;
const OUNCES_PER_POUND = 16;
const NEWTONS_PER_POUND = 4.4482216152605;

/** A fish's length, from metres. */
export function formatLength(metres: number, units: Units, decimals = 1): string {
  return units === 'metric'
    ? `${(100 * metres).toFixed(decimals)} cm`
    : `${(metres / METRES_PER_INCH).toFixed(decimals)} in`;
}

/** A fish's weight, from kilograms. */
export function formatMass(kilograms: number, units: Units): string {
  if (units === 'metric') {
    const grams = Math.round(1000 * kilograms);
    return grams < 1000 ? `${grams} g` : `${kilograms.toFixed(2)} kg`;
  }
  const ounces = Math.round(kilograms / KILOGRAMS_PER_OUNCE);
  if (ounces < OUNCES_PER_POUND) return `${(kilograms / KILOGRAMS_PER_OUNCE).toFixed(1)} oz`;
  return `${Math.floor(ounces / OUNCES_PER_POUND)} lb ${ounces % OUNCES_PER_POUND} oz`;
}

export function formatSize({ length, mass }: { length: number; mass: number }, units: Units): string {
  return `${formatLength(length, units)} · ${formatMass(mass, units)}`;
}

/** A cast or a depth, from metres. */
export function formatDistance(metres: number, units: Units): string {
  return units === 'metric' ? `${Math.round(metres)} m` : `${Math.round(metres / METRES_PER_FOOT)} ft`;
}

/** How far under a float its bait hangs, or how wide a loop is, from metres. */
export function formatDepth(metres: number, units: Units): string {
  return units === 'metric' ? `${metres.toFixed(1)} m` : `${(metres / METRES_PER_FOOT).toFixed(1)} ft`;
}

/** A pull on the line, from newtons. */
export function formatForce(newtons: number, units: Units): string {
  if (units === 'metric') return `${newtons < 10 ? tenths(newtons) : Math.round(newtons)} N`;
  const pounds = newtons / NEWTONS_PER_POUND;
  return `${pounds.toFixed(pounds < 10 ? 1 : 0)} lb`;
}

/** Finely enough that every click of the knob shows. */
export function formatDrag(newtons: number, units: Units): string {
  if (newtons >= LOCKED_DRAG) return 'locked';
  return units === 'metric' ? `${tenths(newtons)} N` : `${(newtons / NEWTONS_PER_POUND).toFixed(1)} lb`;
}

function tenths(value: number): number {
  return Math.round(10 * value) / 10;
}

/** The game's clock, from hours. */
export function formatHour(hour: number): string {
  const minutes = Math.round(60 * hour) % (24 * 60);
  return `${String(Math.floor(minutes / 60)).padStart(2, '0')}:${String(minutes % 60).padStart(2, '0')}`;
}

const DATE = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', year: 'numeric' });

/** The player's own day, from ISO 8601. */
export function formatDate(time: string): string {
  return DATE.format(new Date(time));
}

export function countOf(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function capitalised(words: string): string {
  return words[0].toUpperCase() + words.slice(1);
}
