/** The words that Horde has beyond Crypt Shuffle's. */

import { translated } from '../../../../app/text/language.ts';

export const hordeText = translated(
  {
    title: 'HORDA',
    begin: 'Rusz się, aby zacząć.',
    advice: 'Drąż drogę wśród małych, omijaj dużych i zbieraj esencje.',
    runAway: 'Uciekaj w dół i w prawo.',
    surgeComing: (seconds: number) => `Szał za ${seconds}\u00a0s. Znajdź miękkie miejsce.`,
    surge: 'Szał! Wrogów trudniej zabić.',
    customScene: 'własna scena',
    firstRules: 'pierwsze zasady',
    daily: (day: string) => `horda dnia ${day}`,
    dailyNote: (day: string) => `Horda dnia ${day}. Nowy run to kolejna próba.`,
    playDaily: 'Horda dnia',
    playStandard: 'Zwykła Horda',
    lead: 'Horda zamknęła się nad twoim światłem.',
    customNote: 'Własna scena nie ustanawia rekordów.',
    firstRulesNote: 'Ten run miał pierwsze zasady, które mają osobne rekordy.',
    firstRecords: (time: string, kills: string, peak: string) =>
      `Rekordy pierwszych zasad: ${time} · ${kills} · ${peak}`,
    peak: 'Maks. horda',
    savePicture: 'Zapisz obraz',
  },
  {
    title: 'HORDE',
    begin: 'Move to begin.',
    advice: 'Carve through the small ones, avoid the big ones, and collect essences.',
    runAway: 'Run down and to the right.',
    surgeComing: (seconds) => `Surge in ${seconds}\u00a0s. Find soft ground.`,
    surge: 'Surge! Enemies are harder to kill.',
    customScene: 'custom scene',
    firstRules: 'first rules',
    daily: (day) => `daily horde ${day}`,
    dailyNote: (day) => `Daily Horde of ${day}. A new run tries it again.`,
    playDaily: 'Daily Horde',
    playStandard: 'Standard Horde',
    lead: 'The horde has closed over your light.',
    customNote: 'A custom scene sets no records.',
    firstRulesNote: 'This run had the first rules, which have their own records.',
    firstRecords: (time, kills, peak) => `Records under the first rules: ${time} · ${kills} · ${peak}`,
    peak: 'Peak swarm',
    savePicture: 'Save picture',
  },
);
