/**
 * The page at `?timedemo`. In an iframe, it is one side of a round. As the top page, it runs a timedemo for
 * the command.
 */

import { setPageLanguage } from '../../app/text/language.ts';
import { explainFailure } from './failure.ts';
import { OUTPUTS, type OutputName } from './outputs.ts';
import type { Progress } from './progress.ts';
import { type ProfileReport, reportOf } from './pure/report.ts';
import type { TimedemoRequest } from './pure/request.ts';
import { PROTOCOL, type SideOpener } from './side-iframe.ts';
import { Timedemo } from './timedemo.ts';
import { TimedemoSide } from './timedemo-side.ts';
import { loadWorkload } from './workload.ts';

export type TimedemoOutcome =
  | {
      readonly kind: 'measured';
      readonly report: ProfileReport;
      readonly texts: Partial<Record<OutputName, string>>;
    }
  | { readonly kind: 'failed'; readonly reason: string }
  | { readonly kind: 'stopped' };

/** Only the command of the same build calls this, so it is not a public interface. */
export interface TimedemoRunner {
  run(
    request: TimedemoRequest,
    outputs: readonly OutputName[],
    onProgress: (progress: Progress) => void,
  ): Promise<TimedemoOutcome>;
  stop(): void;
}

declare global {
  interface Window {
    timedemoRunner?: TimedemoRunner;
  }
}

export function openTimedemoPage(root: HTMLElement): void {
  setPageLanguage('en');
  const opener: SideOpener = {
    protocol: PROTOCOL,
    open: async (query, replayText) => new TimedemoSide(root, await loadWorkload(query, replayText)),
  };
  if (frameElement) frameElement.dispatchEvent(new CustomEvent('timedemo', { detail: opener }));
  else window.timedemoRunner = createRunner();
}

function createRunner(): TimedemoRunner {
  const controller = new AbortController();
  return {
    stop: () => controller.abort(),
    async run(request, outputs, onProgress) {
      try {
        const measurement = await new Timedemo(request, controller.signal, onProgress).run();
        if (!measurement) return { kind: 'stopped' };
        const texts = Object.fromEntries(outputs.map((name) => [name, OUTPUTS[name].write(measurement)]));
        return { kind: 'measured', report: reportOf(measurement), texts };
      } catch (error) {
        return { kind: 'failed', reason: explainFailure(error) };
      }
    },
  };
}
