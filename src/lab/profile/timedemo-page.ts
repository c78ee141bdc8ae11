/**
 * The page at `?timedemo`. In an iframe, it is one side of a round. As the top page, it plays rounds for the
 * command. The command recognises a build that it can measure by this file's name.
 */

import { setPageLanguage } from '../../app/text/language.ts';
import { TimedemoSide } from './timedemo/side.ts';
import { PROTOCOL, type SideOpener } from './timedemo/side-iframe.ts';
import { loadWorkload } from './timedemo/workload.ts';

export async function openTimedemoPage(root: HTMLElement): Promise<void> {
  setPageLanguage('en');
  if (!frameElement) return (await import('./device/device-page.ts')).openDevicePage(root);
  const opener: SideOpener = {
    protocol: PROTOCOL,
    open: async (query, replayText) => new TimedemoSide(root, await loadWorkload(query, replayText)),
  };
  frameElement.dispatchEvent(new CustomEvent('timedemo', { detail: opener }));
}
