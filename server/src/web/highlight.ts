import { splitTokens, termsOf } from "../../../shared/src/text/terms.ts";

export interface Stretch {
  text: string;
  marked: boolean;
}

/** Gives the function that cuts a text into stretches and marks the words that the search takes for the query's. */
export function highlighter(query: string): (text: string) => Stretch[] {
  const wanted = new Set(termsOf(query));
  return (text) => {
    const stretches: Stretch[] = [];
    let [done, searched] = [0, 0];
    for (const token of splitTokens(text)) {
      const start = text.indexOf(token, searched);
      searched = start + token.length;
      if (!termsOf(token).some((term) => term.length > 1 && wanted.has(term))) continue;
      stretches.push({ text: text.slice(done, start), marked: false }, { text: token, marked: true });
      done = searched;
    }
    return [...stretches, { text: text.slice(done), marked: false }].filter((stretch) => stretch.text);
  };
}
