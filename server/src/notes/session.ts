import { isDeepStrictEqual } from "node:util";
import type { Context } from "../context.ts";
import { maskSecrets, SECRET_NAME } from "./secrets.ts";
import type { SavedCookie, SavedSession, SessionState } from "./session-file.ts";

const SAVE_EVERY_MS = 5 * 60_000;
// Shorter values, such as a language or a user name, also occur in ordinary text.
const SECRET_LENGTH = 16;

/** One login's cookies. Only cookies that the portal has just accepted come in, so a logged-out jar is never saved. */
export class Session {
  readonly #context: Context;
  #savedState: SessionState;
  #savedAt = 0;
  stamp: string;
  /** Replaced, never changed in place. */
  state: SessionState;
  searchToken?: { value: string; issuedAt: number };

  constructor(context: Context, { stamp, state }: SavedSession) {
    this.#context = context;
    this.stamp = stamp;
    this.state = this.#savedState = state;
  }

  accept(cookies: SavedCookie[]): void {
    if (!isDeepStrictEqual(cookies, this.state.cookies)) this.state = { ...this.state, cookies };
  }

  /** For text from the portal, which may echo what it was sent. */
  mask(text: string): string {
    const cookies = this.state.cookies.filter(({ name, httpOnly }) => httpOnly || SECRET_NAME.test(name));
    const secrets = [...cookies, this.searchToken].map((secret) => secret?.value ?? "");
    return maskSecrets(
      text,
      secrets.filter((value) => value.length >= SECRET_LENGTH && !URL.canParse(value)),
    );
  }

  async saveWhenDue(): Promise<void> {
    if (Date.now() - this.#savedAt >= SAVE_EVERY_MS) await this.save();
  }

  async save(): Promise<void> {
    if (this.state === this.#savedState) return;
    this.#savedState = this.state;
    this.#savedAt = Date.now();
    try {
      const { saveRenewal } = await import("./session-writer.ts");
      const file = this.#context.settings.notes.sessionFile;
      this.stamp = (await saveRenewal(file, this.state, this.stamp)) ?? this.stamp;
    } catch (error) {
      this.#context.log.warn(`Renewed SAP cookies were not saved (${(error as NodeJS.ErrnoException).code}).`);
    }
  }
}
