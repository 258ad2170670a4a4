import { busy } from "./limits.ts";
import { clientLeft, Refusal, type Exchange } from "./refusal.ts";

/** So much of each body is always taken: large uploads cannot crowd out ordinary calls. */
const ORDINARY_BYTES = 64 * 1024;
const LARGEST_BODIES_AT_ONCE = 8;

/** Reads bodies from Node's own stream, within a limit for each and a budget for all open requests together. */
export class BodyReader {
  readonly #maxBytes: number;
  #bytesHeld = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  read({ env: { incoming, outgoing } }: Exchange): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      if (Number(incoming.headers["content-length"]) > this.#maxBytes) return reject(this.#tooLarge());
      const chunks: Buffer[] = [];
      let size = 0;
      let held = 0;
      const stop = (refusal: Refusal): void => {
        incoming.off("data", take);
        chunks.length = 0;
        reject(refusal);
      };
      const take = (chunk: Buffer): void => {
        size += chunk.length;
        if (size > this.#maxBytes) return stop(this.#tooLarge());
        if (size > ORDINARY_BYTES) {
          if (this.#bytesHeld + chunk.length > this.#maxBytes * LARGEST_BODIES_AT_ONCE) return stop(busy());
          this.#bytesHeld += chunk.length;
          held += chunk.length;
        }
        chunks.push(chunk);
      };
      incoming.on("data", take).on("end", () => resolve(Buffer.concat(chunks.splice(0))));
      outgoing.once("close", () => {
        this.#bytesHeld -= held;
        if (!incoming.readableEnded) stop(clientLeft());
      });
    });
  }

  #tooLarge(): Refusal {
    return new Refusal(413, `The body is larger than ${this.#maxBytes.toLocaleString("en")} bytes.`);
  }
}
