#include "program/check/replay.h"

#include "construct/construct.h"

const struct formula lifts[] = {{1, 0}, {2, -1}, {0, 4}, {0, 8}, {0, 2}, {0, 7}, {0, 1}};
const struct formula drops[] = {{2, 1}, {1, 0}, {0, 9}, {0, 4}, {0, 8}, {0, 2}, {0, 7}};

uint64_t hash_of(const char *cells, long long size) {
    const char *end = memchr(cells, '\0', (size_t)size);
    return add_to_hash(0, (struct span){cells, (size_t)(end ? end - cells : size)});
}

/* How a right program moves a pair. On the textbook's path all manners give the same rows. */
static const struct manner {
    const char *move;
    bool by_rule; /* to where the rule says that the gap is, and not to where it is */
} manners[] = {
    {"t=x x=a a=t t=y y=b b=t", false}, {"t=x x=a a=t t=y y=b b=t", true},
    {"x=a y=b a=- b=-", false},         {"x=a y=b a=- b=-", true},
    {"t=a u=b a=- b=- x=t y=u", false},
};

/* A student's array has NULs on either side of the row. */
enum { MARGIN = 2 };

struct replay {
    const struct evidence *evidence;
    const struct change *change;
    long long amount;
    struct manner manner;
    long long gap;
    long long index; /* of the next piece in the trail; negative before the trail */
    coinshift_cursor in_textbook;
    enum { AGREES, HAS_EXPLAINED_ALL, IS_UNDEFINED, DIFFERS } state;
    char room[MARGIN + 2 * LARGEST_REPLAYED_N + 2 + MARGIN];
};

/* Compares the answer's next piece with the row. `move` is the one that it shows, unless NULL. */
static void print(struct replay *replay, const long long *move) {
    const struct trail *trail = replay->evidence->trail;
    const long long index = replay->index, moves = (long long)trail->move_count;
    const long long size = 2 * replay->evidence->n + 2;
    if (replay->state == AGREES && index == length_of_trail(trail))
        replay->state = HAS_EXPLAINED_ALL;
    if (replay->state != AGREES)
        return;
    const bool agrees = index >= moves
                            ? hash_of(replay->room + MARGIN, size) == trail->rows[index - moves]
                        : index >= 0 ? move && *move == trail->moves[index]
                                     : move && *move == coinshift_next_move(&replay->in_textbook);
    replay->index += agrees;
    replay->state = agrees ? AGREES : DIFFERS;
}

static void assign(struct replay *replay, const char *move, long long from, long long to) {
    static const char names[] = "abcxyztu-";
    char *pair = replay->room + MARGIN + (from - 1), *gap = replay->room + MARGIN + (to - 1);
    char spare[] = {0, 0, replay->evidence->symbols[EMPTY]};
    char *cells[] = {pair, pair + 1, pair + 2, gap, gap + 1, gap + 2, spare, spare + 1, spare + 2};
    for (; *move; move++)
        if (*move == '=')
            *cells[strchr(names, move[-1]) - names] = *cells[strchr(names, move[1]) - names];
        else if (*move == '!')
            print(replay, NULL);
}

/* Once a move leaves the row or overlaps the gap, what a program prints depends on details of its
 * code, so the change is not held to it. */
static void carry(struct replay *replay, long long from, long long to) {
    const struct evidence *evidence = replay->evidence;
    const char *wrong_move = replay->index >= 0 ? replay->change->move : NULL;
    const long long middle = evidence->n + 1;
    const long long farthest = llabs(from - middle) > llabs(to - middle) ? from : to;
    const long long overhang = llabs(farthest - middle) - evidence->n;
    if (overhang > 1) {
        replay->state = IS_UNDEFINED;
        return;
    }
    if (replay->index >= 0 && replay->change->on_a_copy)
        write_start(replay->room + MARGIN, evidence->n, evidence->symbols);
    assign(replay, wrong_move ? wrong_move : replay->manner.move, from, to);
    print(replay, to == replay->gap ? &from : NULL);
    if (replay->state == DIFFERS && (overhang > 0 || llabs(from - to) < 2))
        replay->state = IS_UNDEFINED;
}

struct formula with_slip(struct formula right, enum slip slip, long long amount, long long n) {
    switch (slip) {
    case OFF:
        return (struct formula){right.multiple, right.offset + amount};
    case OTHER_MULTIPLE: /* k for 2k, or 2k for k */
        return right.multiple ? (struct formula){3 - right.multiple, amount} : right;
    case WITH_N:
        return (struct formula){0, right.multiple * n + right.offset};
    case AT_CELL:
        return (struct formula){0, amount};
    case AT_RIGHT_END:
        return (struct formula){0, 2 * n + 1};
    default:
        return right;
    }
}

static long long cell_of(const struct replay *replay, struct formula right, enum slip slip,
                         int which, long long k) {
    const struct evidence *evidence = replay->evidence;
    const bool is_in_scope[] = {[EVERY_MOVE] = true,
                                [FIRST_MOVE] = replay->index == -evidence->agreed,
                                [LEVEL_MOVES] = which < MOVES_OF_LEVEL,
                                [BASE_MOVES] = which >= MOVES_OF_LEVEL,
                                [SUSPECT] = which == evidence->suspect,
                                [FROM_THEN_ON] = replay->index >= 0,
                                [ONLY_THEN] = replay->index == 0};
    const struct formula cell = is_in_scope[replay->change->scope]
                                    ? with_slip(right, slip, replay->amount, evidence->n)
                                    : right;
    return cell.multiple * k + cell.offset;
}

static void move(struct replay *replay, int which, long long k) {
    const struct formula gap =
        replay->manner.by_rule ? drops[which] : (struct formula){0, replay->gap};
    const long long from = cell_of(replay, lifts[which], replay->change->lift, which, k);
    if (replay->evidence->shows_rows)
        carry(replay, from, cell_of(replay, gap, replay->change->drop, which, k));
    else
        print(replay, &from);
    replay->gap = from;
}

static void perform(struct replay *replay, char letter, long long k) {
    static const char moves[] = "ab12345";
    if (strchr(moves, letter))
        move(replay, (int)(strchr(moves, letter) - moves), k);
    if (letter == 'm')
        move(replay, 0, k - 1);
    if (letter == '!')
        print(replay, NULL);
    for (int i = MOVES_OF_LEVEL; letter == 'f' && i < MOVES_OF_RULE && replay->state == AGREES; i++)
        move(replay, i, k);
}

/* The calls are kept off the stack, which some judges keep small. There is room for them all, since
 * each call past the base case uses up a piece of the trail. */
static void run(struct replay *replay) {
    const struct change *change = replay->change;
    const long long n = replay->evidence->n;
    static struct call {
        const char *letters;
        long long k;
    } calls[LARGEST_REPLAYED_N + LONGEST_TRAIL];
    calls[0] = (struct call){change->main, n + change->step};
    for (int depth = 0; depth >= 0 && replay->state == AGREES;) {
        const char letter = *calls[depth].letters++;
        const long long next = (letter == 'R' ? n : calls[depth].k) - change->step;
        const bool is_base = next == change->base_k || (change->or_less && next < change->base_k);
        if (letter == '\0')
            depth--;
        else if (letter == 'r' || letter == 'R')
            calls[++depth] = (struct call){is_base ? change->base : change->level, next};
        else
            perform(replay, letter, calls[depth].k);
    }
}

long long length_explained(const struct evidence *evidence, const struct change *change,
                           long long amount) {
    const struct trail *trail = evidence->trail;
    long long longest = 0;
    coinshift_solution solution;
    coinshift_solve(&solution, &coinshift_classic, evidence->n);
    for (size_t i = 0; i < COUNT_OF(manners); i++) {
        struct replay replay = {evidence,
                                change,
                                amount,
                                manners[i],
                                .gap = 2 * evidence->n + 1,
                                .index = -evidence->agreed,
                                .in_textbook = coinshift_walk(&solution)};
        write_start(replay.room + MARGIN, evidence->n, evidence->symbols);
        run(&replay);
        const bool ends_too =
            replay.state == AGREES && trail->is_whole && replay.index == length_of_trail(trail);
        const bool holds = replay.state == AGREES ? ends_too : replay.state != DIFFERS;
        const bool is_enough = change->enough && replay.index >= change->enough;
        if ((holds || is_enough) && replay.index + ends_too > longest)
            longest = replay.index + ends_too;
    }
    return longest;
}
