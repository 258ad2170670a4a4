import { analyse, splitTokens } from "../../../../shared/src/text/terms.ts";

/** Beyond this a query is taken for pasted code or a trace. */
export const PASTED_CHARACTERS = 300;
const TOKENS_WEIGHED = 250;
const TOKENS_KEPT = 16;

/** The most telling tokens of a pasted text, in their order: rare ones that the index knows, the earlier the better. */
export function condense(text: string, rarityOf: (term: string) => number): string {
  const distinct = [...new Set(splitTokens(text))].filter((token) => /\p{L}{3}/u.test(token)).slice(0, TOKENS_WEIGHED);
  return distinct
    .map((token, at) => {
      const { terms, compounds } = analyse(token);
      const whole = compounds.at(-1) ?? terms[0];
      return { token, at, worth: (whole ? rarityOf(whole) : 0) / (1 + at / 20) };
    })
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth - a.worth)
    .slice(0, TOKENS_KEPT)
    .sort((a, b) => a.at - b.at)
    .map(({ token }) => token)
    .join(" ");
}
