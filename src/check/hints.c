/* Hints. A wrong case is checked again and again, each time with some options changed. If it
 * passes, the hint names those options. */
#include "check/checker.h"

#include "format/format.h"

/* ---- What the labels tell ---- */

/* What the labels of a right tiling tell about the options that would print it. */
typedef struct {
    bool has_numbers, has_codes;
    const Label *letters; /* or NULL */
    Codes codes;
    FirstNumber first;
    uint64_t largest_number;
    Text hole_mark;
} LabelFacts;

/* The labels are codes only if all the pieces of one shape have the same short label. */
static void note_code(LabelFacts *facts, TfCorner shape, const char *label, size_t length)
{
    char *code = facts->codes.words[shape];
    const bool is_first_of_shape = code[0] == '\0';
    const bool is_same = strlen(code) == length && memcmp(code, label, length) == 0;
    if (length <= LONGEST_CODE && (is_first_of_shape || is_same))
        memcpy(code, label, length);
    else
        facts->has_codes = false;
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

static void note_cell(LabelFacts *facts, const ReadBoard *read, size_t cell)
{
    const char *label = read->text + read->starts[cell];
    const size_t length = read->lengths[cell];
    if (read->cells[cell] == TF_HOLE) {
        facts->hole_mark = text_from(label, length);
        return;
    }
    note_code(facts, tf_cell_shape(read->cells[cell]), label, length);
    note_number(facts, label, length);
    if (length == 1 && label[0] >= 'A')
        facts->letters = label[0] >= 'a' ? &letter_label : &capital_label;
}

static LabelFacts find_label_facts(const Inspection *inspection)
{
    const ReadBoard *read = &inspection->reading.read;
    const bool is_right_grid = inspection->reading.finding == FOUND_RIGHT && read->text;
    if (!is_right_grid)
        return (LabelFacts){.first.number = 1};

    LabelFacts facts = {.has_numbers = true, .has_codes = true, .first.number = UINT64_MAX};
    for (size_t cell = 0; cell < read_board_area(read); cell++)
        note_cell(&facts, read, cell);
    /* For numbers such as 4, 9, 17, suggest a higher --max-number, and not --first 4. */
    const uint64_t pieces = pieces_needed(read);
    const bool has_gaps = facts.largest_number >= facts.first.number + pieces;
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
    bool has_fault;      /* the last guess was checked, and failed at `fault` */
    Fault fault;
    size_t hints_written;
} HintSearch;

static bool holds_tiling_of(const Inspection *inspection, const TfBoard *board)
{
    const TfBoard *found = &inspection->reading.read.board;
    return inspection->reading.finding == FOUND_RIGHT && found->width == board->width &&
           found->height == board->height &&
           (!board->has_hole || is_hole(found, board->hole_x, board->hole_y));
}

/* Goes back to the start of the case, and checks it by this judge. */
static bool check_again(HintSearch *search, const Judge *judge, const Problem *problem)
{
    Answer *answer = search->start->answer;
    if (search->bytes_read > MOST_BYTES_READ || !answer_rewind(answer))
        return false;

    Progress silence = {0};
    Checker checker = {.judge = judge,
                       .problem = *problem,
                       .answer = answer,
                       .progress = &silence,
                       .error = search->check->error,
                       .indent = search->start->indent};
    answer->read = judge->rules.read;
    Result verdict = check_case(&checker);
    if (verdict == RESULT_YES && search->start->is_last)
        verdict = check_end(&checker);
    forget_expected(&checker);

    search->bytes_read += answer_place(answer).offset - answer->mark.offset;
    search->has_error = verdict == RESULT_ERROR;
    search->has_fault = verdict == RESULT_NO;
    if (search->has_fault)
        search->fault = checker.fault;
    return verdict == RESULT_YES && !answer->is_cut_short && !answer->is_overlong;
}

static bool would_pass(HintSearch *search, const Guess *guess)
{
    const Judge *judge = &guess->judge;
    Error refusal;
    Problem problem;
    search->has_fault = false;
    if (search->has_error || !validate_for_check(&problem, judge, &guess->statement, &refusal))
        return false;
    if (judge->rules.read == READ_LOOSE)
        return holds_tiling_of(&search->check->inspection, &problem.board);
    /* An exact comparison needs a whole printer. So it is made only for an answer that is right by
     * the rules, where those can tell. */
    if (judge->rules.accept == ACCEPT_EXACT && !is_compared_exactly(judge)) {
        Guess any = *guess;
        any.judge.rules.accept = ACCEPT_ANY;
        const bool rules_can_tell = cells_are_distinct(&any.judge, &problem.board, &refusal);
        if (rules_can_tell && !would_pass(search, &any))
            return false;
    }
    return check_again(search, judge, &problem);
}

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
    const FaultKind kind = search->fault.kind;
    const bool may_want_code = kind == WANTS_CODE || kind == WANTS_LABEL || kind == WANTS_EXACT;
    if (!search->has_fault || !may_want_code)
        return text_from("", 0);
    answer_go_to(answer, search->fault.place);
    answer_peek(answer, LONGEST_CODE);
    const char *word = answer->bytes + answer->at;
    const size_t longest = has_words_as_cells(&guess->judge) ? LONGEST_CODE : 1;
    size_t length = 0;
    while (length < longest && is_graphic(word[length]) && word[length] != ',')
        length++;
    return text_from(word, length);
}

/* When the check stops at a new word, this tries that word as the code of each shape that has none.
 * That takes at most 65 guesses. */
static bool guess_codes(HintSearch *search, Guess *guess, const Codes *known)
{
    /* A shape with no code yet gets a control character, which no usual answer holds. */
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
    if (word.length == 0 || has_code(known, word.bytes))
        return false;
    for (size_t shape = 0; shape < SHAPES; shape++) {
        if (known->words[shape][0] != '\0')
            continue;
        Codes more = *known;
        memcpy(more.words[shape], word.bytes, sizeof more.words[shape]);
        if (guess_codes(search, guess, &more))
            return true;
    }
    return false;
}

/* ---- The search, from the smallest changes to the largest ---- */

/* Each function here looks for a guess that passes, starting from *guess. If it finds one, it puts
 * that in *guess and returns true. If not, *guess stays as it was. */

typedef enum { KEEP_CODES, GUESS_CODES } CodeChoice;

static bool adopt_if_passes(HintSearch *search, Guess *guess, Guess tried, CodeChoice choice)
{
    static const Codes no_codes;
    const bool passes =
        choice == GUESS_CODES ? guess_codes(search, &tried, &no_codes) : would_pass(search, &tried);
    if (passes)
        *guess = tried;
    return passes;
}

/* An outline or a figure can only be compared exactly, and line by line. */
static bool rules_suit_format(const Judge *judge)
{
    if (!is_compared_exactly(judge))
        return true;
    return judge->rules.accept == ACCEPT_EXACT && judge->rules.read != READ_TOKENS;
}

/* Goes from strict to lines, or from lines to tokens. False if there is no such step. */
static bool relax_reading(CheckRules *rules)
{
    if (rules->read == READ_STRICT)
        rules->read = READ_LINES;
    else if (rules->read == READ_LINES)
        rules->read = READ_TOKENS;
    else
        return false;
    return true;
}

/* With this --accept, tries the guess's own --read and then the more forgiving ones. */
static bool try_readings(HintSearch *search, Guess *guess, Accept accept, CodeChoice choice)
{
    Guess tried = *guess;
    tried.judge.rules.accept = accept;
    do {
        if (rules_suit_format(&tried.judge) && adopt_if_passes(search, guess, tried, choice))
            return true;
    } while (relax_reading(&tried.judge.rules));
    return false;
}

/* Tries the guess, and then the more forgiving ways to read and accept. */
static bool try_rules(HintSearch *search, Guess *guess, CodeChoice choice)
{
    const bool is_exact = guess->judge.rules.accept == ACCEPT_EXACT;
    if (is_exact && try_readings(search, guess, ACCEPT_EXACT, choice))
        return true;
    return try_readings(search, guess, ACCEPT_ANY, choice);
}

/* Tries the guess's own codes, and then, in a list that has codes, any others. */
static bool try_codes(HintSearch *search, Guess *guess)
{
    if (try_rules(search, guess, KEEP_CODES))
        return true;
    const bool lists_codes = format_has(guess->judge.output.format, FORMAT_CODES);
    return lists_codes && try_rules(search, guess, GUESS_CODES);
}

/* Tries the guess's own --sep and --eol, and then the usual pairs. */
static bool try_separators(HintSearch *search, Guess *guess)
{
    static const struct {
        const char *sep, *eol;
    } usual[] = {{" ", "\n"}, {"", "\n"}, {",", "\n"}, {",", ",\n"}, {";", "\n"}, {"|", "\n"}};
    if (try_codes(search, guess))
        return true;
    if (is_compared_exactly(&guess->judge))
        return false;
    for (size_t index = 0; index < COUNT_OF(usual); index++) {
        Guess tried = *guess;
        tried.judge.output.sep = text_default(usual[index].sep);
        tried.judge.output.eol = text_default(usual[index].eol);
        if (try_codes(search, &tried)) {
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

static bool label_fits_facts(const Label *label, const LabelFacts *facts)
{
    if (label_is(label, LABEL_NUMBERS))
        return facts->has_numbers;
    if (label_is(label, LABEL_CODES))
        return facts->has_codes;
    return label && label == facts->letters;
}

static bool try_grid(HintSearch *search, Guess *guess, const Label *label)
{
    /* Where letters are wanted, equal ones that touch are a fault, even if they could name shapes.
     */
    const bool wants_letters = label_is(search->start->judge->output.label, LABEL_LETTERS);
    if (wants_letters && search->facts.letters && label_is(label, LABEL_CODES))
        return false;
    return label_fits_facts(label, &search->facts) && try_style(search, guess, &grid_format, label);
}

/* Tries a grid with the guess's own label, then with the letters that it holds, then the rest. */
static bool try_grids(HintSearch *search, Guess *guess)
{
    const Label *own = guess->judge.output.label;
    const Label *letters = search->facts.letters;
    if (try_grid(search, guess, own) || try_grid(search, guess, letters))
        return true;
    for (const Label *const *label = label_table; *label; label++)
        if (*label != own && *label != letters && try_grid(search, guess, *label))
            return true;
    return false;
}

static bool try_lists_and_outline(HintSearch *search, Guess *guess)
{
    const Answer *answer = search->start->answer;
    const bool has_walls = memchr(answer->bytes, '+', answer->end) != NULL;
    for (const Format *const *format = board_formats; *format; format++) {
        const bool may_fit =
            format_has(*format, FORMAT_LIST) || (*format == &outline_format && has_walls);
        if (may_fit && try_style(search, guess, *format, NULL))
            return true;
    }
    return false;
}

static bool try_loose_reading(HintSearch *search, Guess *guess)
{
    Guess loose = *guess;
    loose.judge.rules.read = READ_LOOSE;
    return adopt_if_passes(search, guess, loose, KEEP_CODES);
}

/* Changes the guess to a style in which the case passes, if there is one. */
static bool find_other_style(HintSearch *search, Guess *guess)
{
    if (guess->judge.rules.read == READ_LOOSE)
        return false;
    if (try_rules(search, guess, KEEP_CODES))
        return true;
    if (has_figures(&guess->judge))
        return false;
    if (uses_codes(&guess->judge.output) && try_rules(search, guess, GUESS_CODES))
        return true;
    return try_grids(search, guess) || try_lists_and_outline(search, guess) ||
           try_loose_reading(search, guess);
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
    if (*axes == AXES_YX)
        SAY(words, " --axes yx (it puts the row first)");
    else
        SAY(words, " --axes xy (it puts the column first)");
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

/* ---- The hints ---- */

/* `words` names the guess's mix-ups, and may be empty. `other_style` is the judge by which the case
 * passes, or NULL if that is the guess's own. */
static void write_hint(HintSearch *search, const Guess *guess, Message words,
                       const Judge *other_style)
{
    Writer *writer = search->check->writer;
    const bool has_mix_up = words.length > 0;
    if (other_style) {
        if (has_mix_up)
            SAY(&words, " and");
        search->check->say_changes(&words, &guess->judge, other_style);
    }
    WRITE(writer, "hint: this case would pass with%s", words.text);
    if (!has_mix_up)
        WRITE(writer, ": the %s is right, but it is not printed as expected",
              guess->judge.subject->answer_name);
    if (other_style && other_style->rules.read == READ_LOOSE)
        writer_string(writer, "; that reading takes one case, and no options for its layout");
    writer_string(writer, "\n");
    search->hints_written++;
}

typedef enum { SAME_STYLE, OTHER_STYLES } StyleChoice;

static void hint_if_passes(HintSearch *search, const Guess *guess, const Message *words,
                           StyleChoice styles)
{
    Guess passing = *guess;
    if (styles == SAME_STYLE && would_pass(search, guess))
        write_hint(search, guess, *words, NULL);
    /* A tiling for another missing cell may pass in some odd style, but it is not right. */
    const Inspection *inspection = &search->check->inspection;
    const bool is_for_other_cell = inspection->reading.finding == FOUND_RIGHT &&
                                   !inspection->reading.is_figure && !inspection_passes(inspection);
    if (words->length == 0 && is_for_other_cell)
        return;
    if (styles == OTHER_STYLES && find_other_style(search, &passing))
        write_hint(search, guess, *words, &passing.judge);
}

/* Adds `count` more mix-ups to the guess in every way, from those at `first` and after. */
static void try_mix_ups(HintSearch *search, const Guess *guess, const Message *words, size_t first,
                        size_t count, StyleChoice styles)
{
    if (count == 0) {
        hint_if_passes(search, guess, words, styles);
        return;
    }
    for (size_t index = first; index < COUNT_OF(mix_ups); index++) {
        /* One guess that needs another style too is enough to show. */
        if (styles == OTHER_STYLES && search->hints_written > 0)
            return;
        Guess mixed = *guess;
        Message more = *words;
        if (more.length > 0)
            SAY(&more, " and");
        if (mix_ups[index](&mixed, &more))
            try_mix_ups(search, &mixed, &more, index + 1, count - 1, styles);
    }
}

/* Tries every guess that has this many mix-ups. */
static void run_round(HintSearch *search, size_t mix_up_count, StyleChoice styles)
{
    /* On a board of up to 2 by 2 cells, some mix-up fits almost any answer by chance. */
    const TfBoard *board = &search->start->problem.board;
    const bool is_tiny = board->width * board->height <= 4;
    if (is_tiny && mix_up_count > 0)
        return;
    const Guess typed = {*search->start->judge, search->start->statement};
    try_mix_ups(search, &typed, &(Message){0}, 0, mix_up_count, styles);
}

bool write_hints(const Check *check, const Checker *start, size_t *count)
{
    HintSearch search = {
        .check = check, .start = start, .facts = find_label_facts(&check->inspection)};
    /* The two simplest kinds of explanation are always tried, and the others until one fits. */
    run_round(&search, 1, SAME_STYLE);
    run_round(&search, 0, OTHER_STYLES);
    if (search.hints_written == 0)
        run_round(&search, 2, SAME_STYLE);
    if (search.hints_written == 0)
        run_round(&search, 1, OTHER_STYLES);
    if (search.hints_written == 0)
        run_round(&search, 2, OTHER_STYLES);
    *count = search.hints_written;
    return !search.has_error;
}

/* Whether the first CR is no part of a line end in LF. CR CR LF still counts as one. */
static bool has_lone_cr(const Answer *answer)
{
    const char *first_cr = memchr(answer->bytes, '\r', answer->end);
    const char *first_newline = memchr(answer->bytes, '\n', answer->end);
    if (!first_cr)
        return false;
    return !first_newline || first_newline > first_cr + strlen("\r\r");
}

void write_encoding_hint(Answer *answer, Writer *writer)
{
    if (guess_encoding(answer->bytes, answer->end) != PLAIN_BYTES)
        writer_string(
            writer,
            "hint: the answer seems to be UTF-16 with no byte-order mark: save it as UTF-8\n");
    else if (answer->read != READ_TOKENS && has_lone_cr(answer))
        writer_string(
            writer,
            "hint: a line of the answer ends in CR (\\r) alone: end it in LF (\\n) or CRLF\n");
}
