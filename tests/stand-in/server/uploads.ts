import { posix } from "node:path";

const PICTURES = ["apng", "avif", "bmp", "gif", "jpeg", "jpg", "png", "svg", "tiff", "webp"];
const ALLOWED = [...PICTURES, "json", "txt", "csv", "md", "pdf"];

/** The user data folder, kept in memory. */
export class Uploads {
  readonly files = new Map<string, { type: string; bytes: Buffer }>();
  readonly #folders = new Set([".", "worlds", "worlds/stand-in"]);

  createDirectory(path: string): string {
    const folder = posix.join(path, ".");
    if (this.#folders.has(folder)) throw new Error(`EEXIST: file already exists, mkdir '${folder}'`);
    this.#existing(posix.dirname(folder));
    this.#folders.add(folder);
    return folder;
  }

  browse(path: string): { target: string; dirs: string[]; files: string[] } {
    const target = this.#existing(path);
    const within = (name: string): boolean => name !== "." && posix.dirname(name) === target;
    return {
      target,
      dirs: [...this.#folders].filter(within),
      files: [...this.files.keys()].filter(within).map(encodeURI),
    };
  }

  upload(path: string, name: string, type: string, base64: string): { status: string; path: string } {
    if (!ALLOWED.includes(posix.extname(name).slice(1).toLowerCase()))
      throw new Error(`The file ${name} has a disallowed extension.`);
    const file = posix.join(this.#existing(path), posix.basename(name));
    this.files.set(file, { type, bytes: Buffer.from(base64, "base64") });
    return { status: "success", path: encodeURI(file) };
  }

  #existing(path: string): string {
    const folder = posix.join(path, ".");
    if (!this.#folders.has(folder)) throw new Error(`Directory ${folder} does not exist.`);
    return folder;
  }
}
