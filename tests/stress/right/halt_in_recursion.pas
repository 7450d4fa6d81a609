{ A short string edited with insert and delete, and halt from within the recursion. }
var s: string; n, i: longint;
procedure go(k: longint);
var t: string[2]; p: longint;
begin
  t := copy(s, k, 2); p := pos('--', s);
  delete(s, p, 2); insert(t, s, p);
  delete(s, k, 2); insert('--', s, k);
  writeln(s);
  if k = 1 then halt;
end;
procedure dfs(k: longint);
begin
  go(k);
  if k = 4 then begin go(8); go(2); go(7); go(1); end;
  go(2 * k - 1);
  dfs(k - 1);
end;
begin
  read(n);
  s := '--';
  for i := 1 to n do s := '*' + s;
  for i := 1 to n do s := 'o' + s;
  writeln(s);
  dfs(n);
end.
