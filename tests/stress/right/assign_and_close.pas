{ Contest habits: assign with empty names, settextbuf, fillchar, inline and close. }
{$inline on}{$M 16777216}
const fin = ''; fout = '';
var
  a: array[0..1000000] of char;
  buf: array[0..65535] of byte;
  n, g, k: longint;
procedure step(p: longint); inline;
begin
  move(a[p], a[g], 2);
  fillchar(a[p], 2, '-');
  g := p;
  writeln(pchar(@a[1]));
end;
begin
  assign(input, fin); reset(input);
  assign(output, fout); rewrite(output);
  settextbuf(output, buf);
  readln(n);
  fillchar(a, sizeof(a), 0);
  fillchar(a[1], n, 'o'); fillchar(a[n + 1], n, '*');
  g := n shl 1 + 1;
  step(g);
  for k := n downto 5 do begin step(k); step(k shl 1 - 1) end;
  step(4); step(8); step(2); step(7); step(1);
  close(input); close(output);
end.
