/** Those who wait for news of something. */
export class Listeners<News extends unknown[] = []> {
  readonly #listeners = new Set<(...news: News) => void>();

  /** Gives how to stop. */
  add(listener: (...news: News) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** A fault in one listener is reported, and does not keep the news from the rest. */
  tell(...news: News): void {
    for (const listener of this.#listeners) {
      try {
        listener(...news);
      } catch (error) {
        reportError(error);
      }
    }
  }
}
