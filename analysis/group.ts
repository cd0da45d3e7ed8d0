/** Items by key, the keys in order of first appearance. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Each unit's mean over its repeats. A missing value is left out, and so is a unit that has no other. */
export function unitMeans<Item>(
  items: readonly Item[],
  unitOf: (item: Item) => string,
  read: (item: Item) => number | boolean | null | undefined,
): Map<string, number> {
  const means = new Map<string, number>();
  for (const [unit, repeats] of groupBy(items, unitOf)) {
    const values = repeats.map(read).filter((value) => value != null);
    if (values.length > 0)
      means.set(unit, values.reduce<number>((sum, value) => sum + Number(value), 0) / values.length);
  }
  return means;
}
