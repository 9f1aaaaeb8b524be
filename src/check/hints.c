/* Hints. A wrong case is checked again and again, each time with some options changed. If it
 * passes, the hint names those options. */
#include "check/checker.h"

#include "format/format.h"

/* ---- What the labels tell ---- */

/* What the labels of a right tiling tell about the options that would print it. */
typedef struct {
    bool has_tiling, has_numbers, has_codes;
    const Label *letters; /* or NULL */
    Codes codes;
    FirstNumber first;
    uint64_t largest_number;
    Text hole_mark;
} LabelFacts;

static void note_code(LabelFacts *facts, TfCorner shape, const char *label, size_t length)
{
    char *code = facts->codes.words[shape];
    if (length > LONGEST_CODE ||
        (code[0] && (strlen(code) != length || memcmp(code, label, length) != 0)))
        facts->has_codes = false;
    else
        memcpy(code, label, length);
}

static void note_number(LabelFacts *facts, const char *label, size_t length)
{
    uint64_t number = 0;
    if (!parse_decimal(label, length, &number) || length > MOST_FIRST_DIGITS ||
        number > 1U << MAX_NUMBER_BITS) {
        facts->has_numbers = false;
        return;
    }
    facts->first.number = smaller(facts->first.number, number);
    facts->largest_number = larger(facts->largest_number, number);
    if (label[0] == '0' && length > 1)
        facts->first.digits = length;
}

static LabelFacts find_label_facts(const Inspection *inspection)
{
    const ReadBoard *read = &inspection->reading.read;
    LabelFacts facts = {.has_tiling = inspection->reading.finding == FOUND_RIGHT && read->text,
                        .first = {UINT64_MAX, 0}};
    facts.has_numbers = facts.has_codes = facts.has_tiling;
    for (size_t cell = 0; facts.has_tiling && cell < read_board_area(read); cell++) {
        const char *label = read->text + read->starts[cell];
        const size_t length = read->lengths[cell];
        if (read->cells[cell] == TF_HOLE) {
            facts.hole_mark = text_from(label, length);
            continue;
        }
        note_code(&facts, tf_cell_shape(read->cells[cell]), label, length);
        note_number(&facts, label, length);
        if (length == 1 && label[0] >= 'A')
            facts.letters = label[0] >= 'a' ? &letter_label : &capital_label;
    }
    /* For numbers such as 4, 9, 17, suggest a higher --max-number, and not --first 4. */
    const bool has_gaps = facts.largest_number - facts.first.number >= read_board_area(read) / 3;
    if (facts.first.number > LARGEST_FIRST || (facts.first.number > 1 && has_gaps))
        facts.first.number = 1;
    return facts;
}

/* ---- Checking the case again ---- */

/* Most guesses fail within a few bytes. This keeps the others to about a second in all. */
enum { MOST_BYTES_READ = 1 << 27 };

/* A guess at what the writer of the answer had in mind. */
typedef struct {
    Judge judge;
    Statement statement;
} Guess;

typedef struct {
    const Check *check;
    const Checker *start;
    LabelFacts facts;
    bool has_error;      /* then no later guess passes */
    uint64_t bytes_read; /* for all guesses so far */
    Fault fault;         /* of the last guess */
    size_t hints_written;
} HintSearch;

static bool holds_tiling_of(const Inspection *inspection, const TfBoard *board)
{
    const TfBoard *found = &inspection->reading.read.board;
    return inspection->reading.finding == FOUND_RIGHT && found->width == board->width &&
           found->height == board->height &&
           (!board->has_hole || is_hole(found, board->hole_x, board->hole_y));
}

static bool would_pass(HintSearch *search, const Guess *guess)
{
    Error refusal;
    Progress silence = {0};
    Checker checker = {.judge = &guess->judge,

                       .answer = search->start->answer,
                       .progress = &silence,
                       .error = search->check->error,
                       .indent = search->start->indent};
    Answer *answer = checker.answer;
    search->fault.kind = WANTS_END;
    if (search->has_error ||
        !validate_for_check(&checker.problem, &guess->judge, &guess->statement, &refusal))
        return false;
    if (guess->judge.rules.read == READ_LOOSE)
        return holds_tiling_of(&search->check->inspection, &checker.problem.board);
    /* An exact comparison needs a whole printer. So it is made only for an answer that is right by
     * the rules, where those can tell. */
    if (guess->judge.rules.accept == ACCEPT_EXACT && !is_compared_exactly(&guess->judge)) {
        Guess any = *guess;
        any.judge.rules.accept = ACCEPT_ANY;
        if (cells_are_distinct(&any.judge, &checker.problem.board, &refusal) &&
            !would_pass(search, &any))
            return false;
    }
    if (search->bytes_read > MOST_BYTES_READ || !answer_rewind(answer))
        return false;

    answer->read = guess->judge.rules.read;
    Result verdict = check_case(&checker);
    if (verdict == RESULT_YES && search->start->is_last)
        verdict = check_end(&checker);
    forget_expected(&checker);
    search->bytes_read += answer_place(answer).offset - answer->mark.offset;
    search->has_error = verdict == RESULT_ERROR;
    if (verdict == RESULT_NO)
        search->fault = checker.fault;
    return verdict == RESULT_YES && !answer->is_cut_short && !answer->is_overlong;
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

/* The word at which the last guess wanted a code, or an empty string. */
static Text word_in_place_of_code(const HintSearch *search, const Guess *guess)
{
    Answer *answer = search->start->answer;
    if (search->fault.kind != WANTS_CODE && search->fault.kind != WANTS_LABEL &&
        search->fault.kind != WANTS_EXACT)
        return text_from("", 0);
    answer_go_to(answer, search->fault.place);
    answer_peek(answer, LONGEST_CODE);
    const char *word = answer->bytes + answer->at;
    const bool has_words = has_words_as_cells(&guess->judge);
    size_t length = 0;
    while (length < (has_words ? LONGEST_CODE : 1) && is_graphic(word[length]) &&
           word[length] != ',')
        length++;
    return text_from(word, length);
}

/* When the check stops at a new word, this tries that word as the code of each shape that has none.
 * That takes at most 65 guesses. */
static bool guess_codes(HintSearch *search, Guess *guess, const Codes *known)
{
    static const Codes unseen = {{"\1", "\2", "\3", "\4"}};
    Codes *codes = &guess->judge.output.codes;
    *codes = *known;
    complete_codes(codes, &unseen);
    if (would_pass(search, guess)) {
        *codes = *known;
        complete_codes(codes, &search->start->judge->output.codes);
        return would_pass(search, guess);
    }
    const Text word = word_in_place_of_code(search, guess);
    for (size_t shape = 0; shape < SHAPES && word.length > 0 && !has_code(known, word.bytes);
         shape++) {
        Codes more = *known;
        memcpy(more.words[shape], word.bytes, sizeof more.words[shape]);
        if (known->words[shape][0] == '\0' && guess_codes(search, guess, &more))
            return true;
    }
    return false;
}

/* ---- The search, from the smallest changes to the largest ---- */

/* Tries the guess, and then the more forgiving ways to read and accept. */
static bool try_rules(HintSearch *search, Guess *guess, bool guesses_codes)
{
    const bool is_fixed = is_compared_exactly(&guess->judge);
    for (int accept = (int)guess->judge.rules.accept;
         accept >= (is_fixed ? ACCEPT_EXACT : ACCEPT_ANY); accept--)
        for (int read = (int)guess->judge.rules.read; read <= (is_fixed ? READ_LINES : READ_TOKENS);
             read++) {
            Guess tried = *guess;
            tried.judge.rules.accept = (Accept)accept;
            tried.judge.rules.read = (ReadMode)read;
            if (guesses_codes ? guess_codes(search, &tried, &(Codes){{""}})
                              : would_pass(search, &tried)) {
                *guess = tried;
                return true;
            }
        }
    return false;
}

/* Tries the guess's own --sep and --eol, and then the usual pairs. */
static bool try_separators(HintSearch *search, Guess *guess)
{
    static const char *const usual[][2] = {{" ", "\n"},  {"", "\n"},  {",", "\n"},
                                           {",", ",\n"}, {";", "\n"}, {"|", "\n"}};
    const bool guesses_codes = format_has(guess->judge.output.format, FORMAT_CODES);
    for (size_t index = 0; index <= (is_compared_exactly(&guess->judge) ? 0 : COUNT_OF(usual));
         index++) {
        Guess tried = *guess;
        if (index > 0) {
            tried.judge.output.sep = text_default(usual[index - 1][0]);
            tried.judge.output.eol = text_default(usual[index - 1][1]);
        }
        if (try_rules(search, &tried, false) ||
            (guesses_codes && try_rules(search, &tried, true))) {
            *guess = tried;
            return true;
        }
    }
    return false;
}

/* Tries a format and a label, with whatever the labels tell. */
static bool try_style(HintSearch *search, Guess *guess, const Format *format, const Label *label)
{
    Guess tried = *guess;
    OutputStyle *style = &tried.judge.output;
    if (format != style->format || label != style->label)
        tried.judge.rules.accept = format == &outline_format ? ACCEPT_EXACT : ACCEPT_ANY;
    style->format = format;
    style->label = label;
    if (label_is(label, LABEL_CODES)) {
        style->codes = search->facts.codes;
        complete_codes(&style->codes, &guess->judge.output.codes);
    }
    if (label_is(label, LABEL_NUMBERS))
        style->first = search->facts.first;
    if (label_needs_recursion(label) &&
        search->facts.largest_number >
            label_range(&tried.judge, &search->start->problem.board).most)
        tried.judge.rules.max_number = search->facts.largest_number;
    take_default_texts(style);
    if (label && search->facts.hole_mark.is_given)
        style->hole_mark = search->facts.hole_mark;
    if (!try_separators(search, &tried))
        return false;
    *guess = tried;
    return true;
}

static bool try_label(HintSearch *search, Guess *guess, const Label *label)
{
    const bool suits = label_is(label, LABEL_NUMBERS) ? search->facts.has_numbers
                       : label_is(label, LABEL_CODES) ? search->facts.has_codes
                                                      : label && label == search->facts.letters;
    return suits && try_style(search, guess, &grid_format, label);
}

/* Changes the guess to a style in which the case passes, if there is one. */
static bool find_other_style(HintSearch *search, Guess *guess)
{
    const OutputStyle *style = &guess->judge.output;
    if (guess->judge.rules.read == READ_LOOSE)
        return false;
    if (try_rules(search, guess, false))
        return true;
    if (has_figures(&guess->judge))
        return false;
    Guess changed = *guess;
    if (uses_codes(style) && try_rules(search, &changed, true)) {
        *guess = changed;
        return true;
    }
    if (try_label(search, guess, style->label) || try_label(search, guess, search->facts.letters))
        return true;
    for (const Label *const *label = label_table; *label; label++)
        if (*label != style->label && *label != search->facts.letters &&
            try_label(search, guess, *label))
            return true;
    const Answer *answer = search->start->answer;
    const bool has_walls = memchr(answer->bytes, '+', answer->end) != NULL;
    for (const Format *const *format = board_formats; *format; format++)
        if ((format_has(*format, FORMAT_LIST) || (*format == &outline_format && has_walls)) &&
            try_style(search, guess, *format, NULL))
            return true;
    changed.judge.rules.read = READ_LOOSE;
    if (!would_pass(search, &changed))
        return false;
    *guess = changed;
    return true;
}

/* ---- Mix-ups ---- */

/* A mix-up changes the guess and adds its own words. It returns false if it cannot apply. */
typedef bool (*MixUp)(Guess *guess, Message *words);

static bool swap_fields(Statement *statement, Field one, Field other)
{
    const Value first = statement->values[one];
    if (!first.is_given || first.number == statement->values[other].number)
        return false;
    statement->values[one] = statement->values[other];
    statement->values[other] = first;
    return true;
}

static bool has_list(const Guess *guess)
{
    return format_has(guess->judge.output.format, FORMAT_LIST);
}

static bool swap_row_and_column(Guess *guess, Message *words)
{
    SAY(words, " the missing cell's row and column swapped");
    return swap_fields(&guess->statement, FIELD_X, FIELD_Y);
}

static bool swap_width_and_height(Guess *guess, Message *words)
{
    SAY(words, " width and height swapped");
    return swap_fields(&guess->statement, FIELD_W, FIELD_H);
}

static bool change_base(Guess *guess, Message *words)
{
    const unsigned base = 1 - guess->judge.input.coordinates.base;
    guess->judge.input.coordinates.base = guess->judge.output.coordinates.base = base;
    SAY(words, " --base %u (it counts rows and columns from %u)", base, base);
    return guess->statement.values[FIELD_X].is_given || has_list(guess);
}

static bool change_origin(Guess *guess, Message *words)
{
    const Origin origin =
        guess->judge.input.coordinates.origin == ORIGIN_TOP ? ORIGIN_BOTTOM : ORIGIN_TOP;
    const char *name = origin == ORIGIN_TOP ? "top" : "bottom";
    guess->judge.input.coordinates.origin = guess->judge.output.coordinates.origin = origin;
    SAY(words, " --origin %s (it counts rows from the %s)", name, name);
    return guess->statement.values[FIELD_X].is_given || has_list(guess);
}

static bool change_axes(Guess *guess, Message *words)
{
    Axes *axes = &guess->judge.output.axes;
    *axes = *axes == AXES_XY ? AXES_YX : AXES_XY;
    SAY(words, " --axes %s first)",
        *axes == AXES_YX ? "yx (it puts the row" : "xy (it puts the column");
    return has_list(guess);
}

/* The program reads the missing cell correctly, and prints from the other base. */
static bool shift_list(Guess *guess, Message *words)
{
    unsigned *base = &guess->judge.output.coordinates.base;
    *base = 1 - *base;
    SAY(words, " 1 %s each row and column in the list (it is off by one)",
        *base ? "taken from" : "added to");
    return has_list(guess) && guess->statement.values[FIELD_X].is_given;
}

static const MixUp mix_ups[] = {swap_row_and_column, swap_width_and_height, change_base,
                                change_origin,       change_axes,           shift_list};

/* Tries the guess as it is or, with `tries_styles`, in other styles. `words` tells its mix-ups. */
static void try_guess(HintSearch *search, const Guess *guess, Message words, bool tries_styles)
{
    const bool has_mix_up = words.length > 0;
    Guess passing = *guess;
    if (tries_styles ? !find_other_style(search, &passing) : !would_pass(search, guess))
        return;
    if (tries_styles && has_mix_up)
        SAY(&words, " and");
    if (tries_styles)
        search->check->say_changes(&words, &guess->judge, &passing.judge);
    WRITE(search->check->writer, "hint: this case would pass with%s", words.text);
    if (!has_mix_up)
        WRITE(search->check->writer, ": the %s is right, but it is not printed as expected",
              guess->judge.subject->answer_name);
    if (tries_styles && passing.judge.rules.read == READ_LOOSE)
        writer_string(search->check->writer,
                      "; that reading takes one case, and no options for its layout");
    writer_string(search->check->writer, "\n");
    search->hints_written++;
}

/* Adds `count` more mix-ups to the guess in every way, from those at `first` and after. */
static void try_mix_ups(HintSearch *search, const Guess *guess, const Message *words, size_t first,
                        size_t count, bool tries_styles)
{
    if (count == 0)
        try_guess(search, guess, *words, tries_styles);
    for (size_t index = first; count > 0 && index < COUNT_OF(mix_ups); index++) {
        Guess mixed = *guess;
        Message more = *words;
        if (more.length > 0)
            SAY(&more, " and");
        /* One guess that needs another style too is enough to show. */
        if (mix_ups[index](&mixed, &more) && !(tries_styles && search->hints_written > 0))
            try_mix_ups(search, &mixed, &more, index + 1, count - 1, tries_styles);
    }
}

bool write_hints(const Check *check, const Checker *start)
{
    /* The simplest explanations come first. The search ends after a round that finds one. */
    static const struct {
        size_t mix_ups;
        bool tries_styles;
    } rounds[] = {{1, false}, {0, true}, {2, false}, {1, true}, {2, true}};
    /* On a 2 by 2 board, some mix-up fits almost any answer by chance. */
    const size_t most_mix_ups =
        start->problem.board.width * start->problem.board.height > 4 ? 2 : 0;
    const Guess typed = {*start->judge, start->statement};
    HintSearch search = {
        .check = check, .start = start, .facts = find_label_facts(&check->inspection)};
    for (size_t round = 0; round < COUNT_OF(rounds) && (search.hints_written == 0 || round == 1);
         round++)
        if (rounds[round].mix_ups <= most_mix_ups)
            try_mix_ups(&search, &typed, &(Message){0}, 0, rounds[round].mix_ups,
                        rounds[round].tries_styles);
    return !search.has_error;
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
