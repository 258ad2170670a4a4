export const knob = (name: string, value: number): number =>
  (globalThis as { knobs?: Record<string, number> }).knobs?.[name] ?? value;
