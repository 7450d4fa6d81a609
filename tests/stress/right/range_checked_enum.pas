{ Range checks on, an enumeration in a dynamic array, and repeat with case. }
{$R+}{$Q+}
type piece = (white, black, empty);
const face: array[piece] of char = ('o', '*', '-');
var b: array of piece; n, gap, from, i: longint;
procedure show;
var p: piece;
begin
  for p in b do write(face[p]);
  writeln;
end;
begin
  readln(n);
  setlength(b, 2 * n + 2);
  for i := 0 to high(b) do b[i] := piece(i div n);
  gap := 2 * n;
  show;
  repeat
    if n = 4 then
      case gap of 8: from := 3; 3: from := 7; 7: from := 1; 1: from := 6; else from := 0 end
    else if gap = 2 * n then from := n - 1
    else begin dec(n); from := 2 * n end;
    for i := 0 to 1 do begin b[gap + i] := b[from + i]; b[from + i] := empty end;
    gap := from;
    show;
  until gap = 0;
end.
