import { expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { BrowserStore } from "../../src/table/browser-store.ts";
import { TableHost } from "../../src/table/table-host.ts";
import { ownScenariosField } from "../../src/view/stores/own-scenarios.ts";
import { WORDS } from "../formats/reading.ts";
import { MemoryDatabase, tableOn } from "./table-in-memory.ts";

const PATROL = GAMES.openScenario("patrol");

async function pictured(host, name) {
  const source = await host.keepPicture(new File([name], name));
  return { ...PATROL, name, picture: { source, width: 4, height: 2 } };
}

const picturesIn = ({ records }) =>
  [...records.keys()].flatMap((key) => /^picture\/.*-(\w+)$/.exec(key)?.[1] ?? []);

test("deleting a scenario frees its picture, but not a battle's, nor one that is about to be used", async () => {
  const database = new MemoryDatabase();
  const host = await tableOn(database);
  const [own, played] = [await pictured(host, "own"), await pictured(host, "played")];
  await pictured(host, "coming");
  await host.keep(played);
  await ownScenariosField(host).set([own, played].map((battle) => ({ id: battle.name, battle })));
  await ownScenariosField(host).items()[0].at("battle").at("name").set("Renamed");
  expect(picturesIn(database)).toEqual(["own", "played", "coming"]);
  await ownScenariosField(host).set([]);
  expect(picturesIn(database)).toEqual(["played", "coming"]);
});

test("the picture of a battle that was never stored is freed on the next visit, but not a damaged one's", async () => {
  const database = new MemoryDatabase();
  const host = await tableOn(database);
  await pictured(host, "abandoned");
  const { id } = await host.keep(await pictured(host, "damaged"));
  database.records.get(`battle/${id}`).start.figures = "lost";

  const store = new BrowserStore(database);
  await store.load();
  await new TableHost(WORDS.en, store).freeUnusedPictures();
  expect(picturesIn(database)).toEqual(["damaged"]);
});
