# Prints each way in which a table breaks the rule for rows. It reads the mark that each file of the
# pool gets alone, then the table, and then the list of files from random_class.sh.

function folder_of(path) { sub(/\/?[^\/]*$/, "", path); return path }
function without_suffix(path) { sub(/[.].*/, "", path); return path }
function is_within(path, folder) { return path == folder || index(path, folder "/") == 1 }
function score_of(mark,    parts) { split(mark, parts, ","); return parts[2] == "" ? -1 : parts[2] + 0 }
function is_archive(i) { return kind[i] ~ /zip$/ }

function is_unpacked(archive,    i, folder, has_attempt) {
    folder = folder_of(path[archive])
    for (i = 1; i <= files; i++) {
        if (i != archive && is_archive(i) && folder_of(path[i]) == folder) return 0
        if (!is_archive(i) && kind[i] !~ /^left/ && is_within(path[i], folder)) has_attempt = 1
    }
    return folder != "" && has_attempt
}

function names(row, i,    within) {
    within = path[i]
    return !sub(/^[^\/]*\//, "", within) || index(line[row], "\"\"" within "\"\"")
}

# The row below the student's that is named after this file, or after a folder that holds it.
function row_of(i,    name) {
    for (name = without_suffix(path[i]); name ~ /\//; name = folder_of(name))
        if (name in is_row) return name
    return ""
}

function check_several(student,    i) {
    if (mark[student] != "several attempts,,") print student, "should have no score"
    if (!index(line[student], "the best is " below[student, 1])) print student, "does not name the best"
    if (rows_below[student] != attempts[student]) print student, "has", rows_below[student], "rows below"
    for (i = 2; i <= rows_below[student]; i++)
        if (score_of(mark[below[student, i]]) > score_of(mark[below[student, i - 1]])) print student, "is out of order"
}

function check_file(i,    student, row) {
    student = student_of[i]
    row = attempts[student] > 1 && is_attempt[i] ? row_of(first_copy[student, kind[i]]) : student
    if (is_attempt[i] && mark[row] != alone[kind[i]]) print path[i], "has the wrong mark"
    if (row != without_suffix(path[i]) && !names(row, i)) print path[i], "is not named"
    if (!attempts[student] && mark[student] == alone[kind[i]]) has_likeliest[student] = 1
}

BEGIN { FS = "," }
FILENAME == "marks" { alone[$1] = $2 "," $3 "," $4; next }
FILENAME ~ /csv$/ {
    if (FNR == 1) next
    if ($1 in mark) print $1, "has two rows"
    mark[$1] = $2 "," $3 "," $4; line[$1] = $0
    if ($1 !~ /\//) above = $1
    else if (is_within($1, above)) below[above, ++rows_below[above]] = $1
    else print $1, "is not below its student"
    next
}
{ split($0, words, " "); path[++files] = words[1]; kind[files] = words[2] }
END {
    for (i = 1; i <= files; i++) {
        student = without_suffix(path[i]); sub(/\/.*/, "", student); student_of[i] = student
        is_attempt[i] = kind[i] !~ /^left/ && !(is_archive(i) && is_unpacked(i))
        attempts[student] += is_attempt[i] && !((student, kind[i]) in first_copy)
        if (is_attempt[i] && !((student, kind[i]) in first_copy)) first_copy[student, kind[i]] = i
    }
    for (row in mark) is_row[row] = 1
    for (i = 1; i <= files; i++) check_file(i)
    for (student in attempts) {
        if (!(student in is_row)) print student, "has no row"
        else if (attempts[student] > 1) check_several(student)
        else if (rows_below[student]) print student, "has rows below"
        else if (!attempts[student] && !has_likeliest[student]) print student, "has no source's mark"
    }
    for (row in is_row) if (row !~ /\// && !(row in attempts)) print row, "is nobody"
}
