/** GLSL's operators and functions, spelt out in the scalar steps that a GPU such as a Quest's takes for them. */
import type { Ledger, Term } from './ledger';

/** A scalar, a vector, or a matrix in order of columns. */
export interface Value {
  terms: Term[];
  columns?: number;
}

const SPECIAL = /^(a?sin|a?cos|a?tan|sqrt|inversesqrt|log2?|exp2)$/;
const PLAIN = /^(min|max|clamp|step|floor|ceil|round|trunc|fract|mod|sign|dFd[xy]|fwidth)$/;
const TEXTURE_READ = /^(texture(Lod|Grad)?|texelFetch)$/;

/** How many scalars a type holds, and whether it is a matrix. A sampler counts as one. */
export function shapeOf(type: string): { size: number; columns?: number } {
  const [side = 1, rows = side] = /^(?:[biu]?vec|mat)(\d(?:x\d)?)$/.exec(type)?.[1].split('x').map(Number) ?? [];
  return type.startsWith('mat') ? { size: side * rows, columns: side } : { size: side };
}

export class GlslArithmetic {
  constructor(private readonly ledger: Ledger) {}

  operate(operator: string, a: Value, b: Value): Value {
    const isLinearAlgebra = operator === '*' && (a.columns ?? b.columns) && a.terms.length > 1 && b.terms.length > 1;
    if (isLinearAlgebra) return this.product(a, b);
    if (operator === '/') return this.operate('*', a, this.special('reciprocal', b));
    return this.map('plain', operator, a, b);
  }

  /** One step for each component. A scalar stands for all of them. */
  map(price: Term['price'], operation: string, ...values: Value[]): Value {
    const widest = values.reduce((one, other) => (other.terms.length > one.terms.length ? other : one));
    const at = (i: number): Term[] => values.map(({ terms }) => terms[i] ?? terms[0]);
    return { ...widest, terms: widest.terms.map((_, i) => this.ledger.apply(price, operation, ...at(i))) };
  }

  number(known: number): Value {
    return { terms: [this.ledger.constant(known)] };
  }

  /** A constructor, or one of the language's functions. */
  call(name: string, values: Value[]): Value {
    if (/^([biu]?vec\d|mat\d(x\d)?|float|u?int|bool)$/.test(name)) return this.construct(name, values);
    if (SPECIAL.test(name)) return this.map('special', name, ...values);
    if (PLAIN.test(name)) return this.map('plain', name, ...values);
    if (name === 'abs') return this.map(null, name, ...values);
    if (!TEXTURE_READ.test(name)) return this.formula(name, values);
    const read = this.ledger.apply('reads', name, ...values.flatMap(({ terms }) => terms));
    return { terms: ['r', 'g', 'b', 'a'].map((channel) => this.ledger.apply(null, channel, read)) };
  }

  private formula(name: string, [a, b, c]: Value[]): Value {
    const { plus, minus, times, dot } = this;
    switch (name) {
      case 'dot':
        return dot(a, b);
      case 'length':
        return this.special('sqrt', dot(a, a));
      case 'distance':
        return this.formula('length', [minus(a, b)]);
      case 'normalize':
        return times(a, this.special('inversesqrt', dot(a, a)));
      case 'mix':
        return plus(a, times(c, minus(b, a)));
      case 'smoothstep': {
        const t = this.map(null, 'saturate', this.operate('/', minus(c, a), minus(b, a)));
        return times(times(t, t), minus(this.number(3), times(this.number(2), t)));
      }
      case 'exp':
        return this.special('exp2', times(a, this.number(Math.LOG2E)));
      case 'pow':
        return this.special('exp2', times(b, this.special('log2', a)));
      case 'reflect':
        return minus(a, times(b, times(this.number(2), dot(a, b))));
      case 'faceforward':
        return this.map('plain', name, a, dot(b, c));
      case 'cross':
        return minus(times(turned(a, 1), turned(b, 2)), times(turned(a, 2), turned(b, 1)));
      case 'transpose':
        return { terms: rowsOf(a).flat(), columns: rowsOf(a).length };
      case 'textureSize':
        return { terms: ['width', 'height'].map((side) => this.ledger.given(side, false, ...a.terms)) };
      default:
        throw new Error(`The cost of ${name}() is not known.`);
    }
  }

  private construct(type: string, values: Value[]): Value {
    const { size, columns } = shapeOf(type);
    const parts = values.flatMap(({ terms }) => terms);
    const value = { terms: Array.from({ length: size }, (_, i) => parts[i] ?? parts[0]), columns };
    return /^(u?int|[iu]vec)/.test(type) ? this.map('plain', 'truncate', value) : value;
  }

  /** A vector on the left is one row, and on the right one column. */
  private product(a: Value, b: Value): Value {
    const side = a.columns ?? a.terms.length;
    const rows = rowsOf(a);
    const columns = Array.from({ length: b.terms.length / side }, (_, i) => b.terms.slice(i * side, (i + 1) * side));
    const terms = columns.flatMap((column) => rows.flatMap((row) => this.dot({ terms: row }, { terms: column }).terms));
    return { terms, columns: a.columns && b.columns };
  }

  private special(operation: string, value: Value): Value {
    return this.map('special', operation, value);
  }

  private readonly plus = (a: Value, b: Value): Value => this.map('plain', '+', a, b);
  private readonly minus = (a: Value, b: Value): Value => this.map('plain', '-', a, b);
  private readonly times = (a: Value, b: Value): Value => this.map('plain', '*', a, b);
  private readonly dot = (a: Value, b: Value): Value => ({
    terms: [this.times(a, b).terms.reduce((sum, term) => this.ledger.apply('plain', '+', sum, term))],
  });
}

/** A vector is one row. */
function rowsOf({ terms, columns = terms.length }: Value): Value['terms'][] {
  const height = terms.length / columns;
  return Array.from({ length: height }, (_, row) => terms.filter((_, i) => i % height === row));
}

function turned({ terms }: Value, places: number): Value {
  return { terms: terms.map((_, i) => terms[(i + places) % terms.length]) };
}
