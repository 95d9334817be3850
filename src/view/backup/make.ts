import { MAX_KEPT, writeLibrary } from "../../formats/armies/library.ts";
import { writeBackup } from "../../formats/backup.ts";
import type { History } from "../../formats/battles/pictures.ts";
import { readOwnScenarios } from "../../formats/own-scenarios.ts";
import { Unreadable } from "../../formats/unreadable.ts";
import { fetchPictures, sourcesIn } from "../files/battle-files.ts";
import type { Host } from "../host.ts";
import { portableStart } from "../linked-battles.ts";
import { profilesOfHost } from "../stores/armies.ts";

export interface MadeBackup {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** How many table pictures could not be fetched. */
  readonly missingPictures: number;
}

/** The GM's backup holds everything. A player's holds their own armies and profiles, and so no side's secrets. */
export async function makeBackup(host: Host, made: number): Promise<MadeBackup> {
  const { isGm, worldStore, clientStore } = host;
  const [seats, damaged] = isGm ? [host.seats, host.damaged] : [[], []];
  const battles = seats.map((seat) => ({
    history: { start: portableStart(host, seat), entries: [...seat.journal.entries] },
    created: seat.created,
  }));
  const libraries = [
    (isGm ? worldStore : clientStore).get("armies") ?? [],
    isGm ? hostProfiles(host) : [],
  ].flat();
  const stores = {
    libraries,
    ...(isGm && {
      scenarios: worldStore.get("scenarios"),
      profiles: worldStore.get("profiles"),
      houseRules: worldStore.get("houseRules"),
    }),
  };
  const sources = sourcesIn([
    ...battles.map(({ history }) => history),
    ...damaged.flatMap(({ readable }) => readable ?? []),
    ...scenariosIn(host, stores.scenarios),
  ]);
  const pictures = await fetchPictures(host, sources);
  return {
    bytes: writeBackup({ made, battles, damaged: damaged.map(({ records }) => records), stores, pictures }),
    missingPictures: sources.size - pictures.size,
  };
}

function hostProfiles(host: Host): object[] {
  const all = profilesOfHost(host);
  return Array.from({ length: Math.ceil(all.length / MAX_KEPT) }, (_, index) =>
    writeLibrary(host.games, { armies: [], profiles: all.slice(index * MAX_KEPT, (index + 1) * MAX_KEPT) }),
  );
}

function scenariosIn({ games }: Host, stored: unknown): History[] {
  try {
    return readOwnScenarios(games, stored).map(({ battle }) => ({ start: battle, entries: [] }));
  } catch (error) {
    if (error instanceof Unreadable) return [];
    throw error;
  }
}
