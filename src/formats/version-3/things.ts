/** A thing has a facing and counts how far it has gone. Rule T1 says which kinds are obstacles and give cover. */
import { isRecord } from "../record.ts";
import type { Plain } from "../rewrite.ts";

const KINDS = {
  wagon: { bulky: true, cover: "heavy", height: 3 },
  gun: { bulky: true, cover: "light", height: 2 },
  prisoner: { bulky: false, cover: "none", height: 3 },
  loot: { bulky: false, cover: "none", height: 1 },
};

export function withFacingAndPace(record: Plain): Plain {
  const isThing = ["id", "kind", "heldBy", "firedIn"].every((field) => field in record);
  return isThing ? { facing: 0, moved: 0, movedIn: 0, ...record } : record;
}

export function withBulkAndCover(record: Plain): Plain {
  return Object.entries(KINDS).reduce((sofar, [kind, added]) => {
    const row = record[kind];
    return isRecord(row) && "destroyedOn" in row ? { ...sofar, [kind]: { ...added, ...row } } : sofar;
  }, record);
}
