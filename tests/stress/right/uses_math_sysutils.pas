{ Uses math, sysutils and strutils, and builds each row as an ansistring. }
uses math, sysutils, strutils;
const last: array[1..4] of ansistring = ('ooo*o**--*', 'o--*o**oo*', 'o*o*o*--o*', '--o*o*o*o*');
var
  line: ansistring;
  n, k: longint;
begin
  readln(line);
  n := max(4, StrToInt(Trim(line)));
  for k := n downto 4 do
  begin
    writeln(Format('%s%s--%s', [DupeString('o', k), DupeString('*', k), DupeString('o*', n - k)]));
    writeln(DupeString('o', k - 1) + '--' + DupeString('*', k - 1) + DupeString('o*', n - k + 1));
  end;
  for k := low(last) to high(last) do writeln(last[k], DupeString('o*', n - 4));
end.
