#include "check/hints.h"

#include "check/respell.h"

/* A mix-up changes the call and adds its own words. It returns false if it cannot apply. */
typedef bool (*MixUp)(Idea *call, Message *words);

static bool swap_fields(Statement *statement, Field one, Field other)
{
    const Value first = statement->values[one];
    if (!first.is_given || first.number == statement->values[other].number)
        return false;
    statement->values[one] = statement->values[other];
    statement->values[other] = first;
    return true;
}

static bool has_list(const Idea *call)
{
    return format_has(call->dialect.output.format, FORMAT_LIST);
}

static bool swap_row_and_column(Idea *call, Message *words)
{
    SAY(words, " the missing cell's row and column swapped");
    return swap_fields(&call->statement, FIELD_X, FIELD_Y);
}

static bool swap_width_and_height(Idea *call, Message *words)
{
    SAY(words, " width and height swapped");
    return swap_fields(&call->statement, FIELD_W, FIELD_H);
}

static bool change_base(Idea *call, Message *words)
{
    const unsigned base = 1 - call->dialect.input.coordinates.base;
    call->dialect.input.coordinates.base = call->dialect.output.coordinates.base = base;
    SAY(words, " --base %u (it counts rows and columns from %u)", base, base);
    return call->statement.values[FIELD_X].is_given || has_list(call);
}

static bool change_origin(Idea *call, Message *words)
{
    const Origin origin =
        call->dialect.input.coordinates.origin == ORIGIN_TOP ? ORIGIN_BOTTOM : ORIGIN_TOP;
    const char *name = origin == ORIGIN_TOP ? "top" : "bottom";
    call->dialect.input.coordinates.origin = call->dialect.output.coordinates.origin = origin;
    SAY(words, " --origin %s (it counts rows from the %s)", name, name);
    return call->statement.values[FIELD_X].is_given || has_list(call);
}

static bool change_axes(Idea *call, Message *words)
{
    Axes *axes = &call->dialect.output.axes;
    *axes = *axes == AXES_XY ? AXES_YX : AXES_XY;
    SAY(words, " --axes %s first)",
        *axes == AXES_YX ? "yx (it puts the row" : "xy (it puts the column");
    return has_list(call);
}

/* The program reads the missing cell correctly, and prints from the other base. */
static bool shift_list(Idea *call, Message *words)
{
    unsigned *base = &call->dialect.output.coordinates.base;
    *base = 1 - *base;
    SAY(words, " 1 %s each row and column in the list (it is off by one)",
        *base ? "taken from" : "added to");
    return has_list(call) && call->statement.values[FIELD_X].is_given;
}

static const MixUp mix_ups[] = {swap_row_and_column, swap_width_and_height, change_base,
                                change_origin,       change_axes,           shift_list};

typedef struct {
    Trial trial;
    Clues clues;
    Idea call; /* as it was typed */
    Writer *writer;
    size_t hints_written;
} HintSearch;

/* Tries the call as it is or, with `respells`, in other spellings. `words` tells its mix-ups. */
static void try_call(HintSearch *search, const Idea *call, Message words, bool respells)
{
    const bool has_mix_up = words.length > 0;
    Idea passing = *call;
    if (respells ? !respell(&search->trial, &search->clues, &passing)
                 : !would_pass(&search->trial, call))
        return;
    if (respells && has_mix_up)
        SAY(&words, " and");
    if (respells)
        say_respelling(&words, call, &passing);
    WRITE(search->writer, "hint: this case would pass with%s", words.text);
    if (!has_mix_up)
        WRITE(search->writer, ": the %s is right, but it is not printed as expected",
              call->dialect.subject->is_board ? "tiling" : "figure");
    if (respells && passing.rules.read == READ_LOOSE)
        writer_string(search->writer,
                      "; that reading takes one case, and no options for its spelling");
    writer_string(search->writer, "\n");
    search->hints_written++;
}

/* Adds `count` more mix-ups to the call in every way, from those at `first` and after. */
static void try_mix_ups(HintSearch *search, const Idea *call, const Message *words, size_t first,
                        size_t count, bool respells)
{
    if (count == 0)
        try_call(search, call, *words, respells);
    for (size_t index = first; count > 0 && index < COUNT_OF(mix_ups); index++) {
        Idea mixed = *call;
        Message more = *words;
        if (more.length > 0)
            SAY(&more, " and");
        /* One guess that needs a new spelling too is enough. */
        if (mix_ups[index](&mixed, &more) && !(respells && search->hints_written > 0))
            try_mix_ups(search, &mixed, &more, index + 1, count - 1, respells);
    }
}

bool write_hints(const WrongCase *wrong, Writer *writer, Error *error)
{
    /* The simplest explanations come first. The search ends after a round that finds one. */
    static const struct {
        size_t mix_ups;
        bool respells;
    } rounds[] = {{1, false}, {0, true}, {2, false}, {1, true}, {2, true}};
    const Checker *start = &wrong->start;
    HintSearch search = {.trial = {.wrong = wrong, .error = error},
                         .clues = find_clues(&wrong->inspection),
                         .call = {*start->dialect, *start->rules, wrong->statement},
                         .writer = writer};
    for (size_t round = 0; round < COUNT_OF(rounds) && (search.hints_written == 0 || round == 1);
         round++)
        if (start->dialect->subject->is_board || rounds[round].mix_ups == 0)
            try_mix_ups(&search, &search.call, &(Message){0}, 0, rounds[round].mix_ups,
                        rounds[round].respells);
    return !search.trial.has_trouble;
}

void write_encoding_hint(Answer *answer, Writer *writer)
{
    const size_t length = answer->end;
    const char *first_cr = memchr(answer->bytes, '\r', length);
    const char *first_newline = memchr(answer->bytes, '\n', length);
    if (guess_encoding(answer->bytes, length) != PLAIN_BYTES)
        writer_string(
            writer,
            "hint: the answer seems to be UTF-16 with no byte-order mark: save it as UTF-8\n");
    else if (first_cr && answer->read != READ_TOKENS &&
             (!first_newline || first_newline > first_cr + 2))
        writer_string(
            writer,
            "hint: a line of the answer ends in CR (\\r) alone: end it in LF (\\n) or CRLF\n");
}
