import { OWNERSHIP, ROLES, roleMay } from "./hierarchy.ts";
import { isPlain, type Data } from "./plain.ts";
import type { Ancestry, Generation, Write } from "./protocol.ts";

export interface Account {
  id: string;
  role: number;
}

/** Finds stored data, so that the server and the clients judge by one set of rules. */
export type Lookup = (path: Ancestry) => Data | undefined;

export function ownershipLevel(user: Account, path: Ancestry, find: Lookup, source = find(path)): number {
  if (user.role >= ROLES.ASSISTANT) return OWNERSHIP.OWNER;
  const name = path.at(-1)?.[0];
  const parent = path.slice(0, -1);
  if (!source) return OWNERSHIP.NONE;
  if (parent.at(-1)?.[0] === "Token") return ownershipLevel(user, parent, find);
  if (name === "User") return source._id === user.id ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  if (name === "ChatMessage") return source.author === user.id ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  if (name === "Token" || name === "Combatant") {
    const actor = find([["Actor", String(source.actorId)]]);
    const own = source.actorLink !== true && isPlain(source.delta) ? source.delta.ownership : null;
    return levelIn(user, { ...(actor?.ownership as Data | undefined), ...(own as Data | null) });
  }
  const inherits =
    parent.length > 0 &&
    !(name === "Region" && hasOwners(source)) &&
    (name !== "JournalEntryPage" || levelIn(user, source.ownership) === OWNERSHIP.INHERIT);
  return inherits ? ownershipLevel(user, parent, find) : levelIn(user, source.ownership);
}

/** A region has owners on v14, and none on v13. */
function hasOwners(region: Data | undefined): boolean {
  return isPlain(region?.ownership);
}

function levelIn(user: Account, ownership: unknown): number {
  return isPlain(ownership)
    ? Number(ownership[user.id] ?? ownership.default ?? OWNERSHIP.NONE)
    : OWNERSHIP.NONE;
}

export function mayWrite(
  user: Account,
  write: Pick<Write, "action" | "documentName" | "parent">,
  entry: Data,
  find: Lookup,
  generation: Generation,
): boolean {
  const { action, documentName, parent } = write;
  if (documentName === "User" && (action !== "update" || "role" in entry))
    return user.role === ROLES.GAMEMASTER;
  if (user.role >= ROLES.ASSISTANT) return true;

  const path: Ancestry = [...parent, [documentName, String(entry._id)]];
  const stored = action === "create" ? entry : find(path);
  const owns = ownershipLevel(user, path, find, stored) === OWNERSHIP.OWNER;
  const changesOnly = (...keys: string[]): boolean =>
    action === "update" && Object.keys(entry).every((key) => key === "_id" || keys.includes(key));

  switch (documentName) {
    case "Setting":
      return stored?.user === user.id;
    case "Token":
      return action === "update" ? owns : roleMay(user.role, `TOKEN_${action.toUpperCase()}`) && owns;
    case "Wall":
      return changesOnly("ds") && stored?.door === 1 && stored.ds !== 2 && entry.ds !== 2;
    case "Region":
      return action === "create" ? generation > 13 && roleMay(user.role, "REGION_CREATE") : owns;
    case "Combat":
      return changesOnly("round", "turn");
    case "Combatant":
      return owns && (action !== "update" || changesOnly("initiative", "flags", "defeated", "system"));
    case "ChatMessage":
    case "User":
      return owns;
    case "Actor":
    case "Item":
    case "JournalEntry":
    case "JournalEntryPage":
      if (action === "create" && parent.length === 0) {
        return roleMay(user.role, `${documentName.replace("Entry", "").toUpperCase()}_CREATE`);
      }
      if (action === "delete" && documentName === "Actor") return false;
      return owns && !(action === "update" && "ownership" in entry);
    default:
      return false;
  }
}
