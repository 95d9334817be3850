import { Hand } from "../view/hand/hand.ts";
import { FoundryHost } from "./host.ts";

export const host = new FoundryHost();

/** What this user has selected, points at and drags. */
export const hand = new Hand(host);
