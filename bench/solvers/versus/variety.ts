/** In what percent of the games the commonest value turns up. */
export function commonestShare(values: readonly number[], games: number): string {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return `${((100 * Math.max(...counts.values())) / games).toFixed(0)}%`;
}
