/* Hints. A wrong case is checked again and again, each time with some options changed. If it
 * passes, the hint names those options. */
#include "check/checker.h"

#include "format/format.h"

/* ---- What the labels tell ---- */

static void note_code(Clues *clues, TfCorner shape, const char *label, size_t length)
{
    char *code = clues->codes.words[shape];
    if (length > LONGEST_CODE ||
        (code[0] && (strlen(code) != length || memcmp(code, label, length) != 0)))
        clues->has_codes = false;
    else
        memcpy(code, label, length);
}

static void note_number(Clues *clues, const char *label, size_t length)
{
    uint64_t number = 0;
    if (!parse_decimal(label, length, &number) || length > MOST_FIRST_DIGITS ||
        number > 1U << MAX_NUMBER_BITS) {
        clues->has_numbers = false;
        return;
    }
    clues->first.number = smaller(clues->first.number, number);
    clues->largest_number = larger(clues->largest_number, number);
    if (label[0] == '0' && length > 1)
        clues->first.digits = length;
}

static Clues find_clues(const Inspection *inspection)
{
    const ReadBoard *read = &inspection->read;
    Clues clues = {.has_tiling = is_tiling(inspection), .first = {UINT64_MAX, 0}};
    clues.has_numbers = clues.has_codes = clues.has_tiling;
    for (size_t cell = 0; clues.has_tiling && cell < read_board_area(read); cell++) {
        const char *label = read->text + read->starts[cell];
        const size_t length = read->lengths[cell];
        if (read->cells[cell] == TF_HOLE) {
            clues.hole_mark = text_from(label, length);
            continue;
        }
        note_code(&clues, tf_cell_shape(read->cells[cell]), label, length);
        note_number(&clues, label, length);
        if (length == 1 && label[0] >= 'A')
            clues.letters = label[0] >= 'a' ? &letter_label : &capital_label;
    }
    /* Numbers that start above 1 and have gaps are more simply any numbers from 1. */
    const bool has_gaps = clues.largest_number - clues.first.number >= read_board_area(read) / 3;
    if (clues.first.number > LARGEST_FIRST || (clues.first.number > 1 && has_gaps))
        clues.first.number = 1;
    return clues;
}

/* ---- Checking the case again ---- */

/* Most trials fail within a few bytes. This keeps the others to about a second in all. */
enum { MOST_BYTES_READ = 1 << 27 };

static bool inspection_passes(const Inspection *inspection, const TfBoard *board)
{
    const TfBoard *found = &inspection->read.board;
    return is_tiling(inspection) && found->width == board->width &&
           found->height == board->height &&
           (!board->has_hole || is_hole(found, board->hole_x, board->hole_y));
}

static bool would_pass(Trial *trial, const Idea *call)
{
    Error refusal;
    Progress silence = {0};
    Checker checker = {.dialect = &call->dialect,
                       .rules = &call->rules,
                       .answer = trial->wrong->start.answer,
                       .progress = &silence,
                       .error = trial->error,
                       .indent = trial->wrong->start.indent};
    Answer *answer = checker.answer;
    trial->fault.kind = WANTS_END;
    if (trial->has_trouble || !validate_for_check(&checker.problem, &call->dialect, &call->rules,
                                                  &call->statement, &refusal))
        return false;
    if (call->rules.read == READ_LOOSE)
        return inspection_passes(&trial->wrong->inspection, &checker.problem.board);
    if (trial->bytes_read > MOST_BYTES_READ || !answer_rewind(answer))
        return false;

    answer->read = call->rules.read;
    Result outcome = check_case(&checker);
    if (outcome == RESULT_YES && trial->wrong->is_last)
        outcome = check_end(&checker);
    forget_expected(&checker);
    trial->bytes_read += answer_place(answer).offset - answer->mark.offset;
    trial->has_trouble = outcome == RESULT_ERROR;
    if (outcome == RESULT_NO)
        trial->fault = checker.fault;
    return outcome == RESULT_YES && !answer->is_cut_short && !answer->is_overlong;
}

/* ---- Other ways to print the answer ---- */

/* ---- Codes ---- */

static bool has_code(const Codes *codes, const char *word)
{
    for (size_t shape = 0; shape < SHAPES; shape++)
        if (strcmp(codes->words[shape], word) == 0)
            return true;
    return false;
}

/* Gives each shape that has no code one of the old codes, its own if possible. */
static void complete_codes(Codes *codes, const Codes *old)
{
    for (size_t shape = 0; shape < SHAPES; shape++)
        for (size_t step = 0; step < SHAPES && codes->words[shape][0] == '\0'; step++) {
            const char *word = old->words[(shape + step) % SHAPES];
            if (!has_code(codes, word))
                memcpy(codes->words[shape], word, sizeof codes->words[shape]);
        }
}

/* The word at which the last trial wanted a code, or an empty string. */
static Text word_in_place_of_code(const Trial *trial, const Idea *call)
{
    Answer *answer = trial->wrong->start.answer;
    if (trial->fault.kind != WANTS_CODE && trial->fault.kind != WANTS_LABEL &&
        trial->fault.kind != WANTS_EXACT)
        return text_from("", 0);
    answer_go_to(answer, trial->fault.place);
    answer_peek(answer, LONGEST_CODE);
    const char *word = answer->bytes + answer->at;
    const bool has_words = is_spelled_in_words(&call->dialect);
    size_t length = 0;
    while (length < (has_words ? LONGEST_CODE : 1) && is_graphic(word[length]) &&
           word[length] != ',')
        length++;
    return text_from(word, length);
}

/* Wherever the answer stumbles on a new word, tries it as the code of each shape that has none.
 * That takes at most 65 trials. */
static bool guess_codes(Trial *trial, Idea *call, const Codes *known)
{
    static const Codes unseen = {{"\1", "\2", "\3", "\4"}};
    Codes *codes = &call->dialect.output.codes;
    *codes = *known;
    complete_codes(codes, &unseen);
    if (would_pass(trial, call)) {
        *codes = *known;
        complete_codes(codes, &trial->wrong->start.dialect->output.codes);
        return would_pass(trial, call);
    }
    const Text word = word_in_place_of_code(trial, call);
    for (size_t shape = 0; shape < SHAPES && word.length > 0 && !has_code(known, word.bytes);
         shape++) {
        Codes guess = *known;
        memcpy(guess.words[shape], word.bytes, sizeof guess.words[shape]);
        if (known->words[shape][0] == '\0' && guess_codes(trial, call, &guess))
            return true;
    }
    return false;
}

/* ---- The search, from the smallest changes to the largest ---- */

/* Tries the call, and then the more forgiving ways to read and accept. */
static bool try_rules(Trial *trial, Idea *call, bool guesses_codes)
{
    const bool is_fixed = is_drawn(&call->dialect);
    for (int accept = (int)call->rules.accept; accept >= (is_fixed ? ACCEPT_EXACT : ACCEPT_ANY);
         accept--)
        for (int read = (int)call->rules.read; read <= (is_fixed ? READ_LINES : READ_TOKENS);
             read++) {
            Idea tried = *call;
            tried.rules.accept = (Accept)accept;
            tried.rules.read = (ReadMode)read;
            if (guesses_codes ? guess_codes(trial, &tried, &(Codes){{""}})
                              : would_pass(trial, &tried)) {
                *call = tried;
                return true;
            }
        }
    return false;
}

/* Tries the call's own --sep and --eol, and then the usual pairs. */
static bool try_separators(Trial *trial, Idea *call)
{
    static const char *const usual[][2] = {{" ", "\n"},  {"", "\n"},  {",", "\n"},
                                           {",", ",\n"}, {";", "\n"}, {"|", "\n"}};
    const bool guesses_codes = format_has(call->dialect.output.format, FORMAT_CODES);
    for (size_t index = 0; index <= COUNT_OF(usual); index++) {
        Idea tried = *call;
        if (index > 0) {
            tried.dialect.output.sep = text_default(usual[index - 1][0]);
            tried.dialect.output.eol = text_default(usual[index - 1][1]);
        }
        if (try_rules(trial, &tried, false) || (guesses_codes && try_rules(trial, &tried, true))) {
            *call = tried;
            return true;
        }
    }
    return false;
}

/* Tries a format and a label, with whatever the clues tell. */
static bool try_style(Trial *trial, const Clues *clues, Idea *call, const Format *format,
                      const Label *label)
{
    Idea tried = *call;
    OutputStyle *style = &tried.dialect.output;
    if (format != style->format || label != style->label)
        tried.rules.accept = format == &outline_format ? ACCEPT_EXACT : ACCEPT_ANY;
    style->format = format;
    style->label = label;
    if (label_is(label, LABEL_CODES)) {
        style->codes = clues->codes;
        complete_codes(&style->codes, &call->dialect.output.codes);
    }
    if (label_is(label, LABEL_NUMBERS))
        style->first = clues->first;
    if (label_needs_recursion(label) &&
        clues->largest_number >
            label_range(style, &tried.rules, &trial->wrong->start.problem.board).most)
        tried.rules.max_number = clues->largest_number;
    take_default_texts(style);
    if (label && clues->hole_mark.is_given)
        style->hole_mark = clues->hole_mark;
    if (!try_separators(trial, &tried))
        return false;
    *call = tried;
    return true;
}

static bool try_label(Trial *trial, const Clues *clues, Idea *call, const Label *label)
{
    const bool suits = label_is(label, LABEL_NUMBERS) ? clues->has_numbers
                       : label_is(label, LABEL_CODES) ? clues->has_codes
                                                      : label && label == clues->letters;
    return suits && try_style(trial, clues, call, &grid_format, label);
}

bool respell(Trial *trial, const Clues *clues, Idea *call)
{
    const OutputStyle *style = &call->dialect.output;
    if (call->rules.read == READ_LOOSE)
        return false;
    if (try_rules(trial, call, false))
        return true;
    if (!call->dialect.subject->is_board)
        return false;
    Idea guessed = *call;
    if (uses_codes(style) && try_rules(trial, &guessed, true)) {
        *call = guessed;
        return true;
    }
    if (try_label(trial, clues, call, style->label) ||
        try_label(trial, clues, call, clues->letters))
        return true;
    for (const Label *const *label = label_table; *label; label++)
        if (*label != style->label && *label != clues->letters &&
            try_label(trial, clues, call, *label))
            return true;
    for (const Format *const *format = board_formats; *format; format++)
        if (format_has(*format, FORMAT_CHECKED) && *format != &grid_format &&
            try_style(trial, clues, call, *format, NULL))
            return true;
    guessed.rules.read = READ_LOOSE;
    if (!would_pass(trial, &guessed))
        return false;
    *call = guessed;
    return true;
}

/* ---- The options that make the change ---- */

static void say_text_option(Message *words, const char *name, const Text *from, const Text *to)
{
    if (text_equals(from, to))
        return;
    char source[TEXT_SOURCE_SIZE];
    SAY(words, " %s ", name);
    say_shell_word(words, text_source(to, source));
}

/* Adds the options that turn the spelling of one call into that of another. */
static void say_respelling(Message *words, const Idea *from, const Idea *to)
{
    const OutputStyle *style = &to->dialect.output;
    OutputStyle old = from->dialect.output;
    if (style->format != old.format)
        SAY(words, " --format %s", style->format->name);
    if (style->label && style->label != (old.label ? old.label : label_table[0]))
        SAY(words, " --label %s", style->label->name);
    if (memcmp(&style->codes, &old.codes, sizeof old.codes) != 0) {
        char source[CODES_SOURCE_SIZE];
        SAY(words, " --codes ");
        say_shell_word(words, codes_source(&style->codes, source));
    }
    if (style->first.number != old.first.number || style->first.digits != old.first.digits)
        SAY(words, " --first %0*" PRIu64, (int)style->first.digits, style->first.number);

    old.label = style->label;
    old.first = style->first;
    take_default_texts(&old);
    if (style->label)
        say_text_option(words, "--hole-mark", &old.hole_mark, &style->hole_mark);
    say_text_option(words, "--sep", &old.sep, &style->sep);
    say_text_option(words, "--eol", &old.eol, &style->eol);
    if (to->rules.accept != from->rules.accept && !is_drawn(&to->dialect) &&
        !is_drawn(&from->dialect))
        SAY(words, " --accept any");
    if (to->rules.max_number != from->rules.max_number)
        SAY(words, " --max-number %" PRIu64, to->rules.max_number);
    if (to->rules.read != from->rules.read)
        SAY(words, " --read %s", read_mode_names[to->rules.read]);
}

/* ---- Mix-ups ---- */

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
