/** A failure whose message names the cause and the remedy, and is safe to show to any caller. */
export class UserError extends Error {
  override name = "UserError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
