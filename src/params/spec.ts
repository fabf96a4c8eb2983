/** The kinds of entry in the parameter table. */
interface Described {
  label: string;
  /** One sentence, for a player. */
  help: string;
}

export interface NumberSpec extends Described {
  kind: 'number';
  default: number;
  min: number;
  max: number;
  step: number;
  unit: string;
  /** Its slider moves by ratios, because the range spans orders of magnitude. */
  logarithmic?: boolean;
}

export interface ChoiceSpec<Option extends string = string> extends Described {
  kind: 'choice';
  default: Option;
  options: readonly Option[];
}

interface SwitchSpec extends Described {
  kind: 'switch';
  default: boolean;
}

/** The value is `#RRGGBB`. */
interface ColourSpec extends Described {
  kind: 'colour';
  default: string;
}

export type Spec = NumberSpec | ChoiceSpec | SwitchSpec | ColourSpec;

type Range = readonly [min: number, max: number, step: number];

export function linear(label: string, value: number, [min, max, step]: Range, unit: string, help: string): NumberSpec {
  return { kind: 'number', label, default: value, min, max, step, unit, help };
}

export function ratio(label: string, value: number, range: Range, unit: string, help: string): NumberSpec {
  return { ...linear(label, value, range, unit, help), logarithmic: true };
}

/** The first option is the default. */
export function choice<const Option extends string>(
  label: string,
  options: readonly Option[],
  help: string,
): ChoiceSpec<Option> {
  return { kind: 'choice', label, default: options[0], options, help };
}

export function toggle(label: string, value: boolean, help: string): SwitchSpec {
  return { kind: 'switch', label, default: value, help };
}

export function colour(label: string, value: string, help: string): ColourSpec {
  return { kind: 'colour', label, default: value, help };
}
