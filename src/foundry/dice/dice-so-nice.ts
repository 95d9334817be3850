import { AVERAGE_DIE } from "../../rules/dice/die.ts";
import { AverageDie } from "./average-die.ts";

/** The part of the Dice So Nice module that we use. */
interface Dice3d {
  addDicePreset(preset: { type: string; labels: string[]; system: string }, shape: string): void;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      diceSoNiceReady: (dice3d: Dice3d) => void;
    }
  }
}

/** It joins the standard set, which every other set falls back on, so each player keeps their own colours. */
export function paintAverageDie(dice3d: Dice3d): void {
  dice3d.addDicePreset(
    { type: `d${AverageDie.DENOMINATION}`, labels: AVERAGE_DIE.faces.map(String), system: "standard" },
    "d6",
  );
}
