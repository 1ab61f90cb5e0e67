import { Client } from "@colyseus/sdk";
import { unpack } from "msgpackr";
import type { Content } from "../progress/content.ts";
import type { API, Login } from "../schema/accounts.ts";
import type { PayloadOf, ReplyOf } from "../schema/protocol.ts";
import { type Caller, createCaller, fetchOrRefuse, httpAddress } from "./http.ts";
import { Session } from "./session.ts";

type Api = typeof API;

/** One player's way into a server. Whatever fails rejects with a Refusal. */
export class Salvo {
  readonly address: string;
  /** Keep its token, and hand that to `resume` next time. */
  login: Login | undefined;
  readonly #client: Client;
  readonly #call: Caller<Api>;
  readonly #contents = new Map<string, Promise<Content>>();

  constructor(endpoint: string, login?: Login) {
    this.address = httpAddress(endpoint);
    this.#client = new Client(this.address);
    this.#call = createCaller(`${this.address}/api`, () => this.login && `Bearer ${this.login.token}`);
    this.#adopt(login);
  }

  about(): ReturnType<Caller<Pick<Api, "about">>> {
    return this.#call("about");
  }

  async guest(choice: PayloadOf<Api["guest"]> = {}): Promise<Login> {
    return this.#adopt(await this.#call("guest", choice));
  }

  /** A guest who registers keeps their progress and their session. */
  async register(account: PayloadOf<Api["register"]>): Promise<Login> {
    return this.#adopt(await this.#call("register", account));
  }

  async signIn(account: PayloadOf<Api["signIn"]>): Promise<Login> {
    return this.#adopt(await this.#call("signIn", account));
  }

  async resume(token: string): Promise<Login> {
    return this.#adopt(await createCaller<Api>(`${this.address}/api`, () => `Bearer ${token}`)("resume"));
  }

  async signOut(): Promise<void> {
    await this.#call("signOut");
    this.#adopt(undefined);
  }

  /** This closes the session. `connect` again, and its seats are found where they were. */
  async changePassword(passwords: PayloadOf<Api["changePassword"]>): Promise<Login> {
    return this.#adopt(await this.#call("changePassword", passwords));
  }

  downloadData(): Promise<ReplyOf<Api["downloadData"]>> {
    return this.#call("downloadData");
  }

  async deleteAccount(password?: string): Promise<void> {
    await this.#call("deleteAccount", { password });
    this.#adopt(undefined);
  }

  connect(): Promise<Session> {
    return Session.open(this.#client);
  }

  /** A battle's briefing, the lobby's `content` notice and `about` each name a hash. */
  content(hash: string): Promise<Content> {
    if (!this.#contents.has(hash)) {
      const content = fetchOrRefuse(`${this.address}/content/${hash}`)
        .then((response) => response.arrayBuffer())
        .then((bytes) => unpack(new Uint8Array(bytes)));
      content.catch(() => this.#contents.delete(hash));
      this.#contents.set(hash, content);
    }
    return this.#contents.get(hash)!;
  }

  /** Where a finished battle's replay file is. `ReplayLink.read` plays one. */
  replayAddress(battleId: string): string {
    return `${this.address}/replays/${encodeURIComponent(battleId)}`;
  }

  async replayFile(battleId: string): Promise<Uint8Array> {
    return new Uint8Array(await (await fetchOrRefuse(this.replayAddress(battleId))).arrayBuffer());
  }

  /** The address of a picture's `file`. */
  fileAddress(content: Content, file: string): string {
    return `${this.address}/content/${content.hash}/${file}`;
  }

  #adopt<L extends Login | undefined>(login: L): L {
    this.login = login;
    this.#client.http.authToken = login?.token;
    return login;
  }
}
