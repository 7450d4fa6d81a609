# Failed allocations and writes

In faulty-coinshift, the call to the C library whose number is FAIL_CALL fails, and leaves the file
"injected". `fail_each_call` makes each call of a command fail in turn. The command must say that it
failed, or do without and give the very same result. Anything else is printed. What the command said
is gathered in the file "complaints".

  $ attempt() {
  >     rm -f injected made/*
  >     FAIL_CALL=$call faulty-coinshift "$@" < $stdin > result 2> complaint
  >     status=$?
  >     { echo "status $status"; cat complaint made/*; } >> result 2>/dev/null
  > }
  $ told() { [ $status = 3 ] && grep -q -e 'out of memory' -e 'cannot ' complaint; }
  $ fail_each_call() {
  >     call=0
  >     attempt "$@"
  >     [ $status != 3 ] || echo 'it fails by itself'
  >     mv result clean
  >     : > complaints
  >     while [ $call = 0 ] || [ -e injected ]; do
  >         call=$((call + 1))
  >         attempt "$@"
  >         told || cmp -s result clean || echo "call $call: status $status, $(cat complaint)"
  >         cat complaint >> complaints
  >     done
  >     [ $call -gt 1 ] || echo 'no call was made to fail'
  > }
  $ stdin=/dev/null
  $ mkdir made; echo 4 5 > in; coinshift < in > right; coinshift 300000 > long
  $ echo 3 ABAB.. > letters; echo 4 BWBW BBWW > stones; echo -1 > none
  $ coinshift -j baggage 5 > bags

Solving survives each failure.

  $ fail_each_call 100000
  $ fail_each_call -f arrows 60000
  $ fail_each_call -j p1259 4 100
  $ fail_each_call --input in --output made/out
  $ fail_each_call -f svg 30
  $ fail_each_call -f recursion 9
  $ fail_each_call --like right 4
  $ fail_each_call -j baggage -f boards 5
  $ fail_each_call -j cses2427 --input letters
  $ fail_each_call -j abc361d --input stones

Checking survives each failure.

  $ fail_each_call check -j baggage -n 5 bags
  $ fail_each_call check -j cses2427 letters none
  $ fail_each_call check -j abc361d stones none
  $ fail_each_call check in right
  $ fail_each_call check --exact -n 300000 long long
  $ fail_each_call check in right right made/report
  $ fail_each_call check in right right made/report -appes
  $ (stdin=right; fail_each_call check --protocol kattis in right made)
  $ fail_each_call check --protocol lemon in right right 5 made/score made/message
  $ fail_each_call check --protocol cms in right right

The other commands survive each failure.

  $ fail_each_call identify right
  $ fail_each_call inputs -j cses2427 --to 3
  $ fail_each_call --help
  $ fail_each_call judges
  $ fail_each_call replay 4 1 4 8 6 9
  $ (stdin=long; fail_each_call replay -f moves 300000)
  $ fail_each_call search --all -f trace 4
  $ fail_each_call search --count 6

A failed close of the output is told. It really wrote the file, so only this shows that it was
noticed.

  $ fail_each_call --output made/out 4; FAIL_CALL=$((call - 1)) faulty-coinshift --output out 4
  ! coinshift: cannot write the output: No space left on device
  [3]
