import { afterAll, beforeEach } from "vitest";
import { scratchFolder } from "../harness.ts";
import { LocalPortal } from "./local-portal.ts";

/** One portal for a test file. Each test starts signed in, with a new session. */
export async function testPortal() {
  const portal = await LocalPortal.start(scratchFolder());
  afterAll(() => portal.stop());
  beforeEach(() => {
    portal.reset();
    portal.signIn();
  });
  return portal;
}
