/**
 * Gives each row a column of its own at the least total cost, by the Hungarian method, and returns the column of
 * each row. There must be no more rows than columns.
 */
export function cheapestMatching(costs: readonly (readonly number[])[]): number[] {
  const columns = costs[0]?.length ?? 0;
  const rowPrice = new Float64Array(costs.length);
  // The extra column holds the row that is being added.
  const columnPrice = new Float64Array(columns + 1);
  const rowIn = new Int32Array(columns + 1).fill(-1);

  for (const added of costs.keys()) {
    const slack = new Float64Array(columns).fill(Infinity);
    const cameFrom = new Int32Array(columns);
    const isReached = new Uint8Array(columns + 1);
    let column = columns;
    rowIn[column] = added;
    for (let row = added; row >= 0; row = rowIn[column] ?? -1) {
      isReached[column] = 1;
      const [rowCosts, price] = [costs[row] ?? [], rowPrice[row] ?? 0];
      let [least, next] = [Infinity, 0];
      for (let each = 0; each < columns; each++) {
        if (isReached[each]) continue;
        const cost = (rowCosts[each] ?? 0) - price - (columnPrice[each] ?? 0);
        if (cost < (slack[each] ?? 0)) {
          slack[each] = cost;
          cameFrom[each] = column;
        }
        if ((slack[each] ?? 0) < least) {
          least = slack[each] ?? 0;
          next = each;
        }
      }
      for (let each = 0; each <= columns; each++) {
        if (isReached[each]) {
          const holder = rowIn[each] ?? 0;
          rowPrice[holder] = (rowPrice[holder] ?? 0) + least;
          columnPrice[each] = (columnPrice[each] ?? 0) - least;
        } else slack[each] = (slack[each] ?? 0) - least;
      }
      column = next;
    }
    for (; column !== columns; column = cameFrom[column] ?? columns)
      rowIn[column] = rowIn[cameFrom[column] ?? columns] ?? -1;
  }
  return costs.map((_, row) => rowIn.indexOf(row));
}
