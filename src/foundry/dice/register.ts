import { AverageDie } from "./average-die.ts";
import { registerDiceSoNice } from "./dice-so-nice.ts";
import { ROLLS } from "./rolls.ts";

export function registerDice(): void {
  CONFIG.Dice.rolls.push(...ROLLS);
  CONFIG.Dice.terms[AverageDie.DENOMINATION] = AverageDie;
  registerDiceSoNice();
}
