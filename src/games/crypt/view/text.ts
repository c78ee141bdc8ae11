/** Every word that Crypt Shuffle shows. */

import { UPGRADES, type UpgradeId } from '../rules/data.ts';

const plurals = new Intl.PluralRules('pl');

function percentMore(factor: number): string {
  return `${Math.round((factor - 1) * 100)}%`;
}

const CARDS: Record<UpgradeId, { name: string; description: string }> = {
  scythe: { name: 'Kosa Widm', description: `Pociski zadają +${UPGRADES.scythe.amount}\u00a0obrażeń` },
  circle: { name: 'Krąg Krwi', description: `+${UPGRADES.circle.amount} do zasięgu zbierania esencji` },
  strike: {
    name: 'Szybki Cios',
    description: `Atakujesz o\u00a0${percentMore(UPGRADES.strike.amount)} szybciej`,
  },
  skin: {
    name: 'Żelazna Skóra',
    description: `Otrzymujesz o\u00a0${UPGRADES.skin.amount}\u00a0mniej obrażeń`,
  },
  boots: {
    name: 'Srebrne Buty',
    description: `Poruszasz się o\u00a0${percentMore(UPGRADES.boots.amount)} szybciej`,
  },
  split: { name: 'Rozszczepienie', description: `+${UPGRADES.split.amount} do zasięgu twoich ataków` },
};

export const TEXT = {
  title: 'CRYPT SHUFFLE',
  run: (number: number) => `Run ${number}`,
  level: (level: number) => `Lvl ${level}`,
  kills: (kills: number) => `${kills} pokonanych`,
  hp: (hp: number) => `HP ${hp}`,
  xp: 'Doświadczenie',
  hint: 'WASD / strzałki • automatyczny atak • zbieraj fioletowe esencje',

  levelUpTitle: (level: number) => `Poziom ${level}`,
  levelUpLead: 'Esencje dają ci nową moc. Wybierz jedno ulepszenie.',
  cards: CARDS,

  gameOverTitle: 'Run zakończony',
  gameOverLead: 'Twoje światło zgasło. Krypta\u00a0tasuje\u00a0komnaty od\u00a0nowa.',
  levelReached: 'Osiągnięty poziom',
  youDefeated: 'Pokonano',
  monsters(count: number): string {
    const form = plurals.select(count);
    if (form === 'one') return 'potwora';
    return form === 'few' ? 'potwory' : 'potworów';
  },
  newRun: 'Nowy run',
};
