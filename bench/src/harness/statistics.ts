export interface Summary {
  median: number;
  /** The interquartile range, as a share of the median. */
  spread: number;
  samples: number;
}

/** The value at a share of the way through sorted values, interpolating between neighbours. */
function quantile(sorted: readonly number[], share: number): number {
  const position = (sorted.length - 1) * share;
  const below = sorted[Math.floor(position)];
  const above = sorted[Math.ceil(position)];
  return below + (above - below) * (position % 1);
}

export function summarize(values: readonly number[]): Summary {
  if (values.length === 0) throw new RangeError('There are no samples to summarize');
  const sorted = values.toSorted((a, b) => a - b);
  const median = quantile(sorted, 0.5);
  const spread = (quantile(sorted, 0.75) - quantile(sorted, 0.25)) / median;
  return { median, spread, samples: values.length };
}
