/** A file says of a figure only how it differs from the usual. The reader and the writer share what is usual. */
import { deepEqual } from "fast-equals";
import type { Figure } from "../../rules/battle/figure.ts";
import type { FigureState } from "./schema.ts";

/** The fields of `actual` that have another value in `usual`. */
export function differences<T extends object>(usual: Partial<T>, actual: T): Partial<T> {
  const changed: Partial<T> = {};
  for (const key in actual) if (!deepEqual(actual[key], usual[key])) changed[key] = actual[key];
  return changed;
}

/** A fresh mount or crewman as it usually is with this bearer. */
export function carriedBy({ at, facing, presence, hidden, seenBy }: Figure, fresh: Figure): Figure {
  return { ...fresh, at, facing, hidden, seenBy, presence: presence === "table" ? "joined" : presence };
}

export function inState(usual: Figure, state: FigureState = {}): Figure {
  const {
    id = usual.id,
    at = usual.at,
    number = usual.number,
    facing = usual.facing,
    presence = usual.presence,
    joinedTo = usual.joinedTo,
    standsOn: base = usual.base,
    hidden = usual.hidden,
    seenBy = usual.seenBy,
    tags = usual.tags,
  } = state;
  const condition = { ...usual.condition, ...state.condition };
  return { ...usual, id, at, number, facing, presence, joinedTo, base, hidden, seenBy, tags, condition };
}

/** The reverse of `inState`. */
export function stateOf(usual: Figure, figure: Figure): FigureState {
  const condition = differences(usual.condition, figure.condition);
  return {
    ...differences(ownFields(usual), ownFields(figure)),
    ...(Object.keys(condition).length > 0 && { condition }),
  };
}

function ownFields({
  id,
  at,
  number,
  facing,
  presence,
  joinedTo,
  base,
  hidden,
  seenBy,
  tags,
}: Figure): FigureState {
  if (presence === "unseen")
    throw new RangeError("A scenario is written from the whole battle, not from a side's view.");
  return { id, at, number, facing, presence, joinedTo, standsOn: base, hidden, seenBy, tags };
}
