export const MASK = "REDACTED";
/** Of a header, a parameter or a JSON field. */
export const SECRET_NAME =
  /token|secret|passw|cookie|session|authori[sz]ation|credential|signature|ticket|saml|csrf|api[-_]?key|^(auth|sig|key|jwt|sid)$/i;
const OPAQUE_VALUE = /^[\w+/=.~-]{24,}$/;

export function maskSecrets(text: string, secrets: Iterable<string>): string {
  // Longest first: one secret may hold another.
  const forms = [...secrets].flatMap((secret) => [secret, new URLSearchParams({ "": secret }).toString().slice(1)]);
  return forms.sort((a, b) => b.length - a.length).reduce((masked, form) => masked.replaceAll(form, MASK), text);
}

/** Absolute, and without the tokens that the portal puts into links to attachments and downloads. */
export function linkWithoutSecrets(href: string, baseUrl: string): string | undefined {
  const url = URL.parse(href, baseUrl);
  if (!url) return undefined;
  url.username = url.password = "";
  url.pathname = url.pathname.replace(/;jsessionid=[^/]*/gi, "");
  url.search = harmlessParameters(url.search.slice(1));
  const parametersAt = url.hash.indexOf("?") + 1 || 1;
  if (url.hash.includes("="))
    url.hash = url.hash.slice(0, parametersAt) + harmlessParameters(url.hash.slice(parametersAt));
  return url.href;
}

function harmlessParameters(query: string): string {
  const isHarmless = (pair: string): boolean =>
    [...new URLSearchParams(pair)].every(
      ([name, value]) => !SECRET_NAME.test(name) && !OPAQUE_VALUE.test(value || name) && !/[?&]\w+=/.test(value),
    );
  return query.split("&").filter(isHarmless).join("&");
}
