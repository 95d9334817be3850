import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import type { Browser, BrowserContext } from "playwright-core";
import { DENSITY, launchBrowser } from "../browser.ts";
import { ROLES } from "./hierarchy.ts";
import type { Data } from "./plain.ts";
import type { ClientOptions, Doubt, Generation, Session } from "./protocol.ts";
import { Host, type LoggedRequest } from "./server/host.ts";
import { readManifest } from "./server/manifest.ts";
import type { Faults } from "./server/network.ts";
import { readPack } from "./server/packs.ts";
import { openSite } from "./server/site.ts";
import { Tab } from "./tab.ts";

export interface WorldOptions {
  /** The folder of a built system. */
  system: string;
  generation: Generation;
  /** Each user's role, by name. */
  users: Record<string, Exclude<keyof typeof ROLES, "NONE">>;
  seed?: number;
  /** Leaves out the pause and the splash scene with which a new world starts. */
  alreadyPlayed?: boolean;
  doubts?: readonly Doubt[];
  /** Serves the system's files from a second origin, as hosting services do. */
  hosted?: boolean;
  diceSoNice?: boolean;
  /** The documents of a world that was stored earlier, by document name. */
  stored?: Record<string, Data[]>;
  /** A browser to share between worlds; otherwise the world launches and closes its own. */
  browser?: Browser;
}

export interface World {
  /** Every request and socket message that reached the server, in order. */
  readonly requests: LoggedRequest[];
  /** The server's copy of the world, by document name. */
  readonly stored: Record<string, Data[]>;
  userId(name: string): string;
  /** Opens a tab and waits for `ready`. A user's second tab shares the first one's local storage. */
  join(user: string, options?: ClientOptions): Promise<Tab>;
  setFaults(faults: Faults): void;
  /** Waits until no message, request, render or drawing is under way. It cannot see the system's own timers. */
  settled(): Promise<void>;
  /** The errors of every tab, open or closed. */
  errors(): string[];
  close(): Promise<void>;
}

const VIEWPORT = { width: 1440, height: 900 };

const SPLASH_SCENE = {
  _id: "NUEDEFAULTSCENE0",
  name: "Foundry Virtual Tabletop",
  active: true,
  width: 3840,
  height: 1920,
  padding: 0,
  _stats: { coreVersion: "13.346" },
};

export async function startWorld({
  system,
  generation,
  users,
  seed = 1,
  alreadyPlayed = false,
  doubts = [],
  hosted = false,
  diceSoNice = false,
  stored = alreadyPlayed ? {} : { Scene: [SPLASH_SCENE] },
  browser: shared,
}: WorldOptions): Promise<World> {
  const manifest = readManifest(system, generation);
  const packs: Record<string, Data[]> = {};
  for (const { name, path } of manifest.packs) packs[name] = await readPack(join(system, path));

  const host = new Host(manifest, packs, doubts, generation);
  host.paused = !alreadyPlayed;
  Object.assign(host.database.documents, structuredClone(stored));
  const ids = new Map(
    Object.keys(users).map((name, index) => [name, `user${String(index).padStart(12, "0")}`]),
  );
  host.database.documents.User = Object.entries(users).map(([name, role]) => ({
    _id: ids.get(name),
    name,
    role: ROLES[role],
  }));

  const sessions = new Map<number, Session>();
  const site = await openSite(host, system, manifest.id, sessions, hosted);
  const browser = shared ?? (await launchBrowser());
  const profiles = new Map<string, Promise<BrowserContext>>();
  const tabs: Tab[] = [];

  function userId(name: string): string {
    const id = ids.get(name);
    if (id === undefined) throw new Error(`This world has no user named ${name}.`);
    return id;
  }

  return {
    requests: host.requests,
    stored: host.database.documents,
    userId,
    async join(user, { language = "en", canvas = true, theme = "dark" } = {}) {
      const session = {
        generation,
        manifest,
        seed,
        doubts,
        diceSoNice,
        language,
        canvas,
        theme,
        userId: userId(user),
        tab: sessions.size + 1,
      };
      sessions.set(session.tab, session);
      const profile =
        profiles.get(user) ?? browser.newContext({ viewport: VIEWPORT, deviceScaleFactor: DENSITY });
      profiles.set(user, profile);
      const tab = new Tab(await (await profile).newPage(), session, host);
      tabs.push(tab);
      await tab.open(`${site.origin}/game?tab=${String(session.tab)}`);
      return tab;
    },
    setFaults(faults) {
      host.network.setFaults(faults);
    },
    async settled() {
      while (!(await host.isQuiet())) await pause(1);
    },
    errors: () => tabs.flatMap((tab) => tab.errors),
    async close() {
      for (const profile of profiles.values()) await (await profile).close();
      if (!shared) await browser.close();
      await site.close();
    },
  };
}
