/** The slow, plain way to odds, which shares nothing with the fast one. */

/** Runs a procedure once for every face of every die that it throws. Players choose as suggested. */
export function everyFace(start) {
  const outcomes = [];
  const follow = (faces, chance) => {
    const procedure = start();
    let [next, used] = [procedure.next(), 0];
    while (!next.done) {
      const { kind, suggested, die, count = 1 } = next.value;
      if (kind === "roll" && used + count > faces.length) {
        for (const face of die.faces) follow([...faces, face], chance / die.faces.length);
        return;
      }
      next = procedure.next(kind === "roll" ? faces.slice(used, (used += count)) : suggested);
    }
    outcomes.push({ result: next.value, chance });
  };
  follow([], 1);
  return outcomes;
}

export function share(outcomes, happened) {
  return outcomes.filter(({ result }) => happened(result)).reduce((sum, { chance }) => sum + chance, 0);
}

export const bonusOf = ({ by = 0, dice = 0, rerolls = 0 }) => ({
  modifiers: [{ reason: "special", value: by }],
  dice,
  rerolls,
});
