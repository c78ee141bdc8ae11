/** Builds links from the page's own URL, and keeps that URL's parameters up to date. */

export function linkTo(seed: string | undefined): string {
  const url = new URL(location.href);
  if (seed === undefined) url.searchParams.delete('seed');
  else url.searchParams.set('seed', seed);
  return url.href;
}

/** A link with which someone else can play this seed. The link leaves out the `profile` parameter. */
export function linkToShare(seed: string): string {
  const url = new URL(linkTo(seed));
  url.searchParams.delete('profile');
  return url.href;
}

/** Adds this page's `lang` parameter, if it has one, to a query that leads to another game or the lab. */
export function withLanguage(query: string): string {
  const language = new URLSearchParams(location.search).get('lang');
  return language ? `${query}&${new URLSearchParams({ lang: language })}` : query;
}

export function linkToGame(id: string): string {
  return withLanguage(`?game=${id}`);
}

/** This page's URL with every parameter removed except `game` and `lang`. */
export function plainLink(): string {
  const url = new URL(location.href);
  url.search = String(
    new URLSearchParams([...url.searchParams].filter(([name]) => ['game', 'lang'].includes(name))),
  );
  return url.href;
}

/** Changes a parameter in the address bar, so that a reload keeps the value. Adds no new parameter. */
export function updateParameter(name: string, value: string): void {
  const url = new URL(location.href);
  if ((url.searchParams.get(name) ?? value) === value) return;
  url.searchParams.set(name, value);
  history.replaceState(null, '', url);
}
