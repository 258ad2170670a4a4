/** Tells the user, and the server that started this build, how far it is. */
export function report(progress: string): void {
  console.error(progress);
  if (process.connected) process.send?.(progress);
}

/** For the user alone: a warning may name files. */
export function warn(message: string): void {
  console.error(`warning: ${message}`);
}
