const MOST_KEPT = 4096;

/**
 * Keeps odds that have been worked out, since a battle asks for the same few again and again. The answer must
 * follow from the question alone, which is compared as JSON, and from the tables, which are compared as objects.
 */
export function knownOdds<T>(): (tables: object, question: unknown, workOut: () => T) => T {
  const byTables = new WeakMap<object, Map<string, T>>();
  return (tables, question, workOut) => {
    let answers = byTables.get(tables);
    if (!answers || answers.size >= MOST_KEPT) byTables.set(tables, (answers = new Map<string, T>()));
    const key = JSON.stringify(question);
    let answer = answers.get(key);
    if (answer === undefined) answers.set(key, (answer = workOut()));
    return answer;
  };
}
