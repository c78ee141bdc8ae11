/** The built-in director's tables: the counter to each combat style, and the words for names. */

import type { ArchetypeId, Modifier } from './archetypes.ts';
import type { CombatStyle } from './report.ts';
import type { Base, Element, Tag } from './tags.ts';
import type { Tileset } from './tilesets.ts';

export interface Counter {
  /** Archetypes, each with its weight in the threat budget. */
  readonly roster: readonly (readonly [ArchetypeId, number])[];
  readonly modifiers: readonly Modifier[];
  readonly tilesets: readonly Tileset[];
  /** The bases and tags for an offered spell that tempts the Seeker out of this style. */
  readonly bases: readonly Base[];
  readonly tags: readonly Tag[];
  /** Opening lines of the message, which describe how the Seeker fought. */
  readonly remarks: readonly ((speedPercent: number, closePercent: number) => string)[];
  /** Lines that announce the counter. */
  readonly taunts: readonly string[];
}

const AGAINST_BRAWLERS = {
  roster: [
    ['exploder', 4],
    ['tank_brute', 3],
    ['shield_bearer', 1.5],
    ['fast_skitter', 0.8],
  ],
  modifiers: ['volatile', 'vampiric'],
  tilesets: ['flames', 'acid', 'dungeon', 'bubblegum', 'frozen'],
  bases: ['BEAM', 'PROJECTILE', 'CHANNELED'],
  tags: ['PUSH', 'PIERCE', 'ACCELERATING', 'HOMING', 'ROOT', 'WALL_BOUNCE', 'BURROWING', 'CURSE'],
  taunts: [
    'So I have filled this page with things that burst and things that stamp. Do stand close.',
    'Much of this page explodes or slams the ground when you are near. I thought that you would like that.',
    'I have answered with Exploders and Brutes. Keep your distance, if you know how.',
  ],
} as const;

export const COUNTERS: Readonly<Record<CombatStyle, Counter>> = {
  aggressive: {
    ...AGAINST_BRAWLERS,
    remarks: [
      (_, close) => `You ran straight at my creatures, and spent ${close}% of the fight among them.`,
      (_, close) => `Such appetite. For ${close}% of that fight you were near enough to smell the ink.`,
    ],
  },
  close_range: {
    ...AGAINST_BRAWLERS,
    remarks: [
      (_, close) => `You let them come, and spent ${close}% of the fight up close.`,
      (_, close) => `You like to see their faces. I counted ${close}% of the fight spent up close.`,
    ],
  },
  kiting: {
    roster: [
      ['sniper', 4],
      ['blinker', 3.5],
      ['mimic_shade', 1],
      ['fast_skitter', 0.8],
    ],
    modifiers: ['swift'],
    tilesets: ['honey', 'forest', 'rocky', 'frozen'],
    bases: ['ORBITAL', 'PROJECTILE', 'ORBITAL'],
    tags: ['SCATTER', 'NOVA', 'PULL', 'TETHERED', 'DEFLECTING', 'AOE_BURST', 'MOMENTUM', 'GIANT', 'SWAPPING'],
    remarks: [
      (speed) => `You ran and ran, at ${speed}% of your top speed, and seldom let anything near.`,
      (_, close) => `Always backing away. My creatures were close for only ${close}% of the fight.`,
    ],
    taunts: [
      'So I have written snipers who aim where you are going, and Blinkers who get there first.',
      'My snipers fire only while you move. I mention it because you will not be able to stop.',
      'Run on, then. Wherever you run, something will be waiting.',
    ],
  },
  passive: {
    roster: [
      ['ranged_sentinel', 2.5],
      ['censer', 2],
      ['melee_charger', 3],
      ['summoner', 1],
      ['fast_skitter', 1.5],
    ],
    modifiers: ['armored', 'splitting'],
    tilesets: ['ocean', 'techy', 'dungeon', 'frozen'],
    bases: ['ORBITAL', 'PROJECTILE', 'CHANNELED'],
    tags: ['BOOMERANG', 'MIRRORED', 'LINGERING', 'MOMENTUM', 'CHAIN', 'SLOW', 'PERSISTENT'],
    remarks: [
      (speed) =>
        `You were in no hurry. You moved at ${speed}% of your top speed, and picked them off from afar.`,
      (speed) =>
        `A patient reader. You moved at ${speed}% of your top speed, and waited for me to come to you.`,
    ],
    taunts: [
      'So this page has no safe corner. It shoots, it charges and it breeds.',
      'I have sent Sentinels and Chargers to find where you are sitting.',
      'Stay just where you are, please. Everyone is on their way.',
    ],
  },
  balanced: {
    roster: [
      ['melee_charger', 2],
      ['ranged_sentinel', 2],
      ['mimic_shade', 2],
      ['shield_bearer', 1.5],
      ['healer_drone', 1],
      ['fast_skitter', 1.5],
    ],
    modifiers: ['berserk', 'regenerating', 'armored'],
    tilesets: ['bubblegum', 'techy', 'ocean', 'forest', 'acid'],
    bases: ['PROJECTILE', 'BEAM', 'CHANNELED', 'ORBITAL'],
    tags: ['FRAGMENTING', 'DETONATING', 'DOUBLE_HIT', 'ECHOING', 'CONTAGIOUS', 'SENTIENT'],
    remarks: [
      (_, close) =>
        `You spent ${close}% of the fight up close, and showed no habit to speak of. You give me little to work with.`,
      (speed, close) =>
        `You moved at ${speed}% of your top speed, and spent ${close}% of the fight up close. How very moderate.`,
    ],
    taunts: [
      'So I shall try a little of everything, including shades that copy your spell.',
      'I have mixed my creatures, and some of them will copy your spell.',
      'Something on this page will suit you badly. I look forward to learning which.',
    ],
  },
};

export const ELEMENT_THEMES: Readonly<
  Record<Element, { readonly words: readonly string[]; readonly tags: readonly Tag[] }>
> = {
  arcane: { words: ['Runic', 'Cipher', 'Gilded'], tags: ['WEAKNESS', 'ECHOING', 'GHOST_CAST'] },
  fire: { words: ['Cinder', 'Pyre', 'Ember'], tags: ['BURN', 'AOE_BURST', 'CORPSE_BURST'] },
  ice: { words: ['Rime', 'Glacial', 'Hoarfrost'], tags: ['FREEZE', 'SHATTER', 'FRAGMENTING'] },
  lightning: { words: ['Storm', 'Fulgent', 'Thunder'], tags: ['CHAIN', 'STUN', 'CRITICAL'] },
  venom: { words: ['Hemlock', 'Viper', 'Blight'], tags: ['POISON', 'CONTAGIOUS', 'LINGERING'] },
  earth: { words: ['Flint', 'Barrow', 'Granite'], tags: ['ARMOR_PIERCING', 'ROOT', 'DETONATING'] },
  shadow: { words: ['Umbral', 'Midnight', 'Sable'], tags: ['BLEED', 'EXECUTE', 'LIFESTEAL'] },
  light: { words: ['Dawn', 'Halcyon', 'Vesper'], tags: ['BLIND', 'DEFLECTING', 'DOUBLE_HIT'] },
};

export const BASE_NOUNS: Readonly<Record<Base, readonly string[]>> = {
  PROJECTILE: ['Quill', 'Comma', 'Barb', 'Stanza'],
  ORBITAL: ['Halo', 'Refrain', 'Parenthesis'],
  BEAM: ['Underline', 'Lance', 'Verdict'],
  CHANNELED: ['Lantern', 'Familiar', 'Cursor'],
};

export const PLACE_WORDS: Readonly<Record<Tileset, readonly string[]>> = {
  acid: ['Etched', 'Corroded', 'Vitriolic'],
  bubblegum: ['Sugared', 'Sickly', 'Candied'],
  dungeon: ['Shackled', 'Barred', 'Forgotten'],
  flames: ['Burning', 'Scorched', 'Smouldering'],
  forest: ['Overgrown', 'Thorned', 'Rustling'],
  frozen: ['Frozen', 'Wintry', 'Brittle'],
  honey: ['Honeyed', 'Humming', 'Amber'],
  ocean: ['Drowned', 'Tidal', 'Salted'],
  rocky: ['Quarried', 'Crumbling', 'Buried'],
  techy: ['Clockwork', 'Wired', 'Indexed'],
};
export const PAGE_WORDS = ['Margin', 'Appendix', 'Folio', 'Canto', 'Footnote', 'Chapter', 'Erratum'];
