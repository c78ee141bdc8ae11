/** Every word that Crypt Shuffle shows. */

import { translated } from '../../../app/text/language.ts';

const polishPlurals = new Intl.PluralRules('pl');

function percentMore(factor: number, language: string): string {
  return `${((factor - 1) * 100).toLocaleString(language)}%`;
}

function rateText(rate: number): string {
  return rate.toFixed(rate < 100 ? 2 : 0);
}

export const cryptText = translated(
  {
    title: 'CRYPT SHUFFLE',
    level: (level: number) => `Lvl ${level}`,
    kills: (kills: string) => `${kills} pokonanych`,
    hp: (hp: number) => `HP ${hp}`,
    xp: 'Doświadczenie',
    hint: (keys: string) => `${keys} / strzałki • automatyczny atak • zbieraj fioletowe esencje`,

    levelUpTitle: (level: number) => `Poziom ${level}`,
    levelUpLead: 'Esencje dają ci nową moc. Wybierz jedno ulepszenie.',
    cards: {
      scythe: {
        name: 'Kosa Widm',
        stat: 'Obrażenia',
        describe: (amount: number) => `Pociski zadają +${amount}\u00a0obrażeń`,
      },
      circle: {
        name: 'Krąg Krwi',
        stat: 'Zbieranie',
        describe: (amount: number) => `+${amount.toLocaleString('pl')} do zasięgu zbierania esencji`,
      },
      strike: {
        name: 'Szybki Cios',
        stat: 'Ataki',
        describe: (amount: number) => `Atakujesz o\u00a0${percentMore(amount, 'pl')} szybciej`,
      },
      skin: {
        name: 'Żelazna Skóra',
        stat: 'Cios wroga',
        describe: (amount: number) => `Otrzymujesz o\u00a0${amount}\u00a0mniej obrażeń`,
      },
      boots: {
        name: 'Srebrne Buty',
        stat: 'Szybkość',
        describe: (amount: number) => `Poruszasz się o\u00a0${percentMore(amount, 'pl')} szybciej`,
      },
      split: {
        name: 'Rozszczepienie',
        stat: 'Zasięg',
        describe: (amount: number) => `+${amount.toLocaleString('pl')} do zasięgu twoich ataków`,
      },
    },
    noEffect: 'Bez efektu: ciosy wrogów są już najsłabsze',
    perSecond: (rate: number) => `${rateText(rate).replace('.', ',')}/s`,

    gameOverTitle: 'Run zakończony',
    gameOverLead: 'Twoje światło zgasło. Krypta\u00a0tasuje\u00a0komnaty od\u00a0nowa.',
    levelReached: 'Poziom',
    youDefeated: 'Pokonano',
    monsters(count: number): string {
      const form = polishPlurals.select(count);
      if (form === 'one') return 'potwora';
      return form === 'few' ? 'potwory' : 'potworów';
    },
    timeSurvived: 'Czas',
    best: (value: string) => `rekord: ${value}`,
    newBest: 'nowy rekord!',
    build: 'Wybrane karty',
    chart: 'Przebieg runu',
    series: { hp: 'HP', enemies: 'wrogowie', kills: 'pokonani' },
    newRun: 'Nowy run',
    tryHorde: 'Horda: tysiące wrogów',
  },
  {
    title: 'CRYPT SHUFFLE',
    level: (level) => `Lvl ${level}`,
    kills: (kills) => `${kills} defeated`,
    hp: (hp) => `HP ${hp}`,
    xp: 'Experience',
    hint: (keys) => `${keys} / arrows • automatic attack • collect the purple essences`,

    levelUpTitle: (level) => `Level ${level}`,
    levelUpLead: 'The essences grant you new power. Choose one upgrade.',
    cards: {
      scythe: {
        name: 'Wraith Scythe',
        stat: 'Damage',
        describe: (amount) => `Your shots deal +${amount}\u00a0damage`,
      },
      circle: {
        name: 'Circle of Blood',
        stat: 'Pickup',
        describe: (amount) => `+${amount} to your pickup radius`,
      },
      strike: {
        name: 'Quick Strike',
        stat: 'Attacks',
        describe: (amount) => `You attack ${percentMore(amount, 'en')}\u00a0faster`,
      },
      skin: {
        name: 'Iron Skin',
        stat: 'Hit taken',
        describe: (amount) => `You take ${amount}\u00a0less damage`,
      },
      boots: {
        name: 'Silver Boots',
        stat: 'Speed',
        describe: (amount) => `You move ${percentMore(amount, 'en')}\u00a0faster`,
      },
      split: {
        name: 'Split',
        stat: 'Range',
        describe: (amount) => `+${amount} to the range of your attacks`,
      },
    },
    noEffect: 'No effect: blows cannot get any weaker',
    perSecond: (rate) => `${rateText(rate)}/s`,

    gameOverTitle: 'Run over',
    gameOverLead: 'Your light has gone out. The\u00a0crypt\u00a0shuffles its\u00a0rooms\u00a0anew.',
    levelReached: 'Level',
    youDefeated: 'Defeated',
    monsters: (count) => (count === 1 ? 'monster' : 'monsters'),
    timeSurvived: 'Time',
    best: (value) => `best: ${value}`,
    newBest: 'new best!',
    build: 'Cards taken',
    chart: 'How the run went',
    series: { hp: 'HP', enemies: 'enemies', kills: 'defeated' },
    newRun: 'New run',
    tryHorde: 'Horde: face thousands',
  },
);
