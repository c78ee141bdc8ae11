/** The page's own address. */

/** With the given seed, or none. */
export function linkTo(seed: string | undefined): string {
  const url = new URL(location.href);
  if (seed === undefined) url.searchParams.delete('seed');
  else url.searchParams.set('seed', seed);
  return url.href;
}

/** For someone else to play this seed, without this visit's profiler. */
export function linkToShare(seed: string): string {
  const url = new URL(linkTo(seed));
  url.searchParams.delete('profile');
  return url.href;
}

/** A query to another game, or the lab, in the language that this visit asked for. */
export function withLanguage(query: string): string {
  const language = new URLSearchParams(location.search).get('lang');
  return language ? `${query}&${new URLSearchParams({ lang: language })}` : query;
}
