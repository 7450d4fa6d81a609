// Object Pascal in objfpc mode, with a class, a TStringList and try..finally.
{$mode objfpc}{$H+}
program Chess;
uses Classes;
type
  TGame = class(TStringList)
    procedure Play(const Places: array of Integer);
  end;
procedure TGame.Play(const Places: array of Integer);
var P, G: Integer; S: string;
begin
  for P in Places do
  begin
    S := Strings[Count - 1];
    G := Pos('--', S);
    S[G] := S[P]; S[G + 1] := S[P + 1];
    S[P] := '-'; S[P + 1] := '-';
    Add(S);
  end;
end;
var Game: TGame; N, K: Integer;
begin
  Read(N);
  Game := TGame.Create;
  try
    Game.Add(StringOfChar('o', N) + StringOfChar('*', N) + '--');
    for K := N downto 5 do Game.Play([K, 2 * K - 1]);
    Game.Play([4, 8, 2, 7, 1]);
    Write(Game.Text);
  finally
    Game.Free;
  end;
end.
