import * as arms from "../../view/art/arms.ts";
import { GOLD, IRON, LEATHER, SCARLET, STEEL, WHITE } from "../../view/art/brush.ts";
import * as clothing from "../../view/art/clothing.ts";
import {
  aiming,
  bothHands,
  eachHand,
  type FigureArt,
  type Person,
  withShield,
} from "../../view/art/person.ts";

const FAIR = "#eab98f";
const HIDE = "#2b2420";
const FUR = "#8b7358";
const FOREST = "#47703a";
const TROLL = "#76897a";

function inLivery(colour: string, head: string, pose: Person["pose"]): Person {
  return { skin: FAIR, coat: colour, sleeves: "#9aa3ab", shoulders: clothing.pauldrons(STEEL), head, pose };
}

function inFurs(head: string, pose: Person["pose"]): Person {
  return { skin: FAIR, coat: LEATHER, sleeves: "#4b4541", shoulders: clothing.mantle(FUR), head, pose };
}

const PEOPLE: FigureArt["people"] = {
  swordsman: (colour) =>
    inLivery(colour, clothing.HELM, withShield(arms.sword(80), arms.kiteShield(colour, WHITE))),
  spearman: (colour) =>
    inLivery(colour, clothing.HELM, withShield(arms.spear(70, 86), arms.roundShield(colour, STEEL))),
  pikeman: (colour) => inLivery(colour, clothing.KETTLE_HAT, bothHands(arms.spear(72, 126))),
  archer: (colour) => ({
    skin: FAIR,
    coat: colour,
    sleeves: FOREST,
    behind: arms.QUIVER,
    head: clothing.hood(FOREST),
    pose: aiming(arms.BOW),
  }),
  crossbowman: (colour) => inLivery(colour, clothing.KETTLE_HAT, aiming(arms.CROSSBOW)),
  axeman: (colour) => inLivery(colour, clothing.HELM, bothHands(arms.GREAT_AXE)),
  knight: (colour) =>
    inLivery(
      STEEL,
      clothing.HELM + clothing.plume(colour),
      withShield(arms.lance(colour), arms.kiteShield(colour, GOLD)),
    ),
  bannerman: (colour) => ({
    ...inLivery(colour, clothing.HELM, eachHand("", arms.sword(60))),
    standard: arms.flag(colour),
  }),
  captain: (colour) => ({
    ...inLivery(
      STEEL,
      clothing.HELM + clothing.plume(WHITE),
      withShield(arms.sword(82), arms.kiteShield(colour, GOLD)),
    ),
    behind: clothing.cloak(colour, GOLD),
    shoulders: clothing.pauldrons(GOLD),
  }),
  champion: (colour) => ({
    ...inLivery(STEEL, clothing.CROWN, bothHands(arms.sword(120))),
    behind: clothing.cloak(colour, WHITE),
    shoulders: clothing.pauldrons(GOLD),
  }),
  wizard: () => ({
    skin: FAIR,
    coat: "#54479b",
    behind: clothing.cloak("#3d3378", GOLD),
    head: clothing.pointedHat("#6558b8"),
    pose: eachHand(arms.staff("#6fe0ff")),
  }),
  raider: (colour) => inFurs(clothing.IRON_CAP, withShield(arms.AXE, arms.roundShield(colour, HIDE))),
  raiderArcher: () => ({ ...inFurs(clothing.hood("#4b4541"), aiming(arms.BOW)), behind: arms.QUIVER }),
  raiderSpear: () => inFurs(clothing.IRON_CAP, bothHands(arms.spear(56, 122))),
  warlord: (colour) => ({
    ...inFurs(clothing.horns(WHITE) + clothing.IRON_CAP, bothHands(arms.GREAT_AXE)),
    behind: clothing.cloak(colour, HIDE),
    shoulders: clothing.mantle(HIDE) + clothing.pauldrons(IRON),
  }),
  shaman: () => ({
    ...inFurs(clothing.ANTLERS + clothing.headband(SCARLET), eachHand(arms.staff("#a6ef62"))),
    behind: clothing.cloak("#3c4a34", FUR),
  }),
  brute: () => ({
    skin: TROLL,
    size: 1.26,
    coat: TROLL,
    behind: clothing.HUMP,
    shoulders: clothing.pauldrons("#5b6b60"),
    head: clothing.TROLL_HEAD,
    pose: eachHand(arms.CLUB),
  }),
};

export const art: FigureArt = {
  people: PEOPLE,
  leaders: ["captain", "champion", "wizard", "warlord", "shaman"],
};
