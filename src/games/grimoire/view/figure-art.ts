/**
 * The pixel art of creatures and props. Each is the left half of a figure, in rows of seven:
 * `a` is its primary colour, `b` its secondary, `c` off-white, `d` near-black and `e` its glow.
 */

import type { ArchetypeId } from '../rules/archetypes.ts';
import type { Tileset } from '../rules/tilesets.ts';

export interface Art {
  readonly primary: number;
  readonly secondary: number;
  readonly glow: number;
  /** From the top down, separated by spaces. */
  readonly rows: string;
}

export const FIGURE_ART: Readonly<Record<ArchetypeId | Tileset | 'seeker' | 'scroll', Art>> = {
  seeker: {
    primary: 0x3f8fe0,
    secondary: 0xf0c050,
    glow: 0xffffff,
    rows: '......a .....aa .....aa ....aaa ....bbb .aaaaaa ...dddd ...dded ...aadd ..aaaab .caaaab ..aaaab ..aaaab ...cc..',
  },
  scroll: {
    primary: 0xe8d8b0,
    secondary: 0xd03848,
    glow: 0x7cf0a0,
    rows: '..aaaaa ..ddddd ...cccc ...ccce ...ccee ...ccce ...cccc ..aaaab',
  },

  melee_charger: {
    primary: 0xc0503a,
    secondary: 0x6a3428,
    glow: 0xffe050,
    rows: 'c...... c...... cc..bbb .ccaaab ..aaaaa ..aeeaa .aaadaa .aaaaab .aaabbb ..aabdb ..aa.bb ..cc...',
  },
  ranged_sentinel: {
    primary: 0x9098b0,
    secondary: 0x505878,
    glow: 0xff5060,
    rows: '...a.aa ...aaaa ...accc ...ccee ...cced ...accc ....aaa .....bb .....bb ....abb ...aaab ..bb..b .bb....',
  },
  tank_brute: {
    primary: 0x8a7aa0,
    secondary: 0x54466a,
    glow: 0xff9030,
    rows: '.....aa .bbbaea bbbbaaa bbbbacd aaadaaa aaadaaa aa.aaaa aa.aaab aaabbbb aaa.bbb cdc.aa. ...aaa.',
  },
  fast_skitter: {
    primary: 0xd8d0a8,
    secondary: 0x988c68,
    glow: 0xff4040,
    rows: '...b... ....b.a .bb.aaa ...baea ..b.aaa .b.baaa ...b..a',
  },
  exploder: {
    primary: 0x3c3444,
    secondary: 0xff7020,
    glow: 0xffe860,
    rows: '......e .....e. ......c .....cc ...aaaa ..aaaaa ..abbaa ..aaeba ..aaaaa ..aabab ...aabb ....aaa ...bb..',
  },
  shield_bearer: {
    primary: 0x6a9a78,
    secondary: 0xc8a850,
    glow: 0xffffff,
    rows: '......b .....bb ....aaa ....ded ....aaa .bbbbbb .baaaac .baaccc .baaaac ..baaac ..baaaa ...baaa ....bbb',
  },
  healer_drone: {
    primary: 0xf0f0e0,
    secondary: 0x68b890,
    glow: 0x40f090,
    rows: 'bbbb... ..b.... ..b.aaa ..aaaae ...aaee ...aaae ....aaa .....b. ....b..',
  },
  mimic_shade: {
    primary: 0x48306a,
    secondary: 0x8050b0,
    glow: 0xff70e0,
    rows: '......a .....aa .....aa ....aaa ....bbb .aaaaaa ...dddd ...deed ...aadd .baaaab ..aaaab ..a.aaa ....a.a',
  },
  sniper: {
    primary: 0xe8e0f0,
    secondary: 0x7060a8,
    glow: 0xff3050,
    rows: '......a .....aa ....aab ....aab ...aaab ...aeeb ...aaab ....aab ..b..ab ...bbbb .....cc ......c ......c',
  },
  blinker: {
    primary: 0x30b8b0,
    secondary: 0x186a78,
    glow: 0xffffff,
    rows: '.a..... .aa.... ..aaaaa ..abbaa ..aeeba ..aaeea ...aaaa .b..aad b..bbaa ...b.bb ..b...b',
  },
  summoner: {
    primary: 0xa03858,
    secondary: 0xe0c070,
    glow: 0xa0ff70,
    rows: '..b...b ..bb.aa ...aaaa ...addd ...aded e..aadd a.aaaaa aaacccd .aacdcd ..acccd ..abbbb ..aaaaa .aaaaaa',
  },
  censer: {
    primary: 0xd0a040,
    secondary: 0x80582a,
    glow: 0xff6888,
    rows: '......b .....b. ......b ....aaa ...aaaa ..aeaea .bbbbbb e.aeaea ..aaaaa ...aaaa .....bb ....bbb',
  },

  acid: {
    primary: 0x6a7a60,
    secondary: 0x3c4638,
    glow: 0xb0f040,
    rows: '...bbbb ..beeee ..abbbb ..aaaaa ..aaaea ..bbbeb ..aaaaa ..aaadc ..aaaaa ..bbbbb ..aaaaa',
  },
  bubblegum: {
    primary: 0xff80b8,
    secondary: 0x70e0e8,
    glow: 0xffffff,
    rows: '....aaa ..aaeaa .aabbbb .abbaaa .abaabb .abaaab .aabbaa ..aaaaa ....aaa ......c ......c ....bbb',
  },
  dungeon: {
    primary: 0x8c8498,
    secondary: 0x5c546a,
    glow: 0xffc050,
    rows: '......e .....ee ......c .aaaaaa ..bbbbb ...abab ...abab ...abab ...abab ...abab ..bbbbb .aaaaaa',
  },
  flames: {
    primary: 0x70605c,
    secondary: 0xff6820,
    glow: 0xffe070,
    rows: '......b ...b.bb ...bbbe ..bbbee ..bbeee .aaaaaa ..aaaaa ...aaad .....aa .....aa ...aaaa ..aaaaa',
  },
  forest: {
    primary: 0x48a048,
    secondary: 0x7a5030,
    glow: 0xf0e060,
    rows: '....aaa ..aaaaa .aaaeaa aaaaaaa aaadaaa aeaaaad .aaaaaa ..aadaa .....bb .....bb ....bbb ..bb.bb',
  },
  frozen: {
    primary: 0xa0d8f8,
    secondary: 0x6098d0,
    glow: 0xffffff,
    rows: '......a .....ae .....ae .a...ba .aa..ba .bea.ba .baabba ..babba ..bbaba ...bbba .cccccc',
  },
  honey: {
    primary: 0xe8b040,
    secondary: 0xa06c20,
    glow: 0xfff0a0,
    rows: '.....aa ...aaea ...bbbb ..aaeaa ..bbbbb .aaaaaa .bbbbbd .aaaadd .bbbbdd ..aaaaa',
  },
  ocean: {
    primary: 0xf08078,
    secondary: 0x60c0a8,
    glow: 0xffe0c0,
    rows: '..e...e ..a.e.a e.a.a.a a.aaa.a aa.aa.a .aaaaaa ...aaaa b...aaa bb...aa .bbbbaa',
  },
  rocky: {
    primary: 0x9c9088,
    secondary: 0x6a605c,
    glow: 0x70e0f0,
    rows: '....aaa ..aaaaa .aaaaab .aaeaab aaaabba aabaaaa abbaaae bbbbaaa .bbbbbb',
  },
  techy: {
    primary: 0x607888,
    secondary: 0x304050,
    glow: 0x50f8e0,
    rows: '..c.... .aaaaaa .abbbbb .abeebe .abbbbb .abebee .abbbbb .aaaaaa .adadad .aaaaaa ..b....',
  },
};
