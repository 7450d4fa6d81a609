# Joins `sources` and `main` into one file. Each of our headers is put in once, ahead of its first
# user, and brings along the source of the same name from `all`. If `terse` is set, the text is
# shortened, to keep under the judges' limit on size.

function base(path) {
    sub(/.*\//, "", path)
    sub(/\.[ch]$/, "", path)
    return path
}

function want(source) {
    if (source != "" && !(source in wanted)) {
        wanted[source] = 1
        queue[++queued] = source
    }
}

# Drops the spaces around punctuation, but none inside a string or character literal.
function squeezed(line,    result, found) {
    while (match(line, /"([^"\\]|\\.)*"|'([^'\\]|\\.)*'| ?([-+*\/<>!=]?=|&&|\|\||[,;(){}?]) ?| [-<>:*\/%] /)) {
        found = substr(line, RSTART, RLENGTH)
        result = result substr(line, 1, RSTART - 1)
        line = substr(line, RSTART + RLENGTH)
        if (found !~ /^["']/)
            gsub(/ /, "", found)
        result = result found
    }
    return result line
}

# Comments go, a statement takes one line, and names get a shorter prefix.
function print_terse(indent, line) {
    if (in_comment && !sub(/.*\*\//, "", line))
        return
    gsub(/ *\/\*([^*]|\*+[^*\/])*\*+\//, "", line)
    in_comment = sub(/ *\/\*.*/, "", line)
    sub(/^ +/, "", line)
    if (line == "")
        return
    gsub(/coinshift_/, "cs_", line)
    gsub(/COINSHIFT_/, "CS_", line)
    if (line !~ /^#/)
        line = squeezed(line)
    printf "%s%s", continued ? "" : indent, line
    continued = line ~ /[,|&=?]$/
    if (!continued)
        print ""
}

function print_line(line,    indent) {
    while (sub(/^    /, "", line))
        indent = indent "\t"
    if (terse)
        print_terse(indent, line)
    else if (line != "" || !after_blank)
        print indent line
    after_blank = line == ""
}

function join_headers_of(path,    line, parts, header) {
    while ((getline line < path) > 0) {
        if (line !~ /^#include "/)
            continue
        split(line, parts, "\"")
        header = (parts[2] ~ /^coinshift\// ? "include/" : "src/") parts[2]
        want(source_named[base(header)])
        if (!(header in joined))
            join(header)
    }
    close(path)
}

# One file needs no include guards and no extern "C".
function join(path,    line, status, block, guard, repeated) {
    joined[path] = 1
    join_headers_of(path)
    print_line("")
    if (!terse || path ~ /c$/)
        print "/* ---- " path " ---- */"
    while ((status = (getline line < path)) > 0) {
        if (line ~ /^#ifdef /)
            block = line ~ /__cplusplus/ ? "dropped" : "kept"
        guard = line ~ /^#(ifndef|define) COINSHIFT_[A-Z_]*_H$/ || (line == "#endif" && !block)
        repeated = line ~ /^#include "/ || (line ~ /^#include </ && joined[line]++)
        if (block != "dropped" && !guard && !repeated)
            print_line(line)
        if (line == "#endif")
            block = ""
    }
    if (status < 0) {
        print "cannot read " path > "/dev/stderr"
        exit 1
    }
    close(path)
}

BEGIN {
    for (i = split(all, paths); i > 0; i--)
        source_named[base(paths[i])] = paths[i]
    count = split(sources, paths)
    for (i = 1; i <= count; i++)
        want(paths[i])

    # The first pass ends before main's headers add to the queue, so the construction comes first.
    for (pass = 1; pass <= 2; pass++) {
        while (done < queued)
            join(queue[++done])
        join_headers_of(main)
    }
    join(main)
}
