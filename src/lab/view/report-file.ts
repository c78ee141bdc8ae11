/** The frame of both instruments' reports: one HTML file that can neither run a script nor fetch anything. */

import figureStyles from './figures.css?inline';
import reportStyles from './report.css?inline';

/** `body` is that element's markup, with users' text already escaped. */
export function reportFile(instrument: 'profile' | 'stress', body: string, styles = ''): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>Crypt Shuffle: ${instrument}</title>
<style>${figureStyles}${reportStyles}${styles}</style>
</head>
${body}
</html>
`;
}
