/** The property of `game` that holds each kind of top-level document. */
export const WORLD_COLLECTIONS: Record<string, string> = {
  User: "users",
  Folder: "folders",
  Setting: "storedSettings",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  ChatMessage: "messages",
  JournalEntry: "journal",
};

/** The field of a parent that holds each kind of embedded document. */
export const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items" },
  Scene: { Token: "tokens", Wall: "walls", Region: "regions", Tile: "tiles", Level: "levels" },
  Region: { RegionBehavior: "behaviors" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
};

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

/** The lowest role that holds each permission in a new world. */
export const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: 3,
  ITEM_CREATE: 3,
  JOURNAL_CREATE: 2,
  TOKEN_CREATE: 3,
  TOKEN_DELETE: 3,
  TOKEN_CONFIGURE: 2,
  FILES_BROWSE: 2,
  FILES_UPLOAD: 3,
  SETTINGS_MODIFY: 3,
  WALL_DOORS: 1,
  /** Only v14 has this. On v13 regions are the GM's. */
  REGION_CREATE: 1,
  MESSAGE_WHISPER: 1,
  QUERY_USER: 1,
};

export function roleMay(role: number, permission: string): boolean {
  const lowest = PERMISSIONS[permission];
  if (lowest === undefined) throw new Error(`The stand-in does not model the permission ${permission}.`);
  return role >= lowest;
}
