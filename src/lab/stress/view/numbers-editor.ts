/** Edits the numbers of the rules. The enemies' numbers are a table, and the other numbers are a list. */

import { html, nothing, type TemplateResult } from 'lit-html';
import {
  NUMBER_KNOBS,
  NUMBER_NAMES,
  type NumberName,
  STANDARD_NUMBERS,
} from '../../../games/crypt/scenes/numbers.ts';
import { STANDARD_ENEMIES } from '../../../games/crypt/scenes/waves/table.ts';
import { textBox } from '../../controls/fields.ts';
import { PLAYER_NUMBERS } from '../../controls/knob-captions.ts';
import { changedHint, type Workbench } from '../../controls/workspace.ts';
import { problemLine } from '../../view/status-lines.ts';

const ENEMY_ROWS = [
  { number: 'hp', label: 'Health', unit: 'HP' },
  { number: 'speed', label: 'Speed', unit: 'units/s' },
  { number: 'radius', label: 'Radius', unit: 'units' },
  { number: 'damage', label: 'Blow', unit: 'HP' },
  { number: 'xp', label: 'Essence', unit: 'XP' },
] as const;

export function numbersFold({ lab, knobs, folds }: Workbench): TemplateResult {
  const changed = NUMBER_NAMES.filter((name) => lab.ownSettings[name] !== STANDARD_NUMBERS[name]);
  const cell = (name: NumberName) =>
    html`<td title="${NUMBER_KNOBS[name].about}. In a link: ${name}">${textBox(name, knobs.box(name))}</td>`;
  const restore = () => {
    lab.pageHistory.keep();
    lab.change(STANDARD_NUMBERS);
  };
  const content = () => html`
    <table class="lab-grid lab-numbers">
      <tr><th scope="col">Enemies</th>${STANDARD_ENEMIES.map((enemy) => html`<th scope="col">${enemy}</th>`)}</tr>
      ${ENEMY_ROWS.map(
        ({ number, label, unit }) =>
          html`<tr><th scope="row">${label} <small>(${unit})</small></th>${STANDARD_ENEMIES.map((enemy) => cell(`${enemy}.${number}`))}</tr>`,
      )}
    </table>
    ${STANDARD_ENEMIES.flatMap((enemy) => ENEMY_ROWS.map(({ number }) => problemLine(knobs.box(`${enemy}.${number}`).problem)))}
    <h3>Player and cards</h3>
    ${knobs.fields(...PLAYER_NUMBERS)}
    ${changed.length > 0 ? html`<div class="profile-row"><button type="button" @click=${restore}>Restore the standard numbers</button></div>` : nothing}
  `;
  return folds.fold('Numbers', content, changedHint(changed.length));
}
