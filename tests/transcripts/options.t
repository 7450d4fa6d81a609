# The command line

n can be an argument or an option, and there can be several.

  $ coinshift solve -n 4
  5
  1 4 8 6 9
  $ coinshift -n4 --
  5
  1 4 8 6 9
  $ coinshift -- 4 1 3
  5
  1 4 8 6 9
  0

  4
  2 6 4 7

Options come in any order and any case, and they override what the judge would choose.

  $ coinshift 4 --format=MOVES -j P1259
  5
  4 8 2 7 1
  $ coinshift --variant tait -j p5918 4
  4
  2 5 8 1
  $ coinshift -jp5918 --variant=Tait solve 3
  5
  1 6 3 7 1
  $ coinshift --variant tait 4 | tail -n 1
  --*o*o*o*o
  $ coinshift --variant fjoi -j ybt1327 4 | head -n 1
  step 0:11110000__

Arrows and rows can end with the total.

  $ coinshift -f arrows --total 3
  2,3-->7,8
  6,7-->2,3
  4,5-->6,7
  7,8-->4,5
  4
  $ coinshift -f arrows 1
  $ coinshift -f arrows --total 100 | tail -n 1
  101
  $ coinshift -j p1259 --symbols 'O*-' --total 4 | tail -n 2
  --O*O*O*O*
  5

The program tells its version, and what it knows of each judge.

  $ coinshift --version
  coinshift 5.0.0
  $ coinshift judges P1259 | cut -f 1-7
  judge	variant	format	min	max	exact	symbols
  p1259	classic	boards	4	100	false	o*-
  $ coinshift judges | grep -c .
  9

An unknown name is refused, with the names that would do.

  $ coinshift -j nope 4
  ! coinshift: unknown judge "nope"; the valid names are: p5918 bzoj4139 p1259 ybt1327 baggage p6892 cses2427 abc361d
  [2]
  $ coinshift -f nope 4
  ! coinshift: unknown format "nope"; the valid names are: moves boards steps trace arrows explain recursion svg
  [2]
  $ coinshift --variant nope 4
  ! coinshift: unknown variant "nope"; the valid names are: fjoi classic classic-shortest tait
  [2]
  $ coinshift --lang fr 4
  ! coinshift: unknown language "fr"; the valid names are: en zh
  [2]
  $ coinshift chek
  ! coinshift: ... a file needs --input, and the commands are: solve check validate replay search identify inputs judges
  [2]
  $ coinshift stress -j p1259 --timeout 1 mine.c
  ! coinshift: stress is a program of its own; run coinshift-stress --help
  [2]
  $ coinshift judges nope
  ! coinshift: unknown judge "nope"; the valid names are: p5918 bzoj4139 p1259 ybt1327 baggage p6892 cses2427 abc361d
  [2]

An option that is unknown, or is given in the wrong way, is refused.

  $ coinshift --nope 4
  ! coinshift: the option "--nope" is unknown; see coinshift --help
  [2]
  $ coinshift 4 --judge
  ! coinshift: the option "--judge" needs a value
  [2]
  $ coinshift -f trace --total=1 4
  ! coinshift: the option "--total=1" takes no value
  [2]
  $ coinshift -n 4 -n 5
  ! coinshift: the option "-n" can be given only once
  [2]
  $ coinshift -n 4 5
  ! coinshift: give n in one way only: with -n, with --input, or as arguments
  [2]
  $ coinshift -n '4 5'
  ! coinshift: expected one n, but found "4 5"
  [2]
  $ coinshift --input a 5
  ! coinshift: give n in one way only: with -n, with --input, or as arguments
  [2]
  $ coinshift judges p1259 p5918
  ! coinshift: judges takes at most one name
  [2]

So is an option that would have no effect.

  $ coinshift --exact 4
  ! coinshift: --exact does not apply to solve
  [2]
  $ coinshift --total 4
  ! coinshift: --total does not apply to the format moves
  [2]
  $ coinshift --symbols abc 4
  ! coinshift: --symbols does not apply to the format moves
  [2]
  $ coinshift -f arrows --label x 4
  ! coinshift: --label does not apply to the format arrows
  [2]

The symbols must be three different visible characters of ASCII.

  $ coinshift -f trace --symbols aba 4
  ! coinshift: the symbols "aba" must be three different visible ASCII characters: white, black, empty
  [2]
  $ coinshift -f trace --symbols 'a b' 4
  ! coinshift: the symbols "a b" must be three different visible ASCII characters: white, black, empty
  [2]
  $ coinshift -f trace --symbols abcd 4
  ! coinshift: the symbols "abcd" must be three different visible ASCII characters: white, black, empty
  [2]
  $ coinshift -f trace --symbols '○' 4
  ! coinshift: the symbols "\xE2\x97\x8B" must be three different visible ASCII characters: white, black, empty
  [2]

Every help starts with examples, and fits a screen of 80 by 24.

  $ for command in '' check validate replay search identify inputs judges; do
  >     coinshift $command -h | awk '
  >         NR == 1 && !/^Examples/ || NR > 24 || length > 80 { print }
  >         END { if (NR < 5) print "too short" }' | sed "s/^/$command: /"
  > done

Help is a command too, and it lists only what applies.

  $ coinshift --help > expected && coinshift help | cmp - expected
  $ coinshift help check | grep -e --format
   -f, --format NAME   moves boards steps trace arrows

A judge may be named by its number alone.

  $ for judge in 1259 1327 5918 4139 6892 2427 361D; do coinshift judges $judge | tail -n 1 | cut -f 1; done | xargs
  p1259 ybt1327 p5918 bzoj4139 p6892 cses2427 abc361d
  $ coinshift --judge 1327 4 | head -n 1
  step 0:oooo****--

A command's help offers only the judges that it takes.

  $ coinshift replay --help | grep -e '-j, --judge'
   -j, --judge NAME    p5918 bzoj4139 p1259 ybt1327
  $ coinshift search --help | grep -e '-j, --judge'
   -j, --judge NAME    p5918 bzoj4139 p1259 ybt1327
