/* A Kattis input validator. The names in capitals are set at the top of the joined file. */
#include "input/strict.h"

int main(void) {
    coinshift_source source = coinshift_source_of_file(stdin);
    coinshift_message why = {""};
    if (coinshift_validate(&source, MIN_N, MAX_N, &why) == COINSHIFT_OK)
        return 42;
    fprintf(stderr, "%s\n", why.text);
    return 43;
}
