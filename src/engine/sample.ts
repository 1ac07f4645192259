/** Observations as the user gave them. All arrays have one length, and missing values are already left out. */
export interface Sample {
  /** The values; where `upper` is given, the lower bounds, with −∞ for a left-censored one. */
  values: Float64Array;
  /** Upper bounds: equal to the value if it is exact, +∞ if it is right-censored. */
  upper?: Float64Array;
  /** How often each observation occurred. */
  weights?: Float64Array;
  /** A censored value lies in (lower, upper], unless one of these says otherwise. Only counts are affected. */
  exclusive?: boolean; // `<3` leaves out 3
  inclusive?: boolean; // `5+` takes in 5
  /** The step to which the values were rounded: each stands for an interval of this width around it. */
  resolution?: number;
}
