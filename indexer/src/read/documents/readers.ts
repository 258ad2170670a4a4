import type { Reader } from "../reader.ts";

export const documentReaders: Record<string, () => Promise<Reader>> = {};
