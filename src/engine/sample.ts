/** Observations as the user gave them. All arrays have one length, and missing values are already left out. */
export interface Sample {
  /** The values; where `upper` is given, the lower bounds, with −∞ for a left-censored one. */
  values: Float64Array;
  /** Upper bounds: equal to the value if it is exact, +∞ if it is right-censored. */
  upper?: Float64Array;
  /** How often each observation occurred. */
  weights?: Float64Array;
  /** Bounds exclude their ends, as in `<3` and `>5`. Only counts are affected. */
  exclusive?: boolean;
  /** The step to which the values were rounded: each stands for an interval of this width around it. */
  resolution?: number;
}
