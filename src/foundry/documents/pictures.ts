import { words } from "../client/language.ts";

/** Uploads a picture to the world's folder under a unique name, and returns its path. */
export async function keepPicture(picture: File): Promise<string> {
  const name = `${foundry.utils.randomID(8)}-${picture.name.replace(/[^\w.]+/g, "-")}`;
  const file = new File([picture], name, { type: picture.type });
  const { implementation: files } = foundry.applications.apps.FilePicker;
  const stored = await files.upload("data", `worlds/${game.world.id}`, file, {}, { notify: false });
  if (stored && "path" in stored && typeof stored.path === "string") return stored.path;
  throw new Error(words().text("foundry.uploadFailed", { file: picture.name }));
}
