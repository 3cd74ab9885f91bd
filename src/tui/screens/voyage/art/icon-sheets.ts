// Every icon, set pixel by pixel in each size. `pixels.ts` tells what the letters stand for.

/** 6 pixels square. */
export const SMALL_ICONS = `
whale      anvil      globe      prism      magnet     crown      snowball   domino
.c....     ....y.     .bbgg.     ..+...     .+xxx.     ......     ..www.     ......
....xx     ++++++     ggbbgb     ..+.rr     +xxxxX     +.++.x     .wwwww     wwwxxw
+++..x     .xxxxX     ggbbbb     w+xxyy     xx..xX     +xxxxx     xwwww+     wkwxxx
xkxxxx     ..xX..     bgbggb     .+xxgg     xx..xX     xxrrxx     .www+x     wwwwxx
xxxxxX     ..xX..     bgbggB     +xxxXb     ww..ww     xxxxxX     x.+xx.     sssXXX
wwwwX.     .xxXXX     .bbBB.     XXXXX.     ss..ss     XXXXXX     ......     ......

shell      beanstalk  ladder     comet      lightning  rainbow    hourglass  glove
.+xx+.     ...x++     .x..x.     ...X.x     ..+++.     .rrrr.     nnnnnn     +.+.+.
+x++x+     ++.xx.     .x++x.     ..xxx.     .+xx..     ryyyyr     .sxxs.     x.x.x.
+x++x+     +xxX..     .x..x.     .++xxX     +xxxx.     ryggyr     ..xx..     xxxxx.
.XxxX.     ..X.++     .x++x.     +ww+x.     ..xX..     rg..gr     ..ss..     xxxxxx
..XX..     ..Xxx+     .x..x.     +ww+..     .xX...     ww..ww     .sxxs.     .xxxX.
.xxxx.     nnnnnn     .X..X.     .++...     .X....     ......     nnnnnn     .www..

moon       snail      kettle     owl        anchor     drum       clover     mirror
.++x..     ....w.     ..sss.     X....X     ..++..     y....y     ++.++.     .yyyy.
+xx..w     .oo.x.     .s...s     xxxxxx     .+xxx.     .n..n.     +xXxx.     yxwxxy
+x....     oOOoxx     +.+++.     wkxxkw     ..xx..     wwwwww     .X+X..     ywxx+y
+x....     oOooxx     xxxxxx     wwyyww     +.xx.x     yyyyyy     +xXxx.     .yyyy.
xxxx.x     .ooxx.     .xxxxX     X++++X     xxxxxX     xwxxwX     xx.xX.     ..YY..
.XXXX.     xxxxX.     .XXXXX     .y..y.     .xxXX.     yyyyyy     .....X     ..yy..

kite       piggy      rocket     feather    fuse       firework   keg        match
...xy.     ..y.x.     ..xx..     ...+++     ....yo     x.y.x.     ...y..     ....o.
..xxyy     .++xx.     .wwws.     ..++wx     ...n.y     .xyx..     .nxxn.     ...oyo
..ccxx     x+xkx+     .wbbs.     .++wxx     .iii..     ccwcc.     ssssii     ...xxo
...cx.     xxxxx+     .wwws.     .+wxx.     iwiiI.     .xyx..     nxkknN     ..nxx.
r..s..     .xxxX.     xxyyxx     .wxx..     iiiII.     x.y.x.     ssssii     .nn...
.ss...     .X..X.     x.oo.x     w.....     .III..     ......     .nxnN.     nn....

ribbon     stocking   bell       lantern    telescope  umbrella   key        coin
++..++     ..wwww     ..++..     ..ii..     ....+c     ..+x..     ......     .++++.
+x++x+     ..wwws     .+xxX.     .XxxX.     ..+xxc     .+wwx.     +++...     +xxxxX
xxxxxx     ...xxX     .+xxX.     .XywX.     sxxX..     xxwwxX     +.xxxx     +xXXxX
xx..xx     ...ggG     .+xxX.     .XwyX.     ..n...     ...s..     xxX.xx     +xX+xX
.X..X.     wxxxxX     xxxxXX     .XyyX.     .n.n..     .n.n..     ....XX     +xxxxX
.x..x.     wxxxX.     ..oo..     XXxxXX     n...n.     .nnn..     ......     .XXXX.

sun        windmill   brush      scissors   bag        ticket
y.yy.y     w....w     ....nn     w....s     .n..n.     ......
.+xxx.     .w..w.     ...nnN     .w..s.     ..yy..     ++++++
y+xxxy     ..nn..     ..ssN.     ..ws..     .nnnn.     .Xxww.
yxxxXy     .wxxw.     .+xs..     .x..x.     nn+xnN     .xxww.
.xxXX.     w+xxXw     .xxX..     x+xx+x     nnxxnN     XXXXXX
y.yy.y     .+kkX.     xxX...     .x..x.     .NNNN.     ......
`;

/** 7 pixels square. */
export const MEDIUM_ICONS = `
whale      anvil      globe      prism      magnet     crown      snowball   domino
.c.c...    ...y..o    ..bgg..    ..+....    ..xxx..    .......    ...www.    .wwwww.
..c.x.x    .....y.    .gbbgb.    ..+..rr    .xxxxx.    +..+..+    x.wwwww    .wwkww.
.++..x.    +++++++    gggbbbb    .+xxroo    xx...xx    x..x..x    ..wwww+    .wwwww.
+xxx.xx    .xxxxxX    bggbggb    w+xxyyy    xx...xx    xx.x.xx    x.www++    .XXXXX.
xkxxxxX    ...xX..    bbgbggB    .+xxXgg    xx...xx    xxxxxxx    ..w+++x    .xxxwx.
wwwxxX.    ..xxxX.    .bbbgB.    +xxxX.b    ww...ww    xrxbxrx    x..xxx.    .xwxxx.
.wwwX..    .XXXXXX    ..BBB..    XXXXX..    ss...ss    XXXXXXX    .......    .xxxxx.

shell      beanstalk  ladder     comet      lightning  rainbow    hourglass  glove
..+x+..    ....++.    .x...x.    ....X.+    ...+++.    .......    nnnnnnn    ..+.+..
.x+x+x.    .++x++.    .x+++x.    ...X.+.    ..+xx..    ..rrr..    .sxxxs.    +.x.x..
+x+x+x+    .++x...    .x...x.    ..xx+.X    .+xx...    .ryyyr.    ..sxs..    x.x.x..
+x+x+x+    ...x.++    .x+++x.    .xx+xX.    .xxxxx.    rygggyr    ...x...    xxxxx.+
.x+x+x.    ++.xx++    .x...x.    xwwxx..    ...xx..    ryg.gyr    ..s.s..    xxxxxxx
..+x+..    ++xx...    .x+++x.    xwwx...    ..xx...    www.www    .sxxxs.    .xxxX..
.XXXXX.    .nnnnn.    .x...x.    .xx....    .x.....    sws.sws    nnnnnnn    .wwww..

moon       snail      kettle     owl        anchor     drum       clover     mirror
..++x..    ....w.w    w.sss..    X.....X    ..xxx..    n.....n    .++.++.    ..yyy..
.+x...w    .oo.x.x    .s...s.    xxxxxxx    ..x.x..    .n...n.    +xxX+xx    .y+w+y.
+xx....    oOOo.x.    ...y...    wwwxwww    .+++++.    .wwwww.    +xxXxxx    .yw++y.
+xx....    oOoo.xx    +.+++..    wkwxwkw    ...x...    wwwwwww    .XX+XX.    .y++xy.
xxxx..x    oOOOxxx    xx+xxxx    xwwywwx    x..x..x    xyxyxyx    +xxXxxx    ..yyy..
.xxxxX.    .ooxxx.    .xxxxxX    X+++++X    xx.x.xx    xxyxyxx    xxxXxxX    ...n...
..XXX..    xxxxX..    ..XXXX.    .y...y.    .xxxxx.    .sssss.    .xX.XXX    ...n...

kite       piggy      rocket     feather    fuse       firework   keg        match
....x..    ..yy.x.    ...x...    ....+++    ....y.o    x..y..x    ...y...    .....o.
...xxy.    .+XXxx.    ..xxx..    ...++wx    ...n.w.    .x.y.x.    .nxxxn.    ....oyo
..xxxyy    x+xxkx.    ..wbw..    ..++wxx    .iis..y    .......    sssssii    ....oyo
..cccxx    .xxxx++    ..www..    .++wxx.    iwiiI..    cc.w.cc    nxxkxnN    ...nxx.
...ccx.    .xxxx++    .xwwwx.    .+wxx..    iiiiI..    .......    nxxkxnN    ..nn...
r...s..    .xxxxX.    .x.o.x.    .wx....    iiiII..    .x.y.x.    sssssii    .nn....
.ssr...    .X...X.    ...y...    w......    .III...    x..y..x    .nxxnN.    nn.....

ribbon     stocking   bell       lantern    telescope  umbrella   key        coin
xx...xx    ..wwwww    ...X...    ..iii..    .....++    ..+wx..    .......    ..+++..
x+x.x+x    ..wwwws    ..+xx..    ..i.i..    ...xx++    .+xwxx.    .+x....    .+xxxx.
x++w++x    ...xxX.    .+xxxx.    .XxxxX.    .xxxx..    +xwwwxX    +..x...    +xxOxxX
xx.x.xx    ...ggG.    .+xxxx.    .XyyyX.    Xxxn...    x..s..X    +..xxxx    +xxOxxX
..x.x..    .xxxxX.    .+xxxx.    .XywyX.    ...n...    ...s...    x..x.xX    +xxOxxX
.xx.xx.    wxxxxw.    xxxxxxx    .XyyyX.    ..n.n..    .n.n...    .xx..X.    .xxxxX.
.x...x.    wwxxww.    ...o...    XXxxxXX    .n...n.    .nnn...    .......    ..XXX..

sun        windmill   brush      scissors   bag        ticket
y..y..y    ww...ww    .....nn    s.....s    .n.n.n.    .......
..xxx..    .ww.ww.    ....nn.    .s...s.    ..nnn..    xxxxxxx
.x+xxx.    ...n...    ...nn..    ..s.s..    ..yyy..    x+w+x+x
yxxxxxy    .wwxww.    ..ss...    ...w...    .nnnnn.    .+++x+.
.xxxxx.    ww+xxww    .xxs...    xxx.xxx    nn+xxnN    x+w+x+x
..xxx..    ..+xX..    +xx....    x.x.x.x    nnxxxnN    xxxxxxx
y..y..y    .+xkxX.    xx.....    xxx.xxx    .NNNNN.    .......
`;

/** 11 pixels square. */
export const LARGE_ICONS = `
whale        anvil        globe        prism        magnet       crown
.cc.cc.....  ....y...o..  ...bbwwb...  ....+......  ...+++xx...  .....w.....
c..c..c....  ..o...y....  ..ggbbbgg..  ....+......  ..++xxxxx..  w....+....w
...c...xx.x  .....w..y..  .ggggbbggg.  ...++x....r  .++xxXXxxx.  +...+xx...x
..++++..xxx  ++++++++++.  bggggbbbggb  ...+xx..rro  .+xX...xxX.  +x..+xx..xx
.++xxxx..x.  .xxxxxxxxxx  bbggbbbbbbb  ..++xxxrooy  .+xX...xxX.  +xx+xxxxxxX
+xxxxxxx.xx  ..XxxxxxxXX  bbbgbbgggbB  www+wxxoyyg  .xxX...xxX.  +xxxxrxxxxX
xxkxxxxxxxX  ....xxxX...  bbbggbggggB  .++xxxxXggb  .xxX...xxX.  +bxxrprxxgX
xxxxxxxxxxX  ....xxxX...  bbbggbbggBB  .+xxxxxX.bb  .wws...wws.  +bxxxrxxxgX
XXXXwxxxxX.  ...+xxxxX..  .bbgbbbgGB.  ++xxxxxXX..  .wws...wws.  xxxxxxxxxxX
.wwwwwXxX..  ..+xxxxxxX.  ..bbbbBBB..  +xxxxxxxX..  y....y....y  XXXXXXXXXXX
..wwwwXX...  ..XXX..XXX.  ...BBwsB...  XXXXXXXXX..  .y..y.y..y.  ...........

snowball     domino       shell        beanstalk    ladder       comet
.....www...  wwwww......  ....+++....  ..www.x....  ..+.....+..  .w.....X..x
...wwwwwww.  wkwww......  ..+x+++x+..  .wwwwsx.++.  ..x+++++x..  .....Xx..x.
xx.wwwwwww.  wwwww.+++++  .++x+++x++.  .....xx+xxx  ..xX....x..  ....xx..xX.
..wwww+www+  wwwkw.+wxwX  x++x+++x++x  .++..xXXxx.  ..x.....x..  ...xx+xxx..
..wwwwwwww+  wwwww.+xxxX  +x+xx+xx+x+  +xxx.x.....  ..x+++++x..  ..x+++xx..X
x.ww+wwww++  sssss.+wxwX  ++x+x+x+x++  .xXXxx.....  ..xX....x..  .x++++x.xx.
..wwwwww++x  wkwww.XXXXX  X+xxx+xxx+X  ....xX..++.  ..x.....x..  x+www++xX..
.x.www+++x.  wwkww.+xxxX  .XXxx+xxXX.  ....xxx+xxx  ..x+++++x..  x+www+xx...
...+++++xx.  wwwkw.+xwxX  ...XxxxX...  .....xX.XX.  ..xX....x..  x+www+x...w
.....xxx...  wwwww.+xxxX  ..xxXXXxx..  ..nnnxXnn..  ..x.....x..  .x+++x.....
w.wwwwwwww+  sssss.XXXXX  ..xxxxxxx..  .nnnnnnnNN.  ..X.....X..  ..xxx......

lightning    rainbow      hourglass    glove        moon         snail
....+++++..  ...........  .nnnnnnnnn.  ....++.....  ...+++x....  .......w..w
...++xxxX..  ...rrrrr...  .NNNNNNNNN.  .++.+x.++..  ..++xx...w.  .......x..x
...+xxxX...  ..rooooor..  ..s.....s..  .+x.+x.+x..  .++xx...www  ..oooo..xx.
..++xxX....  .royyyyyor.  ..s+xxxxs..  .+x.xx.xx..  ++xx.....w.  .oOOOOo.+xx
..+xxxxxxx.  roygggggyor  ...s+xxs...  .+xXxxXxx..  +xxx.......  oOooooOoxkx
.+xxxxxxX..  roygbbbgyor  ....sxs....  .+xxxxxxx.+  +xxx.......  oOoOOoOoxxx
.....xxX...  roygb.bgyor  ...s.x.s...  .+xxxxxxx+x  +xxxx......  oOoOooOoxx.
....xxX....  rwwgb.bgwwr  ..s..x..s..  .xxxxxxxxxX  xxxxx.....x  oOoOOOooxx.
....xX.....  wwwww.wwwww  ..s+xxxXs..  ..xxxxxxXX.  .xxxxxx.xx.  .oOooooxxX.
...xX......  swwws.swwws  .nnnnnnnnn.  ..wwwwww...  ..xxxxxxX..  .+xxxxxxxX.
...X.......  ...........  .NNNNNNNNN.  ..wwwwss...  ...XXXXX...  xxxXXXXXX..

kettle       owl          anchor       drum         clover       mirror
.w..nnnnn..  .X.......X.  ....+++....  yy.......yy  ..++...++..  ....yyy....
w..n.....n.  .xxxxxxxxx.  ....+.x....  yyn.....nyy  .++xx.+xxx.  ..yyxxxyy..
.w.n..y..n.  xxwwxxxwwxx  ....xxx....  ...n...n...  ++xxx.xxxxx  .yx+wxxxxY.
...s.sss.s.  xwwwwxwwwwx  .....x.....  .wwwnwnwww.  +xxxxXxxxxX  .y+wxxxwxY.
++..+++xx..  xwkkwxwkkwx  ..+++xxxx..  wwwwwwwwwws  .xxxX+XxxX.  .ywxxxwxxY.
.x.++xxxxx.  xwkkwywkkwx  .....x.....  yywwwwwwsYY  ...X+++X...  .yxxxwxxxY.
.xx+wxxxxxx  XxwwxyxwwxX  .+...x...x.  xyyyyyyyYYX  .++xX+Xxxx.  ..yyxxxYY..
.xx+xxxxxxX  Xxx+++++xxX  +++..x..xxx  wxxxwxxxwXX  +xxxxXxxxxX  ....yYY....
..xxxxxxxxX  XXx+x+x+xXX  .xx..x..xX.  xwxwxwxwxsX  xxxxxXxxxxX  .....y.....
...xxxxxxXX  .XX+++++XX.  ..xxxxxxX..  yxwxxxwxxXY  .xxXX.XxXX.  .....y.....
...XXXXXXX.  nnnyynyynnn  ....xxX....  .yyyyyyyYY.  ......XXX..  ....yYY....

kite         piggy        rocket       feather      fuse         firework
......w....  ....yy.....  .....x.....  .......+++.  ........y.o  .....y.....
.....xwy...  ....yy..+..  ....+xx....  .....++++wx  ......nn.w.  .x...y...x.
....xxwyy..  ..++XXx++x.  ...+xxxX...  ....++++wxx  .....n..y.y  ..x.....x..
...wwwwwww.  .++xxxxxxx.  ...wwwws...  ...++++wxx.  ...sss...o.  ...+.y.+...
...cccwxxx.  x+xxxxxkxx.  ...wcbbs...  ...+++wxxx.  .iiiiiI....  ...........
....ccwxx..  .+xxxxxxx++  ...wbbBs...  ..+++wxx...  iiwiiiiI...  cc.c.w.c.cc
.....cwx...  .xxxxxxxx+X  ..xwwwwsx..  ..++wxxxX..  iwiiiiiI...  ...........
rr....w....  .xxxxxXxx++  .xxwwwwsxX.  ..+wxxXX...  iiiiiiiI...  ...+.y.+...
rrs.bb.s...  ..xxxxxxX..  .xx.iii.xX.  ..wXX......  iiiiiiII...  ..x.....x..
...sbbs....  ..xX...xX..  .x..oyo..X.  .w.........  .iiiiII....  .x...y...x.
...........  ..XX...XX..  .....o.....  w..........  ..IIII.....  .....y.....

keg          match        ribbon       stocking     bell         lantern
......wy.o.  ........o..  ...........  .....y.gg..  .....X.....  ....sss....
.....s..y..  .......oo..  ++.......++  ...wwwwwww.  ....+xx....  ...s...s...
..nxnxnxN..  ......ooyo.  ++xx...xx++  ...wwwwwss.  w..++xxx..w  ....xxx....
.ssssssiii.  ......oyyyo  +xxxx.xxxxx  ....+xxxX..  w.++xxxxX.w  ..++xxxxX..
.nxxnxxnnN.  ......oywyo  +xXX+++XXxx  ....ggggG..  ..+wxxxxX..  ..X+++++X..
nxxwwwwwnnN  ......xxxo.  xxxx+xxxxxX  ....+xxxX..  ..+xxxxxX..  y.X++y++X.y
nxxwkwkwnnN  .....nxxX..  xxX.xXx.XxX  ...+xxxxX..  ..+xxxxxX..  ..X+ywy+X..
nxxxwwwnnnN  ....enN....  ...xx.xx...  .w+xxxxxX..  .++xxxxxxX.  y.X+ywy+X.y
.nxxwxwnnN.  ...enN.....  ..+xx.xxx..  wwxxxxxww..  +xxxxxxxxxX  ..X++n++X..
.ssssssiii.  ..enN......  .+xx...xxX.  wwxxxxXws..  .XXXXoXXXX.  ..xxxxxxX..
..nxnxnnN..  .enN.......  ..xX...xX..  .wwxXXX....  ....ooo....  .XXXXXXXXX.

telescope    umbrella     key          coin         sun          windmill
.w......yc.  .....s.....  ...........  ...++++x...  .....y.....  ww.......ww
......++yc.  ...++wxx...  ...........  ..+xxxxxx..  .y...y...y.  www.....www
....+++xyyc  .+++wwwxxx.  .+++.......  .+xxxOxxxX.  ..y.ooo.y..  .www.x.www.
..s++xxxxy.  .+xxwwwxxX.  ++xxx......  +xxxOOOOxxX  ...o++xo...  ...nxxxn...
ysssxxXX...  +xxwwwwwxxX  +x.xx++++++  +xxOxxxxxxX  ..o++xxxo..  ....xyx....
ys..Xn.....  +xxwwwwwxXX  +x.xxxxxxxX  +xxxOOOxxxX  yyo+xxxxoyy  ...nxxxn...
.....n....w  x..w.s.w..X  xxxxX..xX.X  +xxxxxxOxxX  ..oxxxxXo..  .www+xXwww.
....nnn....  .....s.....  .xXX...xX.X  xxxOOOOxxxX  ...oxxXo...  www+xxxXwww
...n.n.n...  .c...s...c.  .......XX..  .xxxxOxxxX.  ..y.ooo.y..  ww.+xxxX.ww
..n..n..n..  ...n.n.....  ...........  ..xxxxxXX..  .y...y...y.  ...+xkxX...
..N..N..N..  ...nnn..c..  ...........  ...XXXXX...  .....y.....  ..++xkxXX..

brush        scissors     bag          ticket
.........nn  .w.......w.  ..n.nnn.n..  ...........
........enN  .ww.....ws.  ...nnnnN...  ...........
.......enN.  ..ww...ws..  ....yyY....  +++++++++++
......enN..  ...ww.ws...  ...nnnnyy..  xxXxxxwxxxx
.....wsN...  ....wws....  ..ennnnnN..  .xxxwwwwwx.
....wssi...  ....wks....  .enn+xxnnN.  .xXxxwwwxx.
..++xsi....  ...xs.sx...  ennn+xxnnnN  xxxxxwxwxxx
.++xxx.....  .++xx.xxxx.  nnnnxxXnnnN  xxXxxxxxxxx
.+xxxX.....  +x..x.x..xX  nnnnnXnnnNN  XXXXXXXXXXX
.xxxX......  +x..x.x..xX  .nnnnnnnNN.  ...........
xxX..xxxx.x  .xxX...xXX.  ..NNNNNNN..  ...........
`;
