# The mistakes that students really make

The first departure from the textbook is named, since the fault may show only much later.

  $ coinshift replay -j ybt1327 6 6 11 4 8 2 7 1 2>/dev/null | coinshift check -j ybt1327 -n 6
  ! wrong answer line 4: your output leaves the textbook here: it lifts cells 4-5, and the textbook lifts cells 5-6; it then fails at line 8: the answer stops short of the goal, after 7 moves
  [1]
  $ coinshift -j p1259 4 | sed '3s/^o/*/' | coinshift check -n 4 -j p1259
  ! wrong answer line 3: ... the textbook moves cells 8-9 here
  [1]
  $ echo 3 4 9 9 | coinshift check -j p1259 -f moves -n 4
  ! wrong answer move 2: your output leaves the textbook here: it lifts cells 9-10, and the textbook lifts cells 8-9; it then fails at move 3: cells 9-10 overlap the gap at cells 9-10, but a move must lift two coins
  [1]
  $ echo 3 4 9 x | coinshift check -j p1259 -f moves -n 4
  ! wrong output format move 2: your output leaves the textbook here: it lifts cells 9-10, and the textbook lifts cells 8-9; it then fails at move 3: expected the number of a cell, but found "x", which is not a whole number
  [2]

It is not named if the answer only stops early, or if the variant has no textbook.

  $ coinshift replay -j ybt1327 4 4 8 2 7 2>/dev/null | coinshift check -j ybt1327 -n 4
  ! wrong answer line 5: the answer stops short of the goal, after 4 moves; only the last row is missing
  [1]
  $ echo 5 2 5 8 1 9 | coinshift check --variant tait -f moves -n 4
  ! wrong answer move 5: the board after 5 moves is not the goal; found "*o*o*o*o--", expected "--*o*o*o*o"
  [1]

A prompt is recognised, in either language and in GBK.

  $ coinshift -j p1259 4 | sed '1s/^/请输入n:/' | coinshift check -n 4 -j p1259
  ! wrong output format line 1: cell 1 of "\xE8\xAF\xB7\xE8\xBE\x93\xE5\x85\xA5n:oooo****--" is "\xE8\xAF\xB7", which is none of the symbols "o*-"; print no prompt, since a judge takes it for part of the answer
  [2]
  $ coinshift -j ybt1327 4 | sed '1s/^/Input n: /' | coinshift check -n 4 -j ybt1327
  ! wrong output format line 1: wrong label: "Input n: step 0:oooo****--" should start with "step 0:"; print no prompt, since a judge takes it for part of the answer
  [2]
  $ coinshift -j p5918 4 | { echo Please give n; cat; } | coinshift check -n 4 -j p5918
  ! wrong output format line 1: expected the number of moves, but found "Please", which is not a whole number; print no prompt, since a judge takes it for part of the answer
  [2]
  $ coinshift -j p1259 4 | { printf '\307\353\312\344\310\353n:'; cat; } |
  >     coinshift check -n 4 -j p1259
  ! wrong output format line 1: cell 1 of "\xC7\xEB\xCA\xE4\xC8\xEBn:oooo****--" is "\xC7\xEB", which is none of the symbols "o*-"; print no prompt, since a judge takes it for part of the answer
  [2]

So is the message of a pause.

  $ coinshift -j p1259 4 | { cat; echo 'Press any key to continue . . .'; } |
  >     coinshift check -n 4 -j p1259
  ! wrong output format line 7: found "Press any key to continue . . ." after the answer, where the output should end; remove system("pause") before you submit, since it prints this
  [2]
  $ coinshift -j p5918 4 | { cat; echo '请按任意键继续. . .'; } | coinshift check -n 4 -j p5918
  ! wrong output format line 3: found "\xE8\xAF\xB7\xE6\x8C\x89\xE4\xBB\xBB\xE6\x84\x8F\xE9\x94\xAE\xE7\xBB\xA7\xE7\xBB\xAD. . ." after the answer, where the output should end; remove system("pause") before you submit, since it prints this
  [2]

So are spaces within a row.

  $ coinshift -j p1259 4 | sed 's/./& /g' | coinshift check -n 4 -j p1259
  ! wrong output format line 1: found spaces between the cells in "o o o o * * * * - -"
  [2]
  $ coinshift -j ybt1327 4 | sed 's/:/: /' | coinshift check -n 4 -j ybt1327
  ! wrong output format line 1: found a space after the label in "step 0: oooo****--"; ...
  [2]

A character that looks like the right one is named, in any locale.

  $ no_break_space=$(printf '\302\240') gbk_colon=$(printf '\243\272')
  $ coinshift -j ybt1327 4 | sed 's/:/：/' | coinshift check -n 4 -j ybt1327
  ! wrong output format line 1: wrong label: "step 0\xEF\xBC\x9Aoooo****--" should start with "step 0:"; it holds a full-width colon (U+FF1A), which is not ASCII, so type it again with the input method off
  [2]
  $ coinshift -j ybt1327 4 | sed "s/ /$no_break_space/" | coinshift check -n 4 -j ybt1327
  ! wrong output format line 1: wrong label: "step\xC2\xA00:oooo****--" should start with "step 0:"; it holds a no-break space (U+00A0), which is not ASCII, so type it again with the input method off
  [2]
  $ coinshift -j p5918 4 | sed 's/ /　/' | coinshift check -n 4 -j p5918
  ! wrong output format move 1: expected the number of a cell, but found "1\xE3\x80\x804", which is not a whole number; it holds a full-width space (U+3000), which is not ASCII, so type it again with the input method off
  [2]
  $ coinshift -j p1259 4 | sed 's/--/–/' | coinshift check -n 4 -j p1259
  ! wrong output format line 1: cell 9 of "oooo****\xE2\x80\x93" is "\xE2\x80\x93", which is none of the symbols "o*-"; it holds an en dash (U+2013), which is not ASCII, so type it again with the input method off
  [2]
  $ coinshift -j p1259 4 | sed 's/--/—/' | coinshift check -n 4 -j p1259
  ! wrong output format line 1: cell 9 of "oooo****\xE2\x80\x94" is "\xE2\x80\x94", which is none of the symbols "o*-"; it holds an em dash (U+2014), which is not ASCII, so type it again with the input method off
  [2]
  $ coinshift -j p1259 4 | sed 's/-/－/g' | coinshift check -n 4 -j p1259
  ! wrong output format line 1: cell 9 of "oooo****\xEF\xBC\x8D\xEF\xBC\x8D" is "\xEF\xBC\x8D", which is none of the symbols "o*-"; it holds a full-width hyphen (U+FF0D), which is not ASCII, so type it again with the input method off
  [2]
  $ coinshift -j p1259 4 | sed 's/[*]/＊/g' | coinshift check -n 4 -j p1259
  ! wrong output format line 1: cell 5 of "oooo\xEF\xBC\x8A\xEF\xBC\x8A\xEF\xBC\x8A\xEF\xBC\x8A--" is "\xEF\xBC\x8A", which is none of the symbols "o*-"; it holds a full-width asterisk (U+FF0A), which is not ASCII, so type it again with the input method off
  [2]
  $ coinshift -j p1259 4 | sed 's/o/ｏ/g' | coinshift check -n 4 -j p1259
  ! wrong output format line 1: cell 1 of "\xEF\xBD\x8F\xEF\xBD\x8F\xEF\xBD\x8F\xEF\xBD\x8F****--" is "\xEF\xBD\x8F", which is none of the symbols "o*-"; it holds a full-width o (U+FF4F), which is not ASCII, so type it again with the input method off
  [2]
  $ coinshift -j ybt1327 4 | sed "s/:/$gbk_colon/" | coinshift check -n 4 -j ybt1327
  ! wrong output format line 1: ... its bytes look like Chinese text or full-width signs in GBK
  [2]
  $ coinshift -j p1259 --label '%d:' 4 | coinshift check -j p1259 --label '%d：' -n 4
  ! wrong output format line 1: wrong label: the line should start with the statement's label for step 0; copy the label from the statement: it holds a full-width colon (U+FF1A), which is not ASCII (if your judge wants it so, give --label '%d:')
  [2]

Text is shown as text only in a UTF-8 locale, and never to a harness.

  $ coinshift -j p1259 4 | sed '1s/^/请输入n:/' | LC_ALL=en_US.UTF-8 coinshift check -n 4 -j p1259
  ! wrong output format line 1: cell 1 of "请输入n:oooo****--" is "请", which is none of the symbols "o*-"; print no prompt, since a judge takes it for part of the answer
  [2]
  $ coinshift -j p1259 4 | sed '1s/^/请/' | coinshift check -n 4 -j p1259
  ! wrong output format line 1: cell 1 of "\xE8\xAF\xB7oooo****--" is "\xE8\xAF\xB7", which is none of the symbols "o*-"; print only the row, with nothing before it
  [2]
  $ echo 请 | LC_ALL=en_US.UTF-8 coinshift check --protocol testlib -n 4
  ! wrong output format line 1: expected the number of moves, but found "\xE8\xAF\xB7", which is not a whole number
  [2]

Even there, unsafe text is shown as bytes. These are a change of direction, GBK whose first two
bytes would pass for UTF-8, a terminal's controls, and sequences that UTF-8 forbids.

  $ coinshift -j p1259 4 | { printf '\342\200\256'; cat; } |
  >     LC_ALL=en_US.UTF-8 coinshift check -n 4 -j p1259
  ! wrong output format line 1: cell 1 of "\xE2\x80\xAEoooo****--" is "\xE2\x80\xAE", which is none of the symbols "o*-"; print only the row, with nothing before it
  [2]
  $ coinshift -j p1259 4 | { printf '\304\243\265\332'; cat; } |
  >     LC_ALL=en_US.UTF-8 coinshift check -n 4 -j p1259
  ! wrong output format line 1: cell 1 of "\xC4\xA3\xB5\xDAoooo****--" is "\xC4\xA3", which is none of the symbols "o*-"; its bytes look like Chinese text or full-width signs in GBK
  [2]
  $ coinshift -j p1259 4 | { printf '\302\233\033'; cat; } |
  >     LC_ALL=en_US.UTF-8 coinshift check -n 4 -j p1259
  ! wrong output format line 1: cell 1 of "\xC2\x9B\x1Boooo****--" is "\xC2\x9B", which is none of the symbols "o*-"; print only the row, with nothing before it
  [2]
  $ coinshift -j p1259 4 | { printf '\300\200\355\240\200'; cat; } |
  >     LC_ALL=en_US.UTF-8 coinshift check -n 4 -j p1259
  ! wrong output format line 1: cell 1 of "\xC0\x80\xED\xA0\x80oooo****--" is "\xC0", which is none of the symbols "o*-"; print only the row, with nothing before it
  [2]

A label in another encoding is named.

  $ gbk_label=$(printf '\265\332%%d\243\272')
  $ coinshift -j p1259 --label "$gbk_label" 4 | coinshift check -j p1259 -n 4 --label 第%d：
  ! wrong output format line 1: wrong label: the line should start with the statement's label for step 0; save the program's source as UTF-8: the output looks like GBK, but the label is UTF-8
  [2]
  $ coinshift -j p1259 --label 第%d： 4 | coinshift check -j p1259 -n 4 --label "$gbk_label"
  ! wrong output format line 1: wrong label: the line should start with the statement's label for step 0; save the sample as UTF-8: the label looks like GBK, but the output is UTF-8
  [2]
