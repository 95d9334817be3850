import { checkSize } from "../../../formats/limits.ts";
import { Unreadable } from "../../../formats/unreadable.ts";
import type { Picture } from "../../../rules/battle/battle.ts";
import type { Hand } from "../../hand/hand.ts";
import { errorPhrase } from "../../language/errors.ts";

/** Keeps the picture that a user chose. If it cannot be read, the user is told why and there is none. */
export async function keepScan(hand: Hand, file: File): Promise<Picture | undefined> {
  try {
    checkSize(file.size, "fileBytes");
    const { width, height } = await sizeOf(file);
    return { source: await hand.host.keepPicture(file), width, height };
  } catch (error) {
    hand.tell(errorPhrase(error));
    return undefined;
  }
}

/** Decoded whole, since a photograph's header gives its size before it is turned upright. */
async function sizeOf(file: File): Promise<{ width: number; height: number }> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Unreadable("notAScan", { file: file.name });
  });
  const { width, height } = bitmap;
  bitmap.close();
  return { width, height };
}
