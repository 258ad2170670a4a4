import type { Reader } from "../reader.ts";

export const dataReaders: Record<string, () => Promise<Reader>> = {};
