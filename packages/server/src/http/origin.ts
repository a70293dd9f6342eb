function parse(url: string): URL | null {
  return URL.canParse(url) ? new URL(url) : null;
}

/**
 * Whether a socket may be opened from this page. A browser names the page's site in `Origin` and cannot be made to lie;
 * other clients send none, and no site can make them connect.
 */
export function isOriginAllowed(
  origin: string | undefined,
  host: string | undefined,
  allowed: readonly string[],
): boolean {
  if (origin === undefined) return true;
  const page = parse(origin);
  if (!page || page.origin === "null") return false;
  // The scheme is the page's own, since a proxy in front may have ended TLS.
  return allowed.includes(page.origin) || parse(`${page.protocol}//${host}`)?.host === page.host;
}
