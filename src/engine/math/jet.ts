import type { Local } from "./local";
import { expit, expm1mx, log1pOver, softplus } from "./logs";

/** A number that carries its exact first and second derivatives in two variables, a and b. */
export class Jet {
  constructor(
    readonly value: number,
    readonly a: number = 0,
    readonly b: number = 0,
    readonly aa: number = 0,
    readonly ab: number = 0,
    readonly bb: number = 0,
  ) {}

  plus(y: Jet): Jet {
    return new Jet(this.value + y.value, this.a + y.a, this.b + y.b, this.aa + y.aa, this.ab + y.ab, this.bb + y.bb);
  }

  minus(y: Jet): Jet {
    return new Jet(this.value - y.value, this.a - y.a, this.b - y.b, this.aa - y.aa, this.ab - y.ab, this.bb - y.bb);
  }

  shift(c: number): Jet {
    return new Jet(this.value + c, this.a, this.b, this.aa, this.ab, this.bb);
  }

  /** A zero factor wins over an infinite value, as in 0·log 0. */
  scale(c: number): Jet {
    if (c === 0) return new Jet(0);
    return new Jet(this.value * c, this.a * c, this.b * c, this.aa * c, this.ab * c, this.bb * c);
  }

  times(y: Jet): Jet {
    const { value, a, b } = this;
    return new Jet(
      value * y.value,
      a * y.value + value * y.a,
      b * y.value + value * y.b,
      this.aa * y.value + 2 * a * y.a + value * y.aa,
      this.ab * y.value + a * y.b + b * y.a + value * y.ab,
      this.bb * y.value + 2 * b * y.b + value * y.bb,
    );
  }

  over(y: Jet): Jet {
    return this.times(y.reciprocal());
  }

  /** The chain rule, for a function with this value and these derivatives. */
  through(value: number, first: number, second: number): Jet {
    const { a, b } = this;
    return new Jet(
      value,
      first * a,
      first * b,
      first * this.aa + second * a * a,
      first * this.ab + second * a * b,
      first * this.bb + second * b * b,
    );
  }

  reciprocal(): Jet {
    const r = 1 / this.value;
    return this.through(r, -r * r, 2 * r * r * r);
  }

  exp(): Jet {
    const e = Math.exp(this.value);
    return this.through(e, e, e);
  }

  log(): Jet {
    const r = 1 / this.value;
    return this.through(Math.log(this.value), r, -r * r);
  }

  log1p(): Jet {
    const r = 1 / (1 + this.value);
    return this.through(Math.log1p(this.value), r, -r * r);
  }

  /** log(1 + x)/x. */
  log1pOverSelf(): Jet {
    const { value, first, second } = log1pOver(this.value, 1);
    return this.through(value, first, second);
  }

  /** eˣ − 1 − x. */
  expm1mx(): Jet {
    return this.through(expm1mx(this.value), Math.expm1(this.value), Math.exp(this.value));
  }

  /** log(1/(1 + e⁻ˣ)). */
  logExpit(): Jet {
    const complement = expit(-this.value);
    return this.through(-softplus(-this.value), complement, -complement * expit(this.value));
  }
}

/** Differentiates a function of one or two variables. */
export function differentiated(f: (a: Jet, b: Jet) => Jet): (u: readonly number[]) => Local {
  return (u) => {
    const { value, a, b, aa, ab, bb } = f(new Jet(u[0], 1, 0), new Jet(u.length > 1 ? u[1] : 0, 0, 1));
    if (u.length === 1) return { value, gradient: [a], hessian: [aa] };
    return { value, gradient: [a, b], hessian: [aa, ab, ab, bb] };
  };
}
