import { batch, effect, signal } from "@preact/signals";

/** When play runs further ahead than this, the oldest entries that wait are left to the log. */
const MAX_WAITING = 2;

/** How far the long entries of the battle in view have been told on the table. Nothing of it is stored. */
export class Telling {
  /** The place in the journal of the entry being told. */
  readonly #place = signal<number>();
  readonly #part = signal(0);
  #waiting: readonly number[] = [];
  #leadsCamera = true;

  /** Which part of which entry is being told. */
  get at(): { place: number; part: number } | undefined {
    const place = this.#place.value;
    return place === undefined ? undefined : { place, part: this.#part.value };
  }

  add(place: number): void {
    if (this.#place.peek() === undefined) this.#begin(place);
    else this.#waiting = [...this.#waiting, place].slice(-MAX_WAITING);
  }

  get leadsCamera(): boolean {
    return this.#leadsCamera;
  }

  /** A user who takes hold of the table during a telling keeps the camera until play passes on. */
  releaseCamera(): void {
    if (this.#place.peek() !== undefined) this.#leadsCamera = false;
  }

  regainCamera(): void {
    this.#leadsCamera = true;
  }

  /** Moves on, where the entry being told has so many parts. */
  next(parts: number): void {
    if (this.#part.peek() + 1 < parts) this.#part.value++;
    else this.#begin(this.#waiting[0]);
  }

  /** For an entry that has been taken back. */
  drop(place: number): void {
    this.#waiting = this.#waiting.filter((each) => each !== place);
    if (this.#place.peek() === place) this.#begin(this.#waiting[0]);
  }

  /** Returns whether anything was being told. */
  skip(): boolean {
    const wasTelling = this.#place.peek() !== undefined;
    this.#waiting = [];
    this.#begin(undefined);
    return wasTelling;
  }

  /** Settles once nothing is being told. */
  async ended(): Promise<void> {
    // The entry that the caller has just seen may not have been added yet.
    await Promise.resolve();
    let stop: (() => void) | undefined;
    await new Promise<void>((resolve) => {
      stop = effect(() => {
        if (!this.at) resolve();
      });
    });
    stop?.();
  }

  #begin(place: number | undefined): void {
    this.#waiting = this.#waiting.filter((each) => each !== place);
    batch(() => {
      this.#place.value = place;
      this.#part.value = 0;
    });
  }
}
