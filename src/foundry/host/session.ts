import { Session } from "../../view/session/session.ts";
import { FoundryHost } from "./host.ts";

export const host = new FoundryHost();

export const session = new Session(host);
