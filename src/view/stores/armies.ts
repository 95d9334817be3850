import { type Library, readLibrary, writeLibrary } from "../../formats/armies/library.ts";
import type { Host, Store } from "../host.ts";

const STORE_KEY = "armies";

/** The GM's armies are the world's. A player, who may not write there, keeps theirs in their browser. */
function storeOf({ isGm, worldStore, clientStore }: Host): Store {
  return isGm ? worldStore : clientStore;
}

export function keptLibrary(host: Host): Library {
  return readLibrary(host.games, storeOf(host).get(STORE_KEY));
}

export function keepLibrary(host: Host, library: Library): Promise<void> {
  return storeOf(host).set(STORE_KEY, writeLibrary(host.games, library));
}
