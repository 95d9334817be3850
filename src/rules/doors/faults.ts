import type { Table } from "../geometry/terrain.ts";
import { type Phrase, phrase } from "../phrase.ts";
import { isDoor, withDoorState } from "./door.ts";

/** Explains each door whose kind of wall disagrees with its state, as one in a file that was written by hand may. */
export function doorFaults({ walls }: Table): Phrase[] {
  return walls.filter(isDoor).flatMap((door) => {
    const { kind } = withDoorState(door, door.door);
    return kind === door.kind ? [] : phrase("door.wrongKind", { id: door.id, state: door.door, kind });
  });
}
