#include "text/name.h"

bool coinshift_same_name(const char *name, const char *typed) {
    for (; *name; name++, typed++) {
        const bool upper = *typed >= 'A' && *typed <= 'Z';
        if (*name != (upper ? *typed - 'A' + 'a' : *typed))
            return false;
    }
    return *typed == '\0';
}
