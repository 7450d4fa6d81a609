/* Reads the list of included files that a compiler writes for -MD. */
#include "tools/stress/build/steps.h"

#include <stdlib.h>

/* Removes the next path from a rule for make, in which a backslash escapes a space, a # or the end
 * of a line, and a $ is doubled. Any other backslash is Windows' separator. */
static struct path take_dependency(struct span *rule) {
    struct path path;
    size_t length = 0;
    while (rule->length > 0 &&
           (is_space(rule->text[0]) || starts_with(*rule, "\\\n") || starts_with(*rule, "\\\r")))
        *rule = span_after(*rule, 1);
    for (; rule->length > 0 && !is_space(rule->text[0]); *rule = span_after(*rule, 1)) {
        if (starts_with(*rule, "\\ ") || starts_with(*rule, "\\#") || starts_with(*rule, "\\:") ||
            starts_with(*rule, "$$"))
            *rule = span_after(*rule, 1);
        if (length + 1 < sizeof path.text)
            path.text[length++] = rule->text[0];
    }
    path.text[length] = '\0';
    return path;
}

bool list_dependencies(const struct build *build, const struct compile *compile,
                       struct strings *files) {
    const struct path list = dependencies_of(build, compile);
    size_t length;
    char *bytes = load_file(list.text, &length);
    if (!bytes)
        return kind_of_path(list.text) == PATH_IS_MISSING;
    struct span rule = {bytes, length};
    bool listed = true;
    if (skip_past(&rule, "program:"))
        for (struct path file = take_dependency(&rule); listed && there_is(file);
             file = take_dependency(&rule))
            listed = add_string(files, file.text);
    free(bytes);
    return listed;
}
