# shellcheck shell=sh
# Read after classroom.sh. A bug leaves the output right, and must fail all the same. A slip is at
# most a warning. Each is a line: its name, and code for the start of main or, for a bug, its end.
# The macro POOL turns on an allocator of the program's own.

bugs='none|
short|board[247 + n] = 0;
heap|volatile char *few = new char[8]; few[n] = 0;
vector|std::vector<char> row; row.reserve(99); row[n] = 0;
string|std::string row; row.reserve(99); row[n] = 0;
empty|std::vector<int> none; none.reserve(9); if (n > 5) gap = none.back();
unended|char cells[40]; memset(cells, 45, n); gap = strlen(cells);
unset|volatile int done = 0; for (int j; j < 2; j++) done = done + 1;\n#ifndef __OPTIMIZE__\nif (done != 2) puts("-");\n#endif\n
freed|if (n > 6) { volatile char *gone = new char[8]; delete[] gone; gap = gone[1]; }
division|int unused = 100 / (n - 10);'

slips='none|
overlap|char name[9] = " chess"; for (int i = 0; i < 3; i++) strcpy(name, name + 1);
copy|static char text[99]; memcpy(text, text + 1, gap + 50);
pool|{ std::vector<int> steps(10); }\n#define POOL\n
overflow|volatile int hash = 2147483647; hash += 1; hash = hash << (gap + 40);
reopen|freopen("debug.txt", "w", stderr);
close|fclose(stderr); volatile int sum = 2147483647; sum += 1;
noise|fputs("Sanitizer: stack-overflow, heap-use-after-free\\n", stderr);'
slips="$slips
all|$(printf '%s\n' "$slips" | sed 's/.*|/{ /; s/$/ }/' | sort -r | tr -d '\n')"

pool='#ifdef POOL
alignas(16) char pool[1 << 20], *unused_pool = pool;
void *operator new(size_t size) { char *start = unused_pool; unused_pool += (size + 15) / 16 * 16; return start; }
void operator delete(void *) noexcept {}
#endif'

# Writes FOLDER/BUG-SLIP.cpp for each bug and each slip whose names match the two patterns.
write_catalogue() {
    mkdir -p "$1"
    printf '%s\n' "$bugs" | grep -E "^($2)\|" | while IFS='|' read -r bug last; do
        printf '%s\n' "$slips" | grep -E "^($3)\|" | while IFS='|' read -r slip first; do
            {
                printf '#include <%s>\n' cstring string vector
                at_end "$(printf '%b' "$last")" |
                    CODE=$(printf '%b' "$first") awk '/char line/ { $0 = ENVIRON["CODE"] "\n" $0 } 1'
                printf '%s\n' "$pool"
            } >"$1/$bug-$slip.cpp"
        done
    done
}

# Marks such a folder, and prints each bug with each mark that it got, whatever its slip.
marks_of_bugs() {
    rm -f bugs.csv
    stress -j p1259 --to 11 --csv bugs.csv "$1" >bugs.txt
    sed '1d; s/-[a-z]*,/,/' bugs.csv | cut -d , -f 1-4 | uniq
}
