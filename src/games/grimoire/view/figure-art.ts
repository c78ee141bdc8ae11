/**
 * The pictures of creatures and props. Each is the left half of a figure, in rows of seven:
 * `a` and `b` are its two colours, `c` is paper or bone, `d` is ink and `e` glows.
 */

import type { ArchetypeId } from '../rules/archetypes.ts';
import type { Tileset } from '../rules/tilesets.ts';

/** The colours of a, b and e, and the rows. */
export type Art = readonly [number, number, number, string];

export const FIGURE_ART: Readonly<Record<ArchetypeId | Tileset | 'seeker' | 'scroll', Art>> = {
  seeker: [
    0x3f8fe0,
    0xf0c050,
    0xffffff,
    '......a .....aa .....aa ....aaa ....bbb .aaaaaa ...dddd ...dded ...aadd ..aaaab .caaaab ..aaaab ..aaaab ...cc..',
  ],
  scroll: [0xe8d8b0, 0xd03848, 0x7cf0a0, '..aaaaa ..ddddd ...cccc ...ccce ...ccee ...ccce ...cccc ..aaaab'],

  melee_charger: [
    0xc0503a,
    0x6a3428,
    0xffe050,
    'c...... c...... cc..bbb .ccaaab ..aaaaa ..aeeaa .aaadaa .aaaaab .aaabbb ..aabdb ..aa.bb ..cc...',
  ],
  ranged_sentinel: [
    0x9098b0,
    0x505878,
    0xff5060,
    '...a.aa ...aaaa ...accc ...ccee ...cced ...accc ....aaa .....bb .....bb ....abb ...aaab ..bb..b .bb....',
  ],
  tank_brute: [
    0x8a7aa0,
    0x54466a,
    0xff9030,
    '.....aa .bbbaea bbbbaaa bbbbacd aaadaaa aaadaaa aa.aaaa aa.aaab aaabbbb aaa.bbb cdc.aa. ...aaa.',
  ],
  fast_skitter: [0xd8d0a8, 0x988c68, 0xff4040, '...b... ....b.a .bb.aaa ...baea ..b.aaa .b.baaa ...b..a'],
  exploder: [
    0x3c3444,
    0xff7020,
    0xffe860,
    '......e .....e. ......c .....cc ...aaaa ..aaaaa ..abbaa ..aaeba ..aaaaa ..aabab ...aabb ....aaa ...bb..',
  ],
  shield_bearer: [
    0x6a9a78,
    0xc8a850,
    0xffffff,
    '......b .....bb ....aaa ....ded ....aaa .bbbbbb .baaaac .baaccc .baaaac ..baaac ..baaaa ...baaa ....bbb',
  ],
  healer_drone: [
    0xf0f0e0,
    0x68b890,
    0x40f090,
    'bbbb... ..b.... ..b.aaa ..aaaae ...aaee ...aaae ....aaa .....b. ....b..',
  ],
  mimic_shade: [
    0x48306a,
    0x8050b0,
    0xff70e0,
    '......a .....aa .....aa ....aaa ....bbb .aaaaaa ...dddd ...deed ...aadd .baaaab ..aaaab ..a.aaa ....a.a',
  ],
  sniper: [
    0xe8e0f0,
    0x7060a8,
    0xff3050,
    '......a .....aa ....aab ....aab ...aaab ...aeeb ...aaab ....aab ..b..ab ...bbbb .....cc ......c ......c',
  ],
  blinker: [
    0x30b8b0,
    0x186a78,
    0xffffff,
    '.a..... .aa.... ..aaaaa ..abbaa ..aeeba ..aaeea ...aaaa .b..aad b..bbaa ...b.bb ..b...b',
  ],
  summoner: [
    0xa03858,
    0xe0c070,
    0xa0ff70,
    '..b...b ..bb.aa ...aaaa ...addd ...aded e..aadd a.aaaaa aaacccd .aacdcd ..acccd ..abbbb ..aaaaa .aaaaaa',
  ],
  censer: [
    0xd0a040,
    0x80582a,
    0xff6888,
    '......b .....b. ......b ....aaa ...aaaa ..aeaea .bbbbbb e.aeaea ..aaaaa ...aaaa .....bb ....bbb',
  ],

  acid: [
    0x6a7a60,
    0x3c4638,
    0xb0f040,
    '...bbbb ..beeee ..abbbb ..aaaaa ..aaaea ..bbbeb ..aaaaa ..aaadc ..aaaaa ..bbbbb ..aaaaa',
  ],
  bubblegum: [
    0xff80b8,
    0x70e0e8,
    0xffffff,
    '....aaa ..aaeaa .aabbbb .abbaaa .abaabb .abaaab .aabbaa ..aaaaa ....aaa ......c ......c ....bbb',
  ],
  dungeon: [
    0x8c8498,
    0x5c546a,
    0xffc050,
    '......e .....ee ......c .aaaaaa ..bbbbb ...abab ...abab ...abab ...abab ...abab ..bbbbb .aaaaaa',
  ],
  flames: [
    0x70605c,
    0xff6820,
    0xffe070,
    '......b ...b.bb ...bbbe ..bbbee ..bbeee .aaaaaa ..aaaaa ...aaad .....aa .....aa ...aaaa ..aaaaa',
  ],
  forest: [
    0x48a048,
    0x7a5030,
    0xf0e060,
    '....aaa ..aaaaa .aaaeaa aaaaaaa aaadaaa aeaaaad .aaaaaa ..aadaa .....bb .....bb ....bbb ..bb.bb',
  ],
  frozen: [
    0xa0d8f8,
    0x6098d0,
    0xffffff,
    '......a .....ae .....ae .a...ba .aa..ba .bea.ba .baabba ..babba ..bbaba ...bbba .cccccc',
  ],
  honey: [
    0xe8b040,
    0xa06c20,
    0xfff0a0,
    '.....aa ...aaea ...bbbb ..aaeaa ..bbbbb .aaaaaa .bbbbbd .aaaadd .bbbbdd ..aaaaa',
  ],
  ocean: [
    0xf08078,
    0x60c0a8,
    0xffe0c0,
    '..e...e ..a.e.a e.a.a.a a.aaa.a aa.aa.a .aaaaaa ...aaaa b...aaa bb...aa .bbbbaa',
  ],
  rocky: [
    0x9c9088,
    0x6a605c,
    0x70e0f0,
    '....aaa ..aaaaa .aaaaab .aaeaab aaaabba aabaaaa abbaaae bbbbaaa .bbbbbb',
  ],
  techy: [
    0x607888,
    0x304050,
    0x50f8e0,
    '..c.... .aaaaaa .abbbbb .abeebe .abbbbb .abebee .abbbbb .aaaaaa .adadad .aaaaaa ..b....',
  ],
};
