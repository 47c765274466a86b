/** Where a key moves within `count` items laid out in rows of `columns`, if it moves at all. */
export function moveByKey(
  key: string,
  index: number,
  count: number,
  columns: number,
): number | undefined {
  const targets: Record<string, number> = {
    ArrowLeft: index - 1,
    ArrowRight: index + 1,
    ArrowUp: index - columns,
    ArrowDown: index + columns,
    Home: 0,
    End: count - 1,
  };
  const target = targets[key];
  if (target === undefined) return undefined;
  return target >= 0 && target < count ? target : index;
}
