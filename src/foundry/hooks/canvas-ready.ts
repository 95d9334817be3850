import { announce } from "../news.ts";

/** The battle being looked at may have changed, and its layers and badges follow the hand. */
export function canvasReady(): void {
  announce();
}
