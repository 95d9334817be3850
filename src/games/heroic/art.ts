import * as arms from "../../view/art/arms.ts";
import { GOLD, IRON, LEATHER, SCARLET, STEEL, WHITE } from "../../view/art/brush.ts";
import * as dress from "../../view/art/clothing.ts";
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
  return { skin: FAIR, coat: colour, sleeves: "#9aa3ab", shoulders: dress.pauldrons(STEEL), head, pose };
}

function inFurs(head: string, pose: Person["pose"]): Person {
  return { skin: FAIR, coat: LEATHER, sleeves: "#4b4541", shoulders: dress.mantle(FUR), head, pose };
}

const PEOPLE: FigureArt["people"] = {
  swordsman: (colour) =>
    inLivery(colour, dress.HELM, withShield(arms.sword(80), arms.kiteShield(colour, WHITE))),
  spearman: (colour) =>
    inLivery(colour, dress.HELM, withShield(arms.spear(70, 86), arms.roundShield(colour, STEEL))),
  pikeman: (colour) => inLivery(colour, dress.KETTLE_HAT, bothHands(arms.spear(72, 126))),
  archer: (colour) => ({
    skin: FAIR,
    coat: colour,
    sleeves: FOREST,
    behind: arms.QUIVER,
    head: dress.hood(FOREST),
    pose: aiming(arms.BOW),
  }),
  crossbowman: (colour) => inLivery(colour, dress.KETTLE_HAT, aiming(arms.CROSSBOW)),
  axeman: (colour) => inLivery(colour, dress.HELM, bothHands(arms.GREAT_AXE)),
  knight: (colour) =>
    inLivery(
      STEEL,
      dress.HELM + dress.plume(colour),
      withShield(arms.lance(colour), arms.kiteShield(colour, GOLD)),
    ),
  bannerman: (colour) => ({
    ...inLivery(colour, dress.HELM, eachHand("", arms.sword(60))),
    standard: arms.flag(colour),
  }),
  captain: (colour) => ({
    ...inLivery(
      STEEL,
      dress.HELM + dress.plume(WHITE),
      withShield(arms.sword(82), arms.kiteShield(colour, GOLD)),
    ),
    behind: dress.cloak(colour, GOLD),
    shoulders: dress.pauldrons(GOLD),
  }),
  champion: (colour) => ({
    ...inLivery(STEEL, dress.CROWN, bothHands(arms.sword(120))),
    behind: dress.cloak(colour, WHITE),
    shoulders: dress.pauldrons(GOLD),
  }),
  wizard: () => ({
    skin: FAIR,
    coat: "#54479b",
    behind: dress.cloak("#3d3378", GOLD),
    head: dress.pointedHat("#6558b8"),
    pose: eachHand(arms.staff("#6fe0ff")),
  }),
  raider: (colour) => inFurs(dress.IRON_CAP, withShield(arms.AXE, arms.roundShield(colour, HIDE))),
  raiderArcher: () => ({ ...inFurs(dress.hood("#4b4541"), aiming(arms.BOW)), behind: arms.QUIVER }),
  raiderSpear: () => inFurs(dress.IRON_CAP, bothHands(arms.spear(56, 122))),
  warlord: (colour) => ({
    ...inFurs(dress.horns(WHITE) + dress.IRON_CAP, bothHands(arms.GREAT_AXE)),
    behind: dress.cloak(colour, HIDE),
    shoulders: dress.mantle(HIDE) + dress.pauldrons(IRON),
  }),
  shaman: () => ({
    ...inFurs(dress.ANTLERS + dress.headband(SCARLET), eachHand(arms.staff("#a6ef62"))),
    behind: dress.cloak("#3c4a34", FUR),
  }),
  brute: () => ({
    skin: TROLL,
    size: 1.26,
    coat: TROLL,
    behind: dress.HUMP,
    shoulders: dress.pauldrons("#5b6b60"),
    head: dress.TROLL_HEAD,
    pose: eachHand(arms.CLUB),
  }),
};

export const art: FigureArt = {
  people: PEOPLE,
  leaders: ["captain", "champion", "wizard", "warlord", "shaman"],
};
