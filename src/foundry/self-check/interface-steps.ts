/** Checks the behaviour of Foundry's canvas and windows that the system relies on. */
import type { Px } from "../../view/overlay/pixel.ts";
import { KitSheet } from "../applications/sheets/kit-sheet.tsx";
import { TroopSheet } from "../applications/sheets/troop-sheet.tsx";
import { FigureToken } from "../canvas/figure-token.ts";
import { checkDocumentsMatch } from "./document-steps.ts";
import { BASE } from "./scratch-battle.ts";
import type { Scratch } from "./scratch.ts";
import { check, checkSoon, required, type Step } from "./step.ts";

type Window = foundry.applications.api.ApplicationV2.Any;

/** The v13 types have only a stub of the HUD. */
type Hud = foundry.applications.hud.TokenHUD & { bind(token: FigureToken): Promise<void> };

export const INTERFACE_STEPS: readonly Step[] = [
  { id: "draw", isPossible: hasCanvas, run: draw },
  { id: "veto", isPossible: hasCanvas, run: moveTwoTokens },
  { id: "hud", isPossible: hasCanvas, run: clickTheHud },
  { id: "sheets", run: openSheets },
  { id: "rules", run: openRules },
];

function hasCanvas(): boolean {
  return canvas.initialized;
}

async function draw(scratch: Scratch): Promise<void> {
  const token = (): FigureToken | null => scratch.token("west-1").object;
  await checkSoon("FigureToken", () => canvas.ready && token() instanceof FigureToken);
  await checkSoon("mesh.width", () => Math.round(token()?.mesh?.width ?? 0), Math.round(BASE * 40));
  const isHit = (across: Px): boolean | undefined => {
    const half = (token()?.w ?? 0) / 2;
    return token()?.hitArea?.contains(half + across, half);
  };
  await checkSoon("hitArea", () => [isHit(BASE * 20 - 2), isHit(BASE * 20 + 2)], [true, false]);
  await checkSoon(".sc-tracker", () => ui.combat.element.querySelector(".sc-tracker") !== null);
}

/** A write that moves several tokens must become commands, and move them all. */
async function moveTwoTokens(scratch: Scratch): Promise<void> {
  const figures = ["west-2", "west-3"];
  await scratch.play({ type: "mark", figure: "west-3", marker: "lyingProne", on: false });
  const wanted = figures.map((id) => scratch.figure(id).at.x + 2);
  const updates = figures.map((id) => ({ _id: scratch.token(id).id, x: scratch.token(id)._source.x + 80 }));
  await scratch.scene.updateEmbeddedDocuments("Token", updates);
  await checkSoon("Figure.at.x", () => figures.map((id) => scratch.figure(id).at.x), wanted);
  await scratch.waitForReferee();
  checkDocumentsMatch(scratch);
}

async function clickTheHud(scratch: Scratch): Promise<void> {
  const hud = required("canvas.tokens", canvas.tokens).hud as Hud;
  const token = scratch.token("east-3");
  const control = (): HTMLElement | null => hud.element.querySelector("[data-status-id=lyingProne]");
  await scratch.play({ type: "mark", figure: "east-3", marker: "lyingProne", on: true });
  try {
    await hud.bind(required("Token.object", token.object));
    check("[data-status-id].active", control()?.classList.contains("active"));
    control()?.click();
    await checkSoon("Actor.statuses", () => token.actor?.statuses.has("lyingProne"), false);
  } finally {
    await hud.close();
  }
}

/** Opens a figure's sheet, and that of the first Actor or Item of each type in each of our packs. */
async function openSheets(scratch: Scratch): Promise<void> {
  const samples: (Actor.Implementation | Item.Implementation)[] = [
    required("Actor", scratch.token("west-1").actor),
  ];
  for (const pack of game.packs.filter(({ metadata }) => metadata.packageName === game.system.id)) {
    if (pack.documentName !== "Actor" && pack.documentName !== "Item") continue;
    const all = (await pack.getDocuments()).filter((each) => each instanceof Actor || each instanceof Item);
    check(pack.collection, all.length > 0);
    samples.push(...all.filter((each) => each === all.find(({ type }) => type === each.type)));
  }
  for (const { sheet, uuid } of samples) {
    const ours = sheet instanceof TroopSheet || sheet instanceof KitSheet ? sheet : undefined;
    await checkSheet(required(`${uuid}.sheet`, ours), ".window-content :is(input, select)");
  }
}

async function openRules(): Promise<void> {
  const [book] = await required("rules", game.packs.get("scaramuccia.rules")).getDocuments();
  const sheet = book instanceof JournalEntry ? book.sheet : undefined;
  const window = sheet instanceof foundry.applications.api.ApplicationV2 ? sheet : undefined;
  await checkSheet(required("JournalEntry.sheet", window), "[data-rules-page] *");
}

async function checkSheet(sheet: Window, selector: string): Promise<void> {
  try {
    await sheet.render({ force: true });
    await checkSoon(`${sheet.title}: ${selector}`, () => sheet.element.querySelector(selector) !== null);
    check(sheet.title, sheet.element.textContent.match(/SCARAMUCCIA\.\S+/g) ?? [], []);
  } finally {
    await sheet.close({ animate: false });
  }
}
