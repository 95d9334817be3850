const MAX_CACHED = 4096;

/**
 * Returns a cache for odds. The result must depend only on the question, compared as JSON, and on the tables,
 * compared by identity.
 */
export function oddsCache<T>(): (tables: object, question: unknown, workOut: () => T) => T {
  const byTables = new WeakMap<object, Map<string, T>>();
  return (tables, question, workOut) => {
    let answers = byTables.get(tables);
    if (!answers || answers.size >= MAX_CACHED) byTables.set(tables, (answers = new Map<string, T>()));
    const key = JSON.stringify(question);
    let answer = answers.get(key);
    if (answer === undefined) answers.set(key, (answer = workOut()));
    return answer;
  };
}
