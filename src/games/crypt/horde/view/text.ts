/** The words that Horde has beyond Crypt Shuffle's. */

import { translated } from '../../../../app/text/language.ts';

const [polish, english] = ['pl', 'en'].map((language) => new Intl.NumberFormat(language));

export const hordeText = translated(
  {
    title: (enemies: number) => `HORDA ${polish.format(enemies)}`,
    count: (count: number) => polish.format(count),
    lead: 'Horda zamknęła się nad twoim światłem.',
    customScene: 'własna scena',
    customLead: 'Własna scena nie ustanawia rekordów.',
    peak: 'Maks. horda',
  },
  {
    title: (enemies) => `HORDE ${english.format(enemies)}`,
    count: (count) => english.format(count),
    lead: 'The horde has closed over your light.',
    customScene: 'custom scene',
    customLead: 'A custom scene sets no records.',
    peak: 'Peak swarm',
  },
);
