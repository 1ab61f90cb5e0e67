// The versions of the content that a server holds: the current one, and older ones while battles play by them.
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { pack, unpack } from "msgpackr";
import { createNanoEvents, type Unsubscribe } from "nanoevents";
import { type Content, contentOf } from "../progress/content.ts";
import type { MapInfo, Mode, Rules } from "../sim/core/mode.ts";
import { type LoadedContent, loadContent } from "./load.ts";

export interface Edition extends LoadedContent {
  /** The content as clients fetch it. */
  packed: Buffer;
  /** All of it, pictures included, for `restore`. */
  archive(): Promise<Uint8Array>;
  /** By mode, compiled once. */
  rules: ReadonlyMap<string, Rules>;
  maps: ReadonlyMap<string, Record<string, MapInfo>>;
}

/** Names what players own that the content lacks. */
export type FindMissing = (content: Content) => Promise<string[]>;

export class Library {
  readonly #users = new Map<Edition, number>();
  readonly #restoring = new Map<string, Promise<Edition>>();
  readonly #events = createNanoEvents<{ change(): void }>();
  #reloading: Promise<unknown> = Promise.resolve();

  private constructor(
    public current: Edition,
    private readonly modes: readonly Mode[],
    private readonly read: () => Promise<Edition>,
    private readonly findMissing: FindMissing,
  ) {}

  static async open(dir: string, modes: readonly Mode[], findMissing: FindMissing): Promise<Library> {
    const read = async (): Promise<Edition> => {
      const loaded = await loadContent(dir, modes);
      await refuseLosses(loaded.content, findMissing);
      return editionOf(loaded, modes);
    };
    return new Library(await read(), modes, read, findMissing);
  }

  readonly content = (): Content => this.current.content;

  find(hash: string): Edition | undefined {
    return [this.current, ...this.#users.keys()].find((edition) => edition.content.hash === hash);
  }

  /** The edition that a save or a journal was made with. Many who ask at once share one reading. */
  async restore(hash: string, readArchive: (hash: string) => Promise<Uint8Array>): Promise<Edition> {
    const held = this.find(hash) ?? this.#restoring.get(hash);
    if (held) return held;
    const edition = readArchive(hash)
      .then(openArchive)
      .then((loaded) => editionOf(loaded, this.modes))
      .finally(() => this.#restoring.delete(hash));
    this.#restoring.set(hash, edition);
    return edition;
  }

  /** Keeps an edition fetchable until `release` is called. */
  borrow(edition: Edition = this.current): { edition: Edition; release(): void } {
    const count = (change: number): void => {
      const users = (this.#users.get(edition) ?? 0) + change;
      if (users > 0) this.#users.set(edition, users);
      else this.#users.delete(edition);
    };
    count(1);
    return { edition, release: () => count(-1) };
  }

  onChange(listener: () => void): Unsubscribe {
    return this.#events.on("change", listener);
  }

  /** Makes content current that another process has checked. */
  adopt(hash: string, readArchive: (hash: string) => Promise<Uint8Array>): Promise<void> {
    const adopted = this.#reloading.then(async () => {
      if (hash === this.current.content.hash) return;
      this.current = await this.restore(hash, readArchive);
      this.#events.emit("change");
    });
    this.#reloading = adopted.catch(() => {});
    return adopted;
  }

  /** Answers whether anything changed. When it rejects, the old content stays. */
  reload(): Promise<boolean> {
    const reloaded = this.#reloading.then(async () => {
      const next = await this.read();
      const last = this.current;
      if (next.content.hash === last.content.hash) return false;
      this.current = this.find(next.content.hash) ?? next;
      // Until this moment a player could still gain what the new content drops.
      await refuseLosses(next.content, this.findMissing).catch((error) => {
        this.current = last;
        throw error;
      });
      this.#events.emit("change");
      return true;
    });
    this.#reloading = reloaded.catch(() => {});
    return reloaded;
  }
}

export async function openArchive(archive: Uint8Array): Promise<LoadedContent> {
  const [content, files] = unpack(await promisify(gunzip)(archive));
  return { content, files: new Map(files) };
}

async function refuseLosses(content: Content, findMissing: FindMissing): Promise<void> {
  const missing = await findMissing(content);
  if (missing.length > 0) throw new Error(`The content lacks what players own: ${missing.join(", ")}. Put it back.`);
}

function editionOf(loaded: LoadedContent, modes: readonly Mode[]): Edition {
  const { content, files } = loaded;
  let archive: Promise<Uint8Array> | undefined;
  // An archive knows nothing of modes that were added after it.
  const known = modes.filter((mode) => mode.id in content.modes);
  return {
    ...loaded,
    packed: Buffer.from(pack(content)),
    archive: () => (archive ??= promisify(gzip)(Buffer.from(pack([content, [...files]])))),
    rules: new Map(known.map((mode) => [mode.id, mode.rules(contentOf(content, mode))])),
    maps: new Map(known.map((mode) => [mode.id, mode.maps(contentOf(content, mode))])),
  };
}
