# shellcheck shell=sh
# Read after classroom.sh. It fills the folder pool with what students hand in, for n up to 7.

mkdir pool
for n in 5 6 7 8; do at_end "return n >= $n;" >pool/below$n.c; done
cp right.c pool/right.c
echo 'int main(' >pool/broken.c
echo 'int twice(int k) { return 2 * k; }' >pool/scrap.c
printf '%s\n' '#include <stdio.h>' \
    'int main(void) { int a = 0, b = 0; scanf("%d%d", &a, &b); printf("%d\n", a + b); }' >pool/other.c
echo PK >pool/packed.zip
