import { messageOf } from "../../../shared/src/errors.ts";

export interface Verdict {
  /** `warn`: it works with a loss. `off`: it is not in use, which is no fault. */
  state: "ok" | "warn" | "fail" | "off";
  detail: string;
  /** What to do, where `detail` does not say so itself. */
  remedy?: string;
}

export interface Check extends Verdict {
  name: string;
}

/** An exception is a failure like any other, so that one check cannot hide the rest. */
export async function check(name: string, examine: () => Verdict | Promise<Verdict>): Promise<Check> {
  try {
    return { name, ...(await examine()) };
  } catch (error) {
    return { name, state: "fail", detail: messageOf(error) };
  }
}
