# shellcheck shell=sh
# Read after classroom.sh. It fills the folder pool with what students hand in, for n up to 7. The
# name of each leftover starts with "left". Each attempt that does not compile has a word of its own.

mkdir pool
for n in 5 6 7 8; do at_end "return n >= $n;" >pool/below$n.c; done
cp right.c pool/right.c
at_end 'apple;' >pool/apple.c
at_end 'banana;' >pool/banana.c
echo PK >pool/packed.zip

: >pool/left_empty.c
echo 'int main(void) {}' >pool/left_silent.c
echo "char coin(int k) { return k ? 'o' : '*'; }" >pool/left_module.c
printf '%s\n' '#include <stdio.h>' 'int main(void) { puts("Hello, World!"); }' >pool/left_hello.c
printf '%s\n' '#include <stdio.h>' \
    'int main(void) { int a = 0, b = 0; scanf("%d%d", &a, &b); printf("%d\n", a + b); }' >pool/left_sum.c
sed 's/a + b);/a + b)/' pool/left_sum.c >pool/left_broken.c
