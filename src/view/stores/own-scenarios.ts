import { readOwnScenarios, writeOwnScenarios } from "../../formats/own-scenarios.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Host } from "../host.ts";

const STORE_KEY = "scenarios";

/** Throws if they are damaged or from a newer version, and so nothing is ever written over such data. */
export function ownScenarios({ games, worldStore }: Host): Battle[] {
  return readOwnScenarios(games, worldStore.get(STORE_KEY));
}

/** It takes the place of one with the same name. */
export async function keepScenario(host: Host, battle: Battle): Promise<void> {
  const others = ownScenarios(host).filter(({ name }) => name !== battle.name);
  await host.worldStore.set(STORE_KEY, writeOwnScenarios([...others, battle]));
}

export async function discardScenario(host: Host, name: string): Promise<void> {
  await host.worldStore.set(
    STORE_KEY,
    writeOwnScenarios(ownScenarios(host).filter((each) => each.name !== name)),
  );
}
