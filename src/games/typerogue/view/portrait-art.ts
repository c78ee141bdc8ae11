/**
 * The enemies' portraits. Each is the left half of a figure that faces the player, in rows of twelve cells.
 * `a` and `b` are the figure's two colours, `c` is bone or steel, `d` is shadow, and `e` glows.
 */

import type { EnemyId } from '../rules/enemies.ts';

export interface Art {
  /** The colours of the letters a, b and e. */
  readonly colours: readonly [number, number, number];
  readonly rows: string;
  readonly floats?: boolean;
}

export const PORTRAIT_ART: Readonly<Record<EnemyId, Art>> = {
  scout: {
    colours: [0x6fc046, 0x9a6438, 0xffe23d],
    rows: `.........aaa a......aaaaa aa....aaaaaa .aaa..aaaaaa .adaaaaddaaa ..adaaaeedda ...aaaaeeeaa .....aaaaaad
           ......aaaaaa ......adcdcd .c.....adddd .c......aaaa .cc...bbbbbb .cc..bbbbbdb .cc.aabbbbbd bbbbaa.bbbbb
           .aaaa..ddddc .b.....bbbbb .......bbbb. .......aaa.. .......aa... .....aaaa...`,
  },
  troll: {
    colours: [0x7f9aa3, 0x7a5230, 0xffb03d],
    rows: `.........aaa ........aaaa ....aaadaaaa ..aaaaadddaa .aaaaadaeeda .aaaaadaaaad aaaaaadacaaa aaaaaadacddd
           aaaaaaadaaaa aaaadaaadddd aaaadaaaaaaa aaa.daaaaaad aaa..adddaaa aaa..aaaaaaa aaa..aaaaaaa bbbb.aaaaaad
           aaaa.bbbbbbb aaaaa.bbbbbb adada.aabbbb adada.aaa.bb ......aaa..b .....aaaa... ....caaaa...`,
  },
  shaman: {
    colours: [0x5fb56a, 0xa04fc4, 0x5cf5e0],
    rows: `.e.........b eee...b..b.b eee...bb.bbb .e.....bbbbb c.c....ccccc .c..a.cccccc .c..aacddccc .c...aceedcc
           .c....ccccdc .c.....ccccc .c.....cdcdc .c.....aaaaa aaa..bbbcbbb aaaabbbbbcbb .c.abbbbbbce .c...bbbbbbb
           .c...bbdbbbb .c...bbdbbdb .c..bbbdbbdb .c..bbbbbbdb .c..b.bb.bbb .c.....aa...`,
  },
  rat: {
    colours: [0x8d7f78, 0xe58f9b, 0xff4040],
    rows: `..aaa....... .abbba...... .abbba..a.aa .abbbaaaaaaa ..abaaaaaaaa ...aaaaaaaaa ...aaddaaaaa ..aaaeedaaaa
           ..adaaeeaaaa .aaadaaaaaaa ccaaadaaaaaa .acccadaaaaa .aaaacccaabb .acccaadaabb aaaaaaaadddd aaaaaaaaaddc
           aaaaadaaaadc .aaaadaaaaaa .bbbb.abbb.. b.b.b.b.b.b.`,
  },
  tome: {
    colours: [0x8a2f4d, 0xd9a441, 0xb6ff4d],
    floats: true,
    rows: `..e......... .......e.... bb.cccc..... bacccccccc.. aacddddccccd aaccccccddcd aacdddcccccd aacccccddddd
           aacddcddeeee aacccddeeedd aacdcdeeeedd aacccddeeedd aacddcddeeee aacccccddddd aacdddcccccd aaccccccddcd
           baacccccccca bbaaaaaaaaaa ....cdcdcdcb ....c.c.c..b .e.........b ...........b`,
  },
  king: {
    colours: [0x62ad3c, 0xc22f3c, 0xffd23d],
    rows: `......e..e.e ......ee.eee ......eeeeeb ......eeeeee aa....aaaaaa .aaa.aadddaa ..adaaaeedda ...aaaaaaaad
           .....aacaaaa ..cccaacdddd .cdcccaacdcd .cccdccaaaaa bbbbccccaaaa bbbbbbccddde bbaabbbcaaae bbaaabbaaaaa
           bbaaabaaaaaa bbbaabaaaaaa bbbbbbaaaaad bbbbbbddddee bbbbbbbdddee bbbbbbaaa... ccccaaaaa...`,
  },
  archer: {
    colours: [0x4b4f8f, 0x9a6b3e, 0x7df3ff],
    rows: `...........a ..........aa ..c.c....aaa ..bcb...aaaa ...bb..aaadd ....b..aaddd .......adeed .......adddd
           ......aaaddd ....aaaaaaad b..aaaaaaaac b..aaaaaaacc bb.aaaaaaaac .bb.aaadaaab ..bbbaadaaab ..c.bbbbbbab
           ...c.aaaabbb ....ccaaaaab .....acccccb ....aaadaaaa ....aaad.aa. ...aa.a..aa. ........bbb.`,
  },
  wraith: {
    colours: [0x6a3fb5, 0x3a2470, 0xf0d9ff],
    floats: true,
    rows: `.........aaa ........aaaa .......aaadd c.c....aaddd c.c.c..adeed .ccc...addde .ccc...adddd ..aa..aaaddd
           ..aaaaaaaadd ..aaaaaaaaad ..abaaabaaaa ..ab.aabaadd ..ab.aabadde ..b..aabadde ..b..babaadd .....bababaa
           ......bbabaa ......b.bbab ......b.bbab ........b.bb ........b..b ...........b`,
  },
  plague: {
    colours: [0x6f7d4a, 0x55402f, 0xc8ff3d],
    rows: `........bbbb ........bbbb .....bbbbbbb .e......aaaa .......aeeaa ..c....aeeac ..cc.c.aaacc .aaaaaadaacc
           aaaaaaaddacc aaeaaaaaddac aaaaaadaaddc .dddddaaaaac .aaa.aaaeaaa .aaa.aaaaaad .bbb.aaaaaad .aaa.bbbbbbe
           ..c..bbbbbbb ..c..aaabbbb .ccc.aaa.bbb cceccaaa..bb .ccc.ddd...b ..c..aaa.... ....aaaa....`,
  },
  wolf: {
    colours: [0x7fb8e6, 0x3d6aa8, 0xffffff],
    floats: true,
    rows: `...a........ ...aa....... ...aba...... ...abba..... ...abbaa.aaa ...aaaaaaaab b..aaaaaaaab .b.aaddaaaab
           bbaaaeedaaab .baaaaeedaaa bbbaaaaaacaa .baaaaaaccaa bbbbaaaacccc .bbaaaacccdd b.bbbaacccdd ..bbbbadcccc
           .b.bbbbdcddd ...bbbbdcddd ...b.bbbdddd .....bbbdcdc .....b.bbccc .......b.bbb .........b.b`,
  },
  oracle: {
    colours: [0xb8955a, 0x2f6f73, 0x66ffd9],
    floats: true,
    rows: `....a...a..a .....a..a..a ..a...aaaaaa ...a.aaccccc ....aaccccce .aaaacccccee ....acccccce ....acdddccc
           ...a.cdedccc ..a..cdddccd ......ccccdd .e.....ccccc eee....cdcdc .e...bb.cccc c.c.bbbbdddd ccc.bbbbcccc
           .cbbbbbbdddc ..bbbbbbbccc ...bb.bbbddc ......bbbbcc .....bbabbbc .....b.ab.bb`,
  },
  lich: {
    colours: [0x3f3a8c, 0xd1a73f, 0x6dff8a],
    floats: true,
    rows: `.e.....b..b. eee....b.bbb eee.a..bbbbe .e..a..bbbbb b.b.aa.ccccc .b..aadcddcc .b..aadceedc .b..aadccccd
           .b.bbaadcccc .bbbbbadcdcd cccbbbaadccc cccaaaaabddd .baaaaaabccc .baadaaabddc .b.adaaabcce .b.adaaabddc
           .b.a.aaaabbb .b...aadaaab .b..aaadaaab .b..aadaaaab .b.aaadaadab .b.aa.aaadab ...a...a..ab`,
  },
  storm: {
    colours: [0x6f8fc9, 0x2d3f78, 0xfff45c],
    rows: `..e.c......e .e..cc.....e eee.ccc..aae .e...cccaaaa e.....ccaaaa .c.....addda .c.....aeeed .c.aaa.aaaad
           .caaaaadaaad .caaaaaadddd .cdddddaaaae .cbaabaaaaee .cbaabaaaeee eeeaabbaaaae .aaabbbaaaee .cbbbbbddddd
           ..bbbbaaaabb ..bbbbaaabbb ..bbbbaaabbb .bbbbbdddbbb .bbbbbaaab.b .b.bb.aaa... .....aaaa...`,
  },
  sorcerer: {
    colours: [0xa82a55, 0x45204f, 0xff8af0],
    floats: true,
    rows: `...........b ..........bb ..........bb .........bbb .........bbb ........aaae ...bbbbbbbbb ..bb...ddddd
           .e.....deedd e.e....ddddd .e....adcccc c.c.aaaacccc ccc.aaaaaccc .aaaaaaaaccc .aaaadaaabcc .aaa.daaabbc
           .aa..aaaabbb .a...aaaeeee .....aadabbb ....aaadabbb ....aadaabbb ...aaadaabbb ..aaa.aa.b.b`,
  },
  golem: {
    colours: [0x8b929c, 0xa8643a, 0xff8c26],
    rows: `........aaaa ........aaaa bbbbb...deed bcbbbb..aaaa bbbbcbddadad bbbbbbaadddd dddddaaaaaaa .aaadacaaaaa
           .aaadaaaaddd .ddd.aaadeee .aaa.aaadede aaaaadaadeee acaaadaaaddd aaaaa.acaaaa bbbbb.dddddd aaaaa.bbbbbb
           adada.aaaadb adada.aaaa.. ......dddd.. ......aaaa.. .....aacaa.. ....bbbbbb..`,
  },
  flame: {
    colours: [0xff6a1f, 0xc22a1a, 0xfff0a0],
    floats: true,
    rows: `...........b .......b..bb ......bb..ba b.....bbbbaa b..b..babaaa bb.b.bbaaaaa bab..baaaaae bab..baddaee
           baab.badddee .bab.baaddee .baabbaaeeee ..baaaaadede ..bbaaaadddd ...bbaaaeded ....bbaaaeee ..b..bbaaaee
           ......baaaee ....b.bbaaae .......bbaaa ........bbaa .......b.bba ..........bb ...........b`,
  },
  warden: {
    colours: [0xa9e4ee, 0x4f7f96, 0xff5cc8],
    floats: true,
    rows: `...........c ..........ca .a.......caa .ca.....caaa .caa....aeea .caab...aaab .cab.....aab ..ab..c...ab
           ..b..cca.... ....ccaaabbb .a..caabbccc .ca..abbcaac .caa..bcaaca .cab..bcacaa ..ab..bccaae ..b...bcaaee
           .......bcaae ..a....bbcaa ...a....bbcc .........bbb .......a..ab ........a..b`,
  },
  tyrant: {
    colours: [0x53424f, 0xc2203a, 0xffc22e],
    rows: `b...c......e bb..cc..e..e bbb..cc.eeee bbbb.cccaaaa bdbbb.ccaaaa bdbbbb.addda bdbcbbbaeedd bdbccbbaaaad
           bdaaaaadadad baaeaaaadaaa caaaaaadaddd bdddddaaaeaa bbaaadaaaaee bbaaadaaaebb b.eeedaaaebb b.aaabdaaaee
           .aaaaabdaaaa .cacacbeeeee .c.c.caaabbb ....bbaaabbb ....bbeeebbb ...bbbaaab.b ...bcaaaa...`,
  },
};
