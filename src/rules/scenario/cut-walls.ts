import type { Battle } from "../battle/battle.ts";
export function withEventsFollowing(_: Battle, parts: Partial<Battle>): Partial<Battle> { return parts; }
