/** The contents of the pause menu's pages of settings, keys and files. The first load leaves them out. */

import type { TemplateResult } from 'lit-html';
import type { Layers } from '../../engine/render/layer.ts';
import type { World } from '../../engine/sim/rules.ts';
import type { PageServices } from '../page-services.ts';
import type { SessionParts } from '../session/mode.ts';
import type { Session } from '../session/session.ts';
import { subpageText } from '../text/subpage-text.ts';
import { FilesPage } from './files-page.ts';
import { KeysPage } from './keys-page.ts';
import { settingsPage } from './settings-page.ts';

export type Subpages = Record<'settings' | 'keys' | 'files', () => { lead: string; content: TemplateResult }>;

export function createSubpages<W extends World, Action, L extends Layers>(
  session: Session<W, Action, L>,
  parts: SessionParts<W, Action, L>,
  page: PageServices,
  isTranslated: boolean,
): Subpages {
  const keysPage = new KeysPage(parts.game, page);
  const filesPage = new FilesPage(session, parts, page);
  session.menu.events.on('change', () => keysPage.stopListening());
  return {
    settings: () => ({
      lead: subpageText().settingsLead,
      content: settingsPage(parts.game, page, isTranslated),
    }),
    keys: () => ({ lead: subpageText().keysLead, content: keysPage.template() }),
    files: () => ({ lead: subpageText().filesLead, content: filesPage.template() }),
  };
}
