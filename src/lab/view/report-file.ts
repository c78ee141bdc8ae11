/** The page around both instruments' reports: one HTML file that can run no script and fetch nothing. */

import { render, type TemplateResult } from 'lit-html';
import reportStyles from './report.css?inline';
import sharedStyles from './styles/index.css?inline';

/** A template as text. It is rendered into the DOM and read back, so whatever a user typed stays text. */
export function markupInPage(template: TemplateResult): string {
  const body = document.createElement('body');
  render(template, body);
  const walker = document.createTreeWalker(body, NodeFilter.SHOW_COMMENT);
  const litMarkers: Comment[] = [];
  while (walker.nextNode()) litMarkers.push(walker.currentNode as Comment);
  for (const marker of litMarkers) marker.remove();
  return body.innerHTML;
}

/** `body` is markup in which users' text is already escaped. */
export function reportFile(instrument: 'profile' | 'stress', body: string, styles = ''): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>Crypt Shuffle: ${instrument}</title>
<style>${sharedStyles}${reportStyles}${styles}</style>
</head>
<body>${body}</body>
</html>
`;
}
