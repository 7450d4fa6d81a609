{ The textbook's procedures, as in Turbo Pascal, with one named move. }
program chessman(input, output);
var
  c: array[1..202] of char;
  n, sp, i: integer;
procedure print;
var i: integer;
begin
  for i := 1 to 2 * n + 2 do write(c[i]);
  writeln
end;
procedure move(k: integer);
var j: integer;
begin
  for j := 0 to 1 do begin c[sp + j] := c[k + j]; c[k + j] := '-' end;
  sp := k;
  print
end;
procedure mv(n: integer);
begin
  if n = 4 then begin move(4); move(8); move(2); move(7); move(1) end
  else begin move(n); move(2 * n - 1); mv(n - 1) end
end;
begin
  readln(n);
  for i := 1 to n do begin c[i] := 'o'; c[n + i] := '*' end;
  sp := 2 * n + 1;
  c[sp] := '-'; c[sp + 1] := '-';
  print;
  mv(n)
end.
