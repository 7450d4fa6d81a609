/* The reader of samples. What it finds must be valid as options. */
#include "fuzz.h"
#include "program/identify/identify.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static struct identity identity;
    struct message why;
    struct style style;
    speak_chinese(size % 2);
    if (identify(source_of_bytes((const char *)data, size), &identity, &why) != COINSHIFT_OK) {
        require_safe(&why);
        return 0;
    }
    require(make_style(&style, identity.label, identity.symbols[0] ? identity.symbols : "o*-",
                       identity.total, &why));
    why = spell_options(&identity, false);
    require_safe(&why);
    for (int i = 0; i < NOTE_KINDS; i++)
        if (there_is(identity.notes[i]))
            require_safe(&identity.notes[i]);
    return 0;
}
