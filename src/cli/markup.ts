/** Renders a lit-html template as text, without a DOM. */

import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import type { TemplateResult } from 'lit-html';

/** These comments let a script take over the page, and a report has no script. */
const HYDRATION_MARKERS = /<!--\/?lit-(part|node)[^>]*-->/g;

export function markupInNode(template: TemplateResult): string {
  return collectResultSync(render(template)).replace(HYDRATION_MARKERS, '');
}
