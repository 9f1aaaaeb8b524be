/* Every option, in one table. A row says how the value is read, where it is stored, which
 * commands take it, and when it cannot apply. Help, completions and submissions all follow from
 * this table. */
#include "cli/cli.h"

#include <assert.h>

#include "format/format.h"

/* ---- Choices ---- */

static const char *const read_mode_names[] = {[READ_STRICT] = "strict",
                                              [READ_LINES] = "lines",
                                              [READ_TOKENS] = "tokens",
                                              [READ_LOOSE] = "loose",
                                              NULL};

static const char *const base_names[] = {"0", "1", NULL};
static const char *const origin_names[] = {[ORIGIN_TOP] = "top", [ORIGIN_BOTTOM] = "bottom", NULL};
static const char *const axes_names[] = {[AXES_XY] = "xy", [AXES_YX] = "yx", NULL};
static const char *const accept_names[] = {[ACCEPT_ANY] = "any", [ACCEPT_EXACT] = "exact", NULL};

static const char *const cases_names[] = {[CASES_EOF] = "eof",
                                          [CASES_COUNT] = "count",
                                          [CASES_ZERO] = "zero",
                                          [CASES_NEGATIVE] = "negative",
                                          NULL};

static const char *const steps_names[] = {[TF_STEPS_NONE] = "",
                                          [TF_STEPS_SPLIT] = "split",
                                          [TF_STEPS_PIECE] = "piece",
                                          [TF_STEPS_LEVEL] = "level",
                                          NULL};

static const char *const protocol_names[] = {[PROTOCOL_TESTLIB] = "testlib",
                                             [PROTOCOL_KATTIS] = "kattis",
                                             [PROTOCOL_HUSTOJ] = "hustoj",
                                             NULL};

/* ---- Values that depend on other options ---- */

static bool format_is(const Settings *settings, unsigned features)
{
    return format_has(settings->judge.output.format, features);
}

static const char *usual_motif(const Settings *settings)
{
    return rule_is_triangle(&settings->judge.input.rule) ? " /\\\\\n/__\\\\" : "#";
}

static const char *usual_fields(const Settings *settings)
{
    return settings->judge.subject->usual_fields;
}

static const char *usual_format(const Settings *settings)
{
    if (has_figures(&settings->judge))
        return grid_format.name;
    if (settings->look.plays)
        return "ansi";
    return settings->job == JOB_INSPECT ? outline_format.name : grid_format.name;
}

static const char *usual_label(const Settings *settings)
{
    if (settings->look.plays)
        return order_label.name;
    return format_is(settings, FORMAT_GRID) ? label_table[0]->name : NULL;
}

static const char *usual_colouring(const Settings *settings)
{
    return format_is(settings, FORMAT_COLOURS) ? colouring_table[0]->name : NULL;
}

static const char *usual_steps(const Settings *settings)
{
    return settings->look.frame.is_given || settings->look.plays
               ? settings->judge.subject->usual_steps
               : NULL;
}

static const char *usual_read(const Settings *settings)
{
    return settings->job == JOB_SOURCE_CHECK ? "tokens" : "lines";
}

static const char *usual_accept(const Settings *settings)
{
    return is_compared_exactly(&settings->judge) ? "exact" : "any";
}

/* ---- Conflicts ---- */

static const char *size_conflict(const Settings *settings)
{
    return settings->statement.values[FIELD_K].is_given ? "cannot go with -k" : NULL;
}

static const char *hole_conflict(const Settings *settings)
{
    return settings->has_size || settings->job == JOB_INSPECT ? NULL : "needs -k or --size";
}

static const char *fields_conflict(const Settings *settings)
{
    return settings->has_size ? "describes problems that are read, but the size is an option"
                              : NULL;
}

static const char *cases_conflict(const Settings *settings)
{
    if (settings->has_operands)
        return "describes problems that are read, but the operands are the problem";
    return fields_conflict(settings);
}

static const char *triangles_conflict(const Settings *settings)
{
    const TfFigure figure = input_figure(&settings->judge.input);
    return figure_is_totem(&figure)
               ? NULL
               : "counts only in the totem, and not under another --rule or --motif";
}

static const char *counting_conflict(const Settings *settings)
{
    return settings->counts_triangles ? "cannot go with --triangles" : NULL;
}

static const char *play_conflict(const Settings *settings)
{
    if (!given_case(settings))
        return "reads Enter from standard input, so the case must be on the command line";
    return settings->output ? "is for a terminal, so it cannot go with -o"
                            : counting_conflict(settings);
}

static const char *format_conflict(const Settings *settings)
{
    if (settings->look.plays &&
        (!format_is(settings, FORMAT_STEPS) || format_is(settings, FORMAT_IMAGE)))
        return "must be a grid or a drawing in text, to go with --play";
    return counting_conflict(settings);
}

static const char *label_conflict(const Settings *settings)
{
    if (settings->look.plays && settings->judge.output.label->in_reading_order)
        return "scan cannot go with --play: use --label order";
    if (settings->job == JOB_INSPECT && label_needs_recursion(settings->judge.output.label))
        return "order belongs to the recursion, and a board that is read has none: use --label "
               "scan";
    if (settings->job != JOB_SOLVE && settings->job != JOB_INSPECT &&
        !format_is(settings, FORMAT_GRID))
        return "applies to an outline only in the commands board and inspect, and in make "
               "submission";
    return NULL;
}

static const char *colour_conflict(const Settings *settings)
{
    const Colouring *colouring = settings->look.colouring;
    if (colouring->is_for_paper && !format_is(settings, FORMAT_IMAGE))
        return "none would leave nothing to see in ansi: use -f outline or -f unicode";
    if (colouring->needs_recursion && settings->job == JOB_INSPECT)
        return "depth belongs to the recursion, and a board that is read has none";
    return NULL;
}

static const char *window_conflict(const Settings *settings)
{
    const Label *label = settings->judge.output.label;
    if (label && label->in_reading_order)
        return "cannot go with --label scan, which counts from the top of the finished board: use "
               "--label order or capital";
    return counting_conflict(settings);
}

static const char *frame_conflict(const Settings *settings)
{
    return settings->look.plays ? "cannot go with --play" : window_conflict(settings);
}

static const char *steps_conflict(const Settings *settings)
{
    const Look *look = &settings->look;
    if (!look->frame.is_given && !format_is(settings, FORMAT_STEPS))
        return "needs --frame N here, since this format holds one frame";
    if (!has_figures(&settings->judge))
        return window_conflict(settings);
    if (!look->frame.is_given && look->window.width > 0)
        return "applies to a totem only with no --window, or with --frame";
    return window_conflict(settings);
}

static const char *codes_conflict(const Settings *settings)
{
    return uses_codes(&settings->judge.output)
               ? NULL
               : "applies only to --label shape and --format pieces";
}

static const char *first_conflict(const Settings *settings)
{
    return label_is(settings->judge.output.label, LABEL_NUMBERS)
               ? NULL
               : "applies only to --label order and scan";
}

static const char *read_conflict(const Settings *settings)
{
    if (settings->job == JOB_SOURCE_CHECK && settings->judge.rules.read != READ_TOKENS)
        return "can only be tokens here, since that is how the checker reads";
    if (settings->judge.rules.read == READ_TOKENS && is_compared_exactly(&settings->judge))
        return "can only be strict or lines, or loose, for an outline or a totem, where spaces "
               "count";
    return NULL;
}

static const char *accept_conflict(const Settings *settings)
{
    if (settings->judge.rules.accept == ACCEPT_ANY && is_compared_exactly(&settings->judge))
        return "any cannot judge an outline or a totem: they are exact only";
    return NULL;
}

static const char *max_number_conflict(const Settings *settings)
{
    if (label_needs_recursion(settings->judge.output.label) &&
        settings->judge.rules.accept == ACCEPT_ANY)
        return NULL;
    return "applies only to --label order under --accept any";
}

static const char *draw_conflict(const Settings *settings)
{
    if (strcmp(settings->draw, "-") != 0 && !format_of_ending(board_formats, settings->draw))
        return "needs a file that ends in .svg or .png, or - for an outline";
    return NULL;
}

/* ---- The table ---- */

#define STORES(value_type, member)                                                                 \
    .type = &(value_type), .member_name = #member, .offset = offsetof(Settings, member)

#define ONLY_FOR(kind) .subject = &kind##_subject /* NOLINT(bugprone-macro-parentheses) */

enum {
    SOLVING = JOB_SOLVE | JOB_CHECK | JOB_INSPECT,
    SHOWING = JOB_SOLVE | JOB_INSPECT,
    JUDGING = JOB_CHECK | JOB_TEST | JOB_GEN | JOB_SOURCE_CHECK,
    DESCRIBING = JOB_SOLVE | JOB_SOURCE | JUDGING,
    STYLING = DESCRIBING | JOB_INSPECT
};

/* clang-format off */
const Option option_table[] = {
    {"-k", .letter = 'k', .value_name = "K", STORES(field_type, statement.values[FIELD_K]),
     .help = "a board of 2^K by 2^K cells",
     .group = GROUP_PROBLEM, .jobs = SOLVING, ONLY_FOR(board)},
    {"--size", .letter = 's', .value_name = "WxH", STORES(size_type, statement.values[FIELD_W]),
     .help = "any rectangle, or one number for a square", .conflict = size_conflict,
     .group = GROUP_PROBLEM, .jobs = SOLVING, ONLY_FOR(board)},
    {"-x", .letter = 'x', .value_name = "X", STORES(field_type, statement.values[FIELD_X]),
     .help = "the missing cell's column", .conflict = hole_conflict,
     .group = GROUP_PROBLEM, .jobs = SOLVING, ONLY_FOR(board)},
    {"-y", .letter = 'y', .value_name = "Y", STORES(field_type, statement.values[FIELD_Y]),
     .help = "the missing cell's row", .conflict = hole_conflict,
     .group = GROUP_PROBLEM, .jobs = SOLVING, ONLY_FOR(board)},
    {"-n", .letter = 'n', .value_name = "N", STORES(field_type, statement.values[FIELD_N]),
     .help = "the size, from 1; the totem has 2^N rows",
     .group = GROUP_PROBLEM, .jobs = SOLVING, ONLY_FOR(figure)},
    {"--judge", .letter = 'j', .value_name = "NAME", STORES(name_type, preset),
     .help = "one judge's options; 'tilefract judges' lists them",
     .group = GROUP_PROBLEM, .jobs = DESCRIBING},
    {"--timeout", .value_name = "SECONDS", STORES(number_type, timeout), .least = 1,
     .most = 999999999, .fallback = "5", .help = "how long one run may take (default 5)",
     .group = GROUP_PROBLEM, .jobs = JOB_TEST},
    {"--seed", .value_name = "N", STORES(number_type, seed), .least = 1, .most = OUT_OF_RANGE - 1,
     .help = "which random inputs (default 1)", .fallback = "1",
     .group = GROUP_PROBLEM, .jobs = JOB_GEN | JOB_TEST},
    {"--rounds", .value_name = "N", STORES(number_type, rounds), .most = 100000, .fallback = "50",
     .help = "random inputs after the fixed ones (default 50)",
     .group = GROUP_PROBLEM, .jobs = JOB_TEST},
    {"--rule", .value_name = "RULE", STORES(rule_type, judge.input.rule), .fallback = "triangle",
     .help = "where the copies go: triangle (default), corner, carpet, cross, or rows of # and . "
             "such as \"#.#/.#.\"",
     .group = GROUP_PROBLEM, .jobs = STYLING, ONLY_FOR(figure)},
    {"--motif", .value_name = "TEXT", STORES(motif_type, judge.input.motif),
     .help = "size 1, with \\n between its rows", .fallback_for = usual_motif,
     .group = GROUP_PROBLEM, .jobs = STYLING, ONLY_FOR(figure)},

    {"--fields", .value_name = "LIST", STORES(fields_type, judge.input.fields),
     .help = "the numbers of one case, with / for a line break: for a board k, side, w, h, x and "
             "y (default \"k x y\"); for a totem n, level or rows",
     .fallback_for = usual_fields, .conflict = fields_conflict,
     .group = GROUP_INPUT, .jobs = DESCRIBING},
    {"--cases", STORES(choice_type, judge.input.cases), .choices = cases_names,
     .help = "cases run to the end of input (default), follow a count, or end at a 0 or at a "
             "negative number",
     .conflict = cases_conflict, .group = GROUP_INPUT, .jobs = DESCRIBING},
    {"--sizes", .value_name = "A..B", STORES(sizes_type, judge.input.sizes),
     .help = "the range of k, of n, or of w and h",
     .group = GROUP_INPUT, .jobs = DESCRIBING},
    {"--base", STORES(choice_type, judge.input.coordinates.base), .choices = base_names,
     .help = "the number of the first row and column (default 0)",
     .group = GROUP_INPUT, .jobs = STYLING, ONLY_FOR(board)},
    {"--origin", STORES(choice_type, judge.input.coordinates.origin), .choices = origin_names,
     .help = "where rows are counted from (default top)",
     .group = GROUP_INPUT, .jobs = STYLING, ONLY_FOR(board)},

    {"--output", .letter = 'o', .value_name = "FILE", STORES(name_type, output),
     .help = "write to FILE",
     .group = GROUP_LOOK, .jobs = SHOWING | JOB_SOURCE | JOB_SOURCE_CHECK},
    {"--triangles", STORES(flag_type, counts_triangles), .conflict = triangles_conflict,
     .help = "count the totem's triangles, and do not draw it",
     .group = GROUP_LOOK, .jobs = JOB_SOLVE, ONLY_FOR(figure)},
    {"--play", STORES(flag_type, look.plays), .conflict = play_conflict,
     .help = "show the recursion, one step for each Enter",
     .group = GROUP_LOOK, .jobs = JOB_SOLVE},
    {"--format", .letter = 'f', STORES(format_type, judge.output.format),
     .help = "how the answer is printed",
     .fallback_for = usual_format, .conflict = format_conflict,
     .group = GROUP_LOOK, .jobs = STYLING, .describes_answer = true},
    {"--label", .letter = 'l', STORES(label_type, judge.output.label),
     .help = "what each piece shows (default in a grid: shape)",
     .fallback_for = usual_label, .conflict = label_conflict,
     .formats = FORMAT_GRID | FORMAT_CAPTIONS, .preset_formats = FORMAT_GRID,
     .group = GROUP_LOOK, .jobs = STYLING, ONLY_FOR(board), .describes_answer = true},
    {"--colour", "--color", STORES(colouring_type, look.colouring), .formats = FORMAT_COLOURS,
     .help = "what the colours show (default piece)",
     .fallback_for = usual_colouring, .conflict = colour_conflict,
     .group = GROUP_LOOK, .jobs = SHOWING, ONLY_FOR(board)},
    {"--rulers", STORES(flag_type, look.has_rulers), .formats = FORMAT_CAPTIONS,
     .help = "number the columns and rows of a drawing",
     .group = GROUP_LOOK, .jobs = SHOWING, ONLY_FOR(board)},
    {"--window", .value_name = "WxH+X+Y", STORES(window_type, look.window),
     .help = "only that part, counted from 0 at the top left", .conflict = window_conflict,
     .group = GROUP_LOOK, .jobs = SHOWING},
    {"--frame", .value_name = "N", STORES(optional_type, look.frame), .most = OUT_OF_RANGE - 1,
     .help = "only frame N of --steps; 0 is the empty board", .figure_help = "only size N",
     .conflict = frame_conflict,
     .formats = FORMAT_FRAME, .group = GROUP_LOOK, .jobs = JOB_SOLVE},
    {"--steps", STORES(steps_type, look.steps), .choices = steps_names, .formats = FORMAT_FRAME,
     .help = "print frames that show the work", .figure_help = "print each size, from 1 up",
     .fallback_for = usual_steps, .conflict = steps_conflict,
     .group = GROUP_LOOK, .jobs = JOB_SOLVE},
    {"--scale", .value_name = "N", STORES(optional_type, look.scale), .least = 1,
     .most = UINT64_C(1) << 32, .formats = FORMAT_IMAGE,
     .help = "pixels across a cell (default: about 1024 in all)",
     .group = GROUP_LOOK, .jobs = SHOWING},

    {"--codes", .value_name = "A,B,C,D", STORES(codes_type, judge.output.codes),
     .help = "words, or four digits, for the shapes that lack their top left, top right, bottom "
             "left and bottom right corner (default 4321)",
     .fallback = "4321", .conflict = codes_conflict,
     .group = GROUP_STYLE, .jobs = STYLING, ONLY_FOR(board), .describes_answer = true},
    {"--first", .value_name = "N", STORES(first_type, judge.output.first), .most = LARGEST_FIRST,
     .help = "the first piece's number; 00 gives 00, 01, ...",
     .fallback = "1", .conflict = first_conflict,
     .group = GROUP_STYLE, .jobs = STYLING, ONLY_FOR(board), .describes_answer = true},
    {"--hole-mark", .value_name = "TEXT", STORES(text_type, judge.output.hole_mark),
     .help = "what the missing cell shows (default 7, 0, b or #)", .formats = FORMAT_GRID,
     .group = GROUP_STYLE, .jobs = STYLING, ONLY_FOR(board), .describes_answer = true},
    {"--width", .value_name = "N", STORES(width_type, judge.output.width), .most = WIDEST_CELL,
     .help = "right-align cells in N bytes, or auto", .formats = FORMAT_GRID,
     .group = GROUP_STYLE, .jobs = STYLING, ONLY_FOR(board), .describes_answer = true},
    {"--sep", .value_name = "TEXT", STORES(text_type, judge.output.sep),
     .help = "between cells or fields (default a space; for letters and figures, nothing)",
     .formats = FORMAT_GRID | FORMAT_LIST,
     .group = GROUP_STYLE, .jobs = STYLING, .describes_answer = true},
    {"--gap", .value_name = "CHARACTER", STORES(character_type, judge.output.gap),
     .help = "stands for every blank, and fills each line", .formats = FORMAT_GRID,
     .group = GROUP_STYLE, .jobs = DESCRIBING, ONLY_FOR(figure), .describes_answer = true},
    {"--eol", .value_name = "TEXT", STORES(text_type, judge.output.eol),
     .help = "after a row or a list's line (default \\n)", .formats = FORMAT_GRID | FORMAT_LIST,
     .group = GROUP_STYLE, .jobs = STYLING, ONLY_FOR(board), .describes_answer = true},
    {"--axes", STORES(choice_type, judge.output.axes), .choices = axes_names,
     .help = "column first (default) or row first, in a list", .formats = FORMAT_COORDINATES,
     .group = GROUP_STYLE, .jobs = STYLING, ONLY_FOR(board), .describes_answer = true},
    {"--pad", STORES(flag_type, judge.output.pads), .conflict = counting_conflict,
     .help = "fill every line with spaces to the full width", .formats = FORMAT_GRID,
     .group = GROUP_STYLE, .jobs = DESCRIBING, ONLY_FOR(figure)},
    {"--before", .value_name = "TEXT", STORES(numbered_text_type, judge.output.before),
     .help = "before each case; {} is its number", .formats = FORMAT_TEXT,
     .group = GROUP_STYLE, .jobs = STYLING, .describes_answer = true},
    {"--after", .value_name = "TEXT", STORES(numbered_text_type, judge.output.after),
     .help = "after each case; {} is its number", .formats = FORMAT_TEXT,
     .group = GROUP_STYLE, .jobs = STYLING, .describes_answer = true},
    {"--none", .value_name = "TEXT", STORES(numbered_text_type, judge.output.none),
     .help = "in place of a case that has no tiling", .formats = FORMAT_TEXT,
     .group = GROUP_STYLE, .jobs = DESCRIBING, ONLY_FOR(board), .describes_answer = true},

    {"--read", STORES(choice_type, judge.rules.read), .choices = read_mode_names,
     .help = "how much white space matters (default lines); loose reads as inspect does",
     .fallback_for = usual_read, .conflict = read_conflict, .group = GROUP_CHECK, .jobs = JUDGING},
    {"--accept", STORES(choice_type, judge.rules.accept), .choices = accept_names,
     .help = "any right tiling (default), or only what tilefract prints",
     .fallback_for = usual_accept, .conflict = accept_conflict,
     .group = GROUP_CHECK, .jobs = JUDGING, .describes_answer = true},
    {"--max-number", .value_name = "N", STORES(number_type, judge.rules.max_number),
     .most = 1 << MAX_NUMBER_BITS, .help = "let --label order use numbers up to N",
     .conflict = max_number_conflict, .formats = FORMAT_GRID,
     .group = GROUP_CHECK, .jobs = JUDGING, ONLY_FOR(board), .describes_answer = true},
    {"--draw", .value_name = "FILE", STORES(name_type, draw), .conflict = draw_conflict,
     .help = "draw the first wrong case to .svg or .png, or with - as an outline",
     .formats = FORMAT_GRID | FORMAT_LIST,
     .group = GROUP_CHECK, .jobs = JOB_CHECK, ONLY_FOR(board)},
    {"--protocol", STORES(choice_type, protocol), .choices = protocol_names,
     .help = "how the judge calls its checker (default testlib)",
     .group = GROUP_CHECK, .jobs = JOB_SOURCE_CHECK},

    {"--progress", STORES(flag_type, shows_progress),
     .help = "show percent and time left on standard error",
     .group = GROUP_OTHER, .jobs = JOB_SOLVE | JOB_CHECK},
    {"--help", .letter = 'h', .help = "show this help", .group = GROUP_OTHER},
    {"--version", .letter = 'V', .help = "show the version", .group = GROUP_OTHER},
    {.name = NULL}};
/* clang-format on */

STATIC_ASSERT(every_option_has_a_place, COUNT_OF(option_table) <= MOST_OPTIONS);

/* ---- Finding an option ---- */

const Option *option_named(const char *name)
{
    const Option *option = option_table;
    while (option->name && strcmp(option->name, name) != 0)
        option++;
    assert(option->name);
    return option;
}

bool subject_takes(const Subject *subject, const Option *option)
{
    return !subject || !option->subject || option->subject == subject;
}

bool job_takes(Job job, const Subject *subject, const Option *option)
{
    const bool is_for_job = option->jobs == 0 || (option->jobs & (unsigned)job) != 0;
    return is_for_job && subject_takes(subject, option);
}

bool takes_value(const Option *option)
{
    return option->type && option->type != &flag_type;
}

void say_option(Message *words, const Option *option, const char *value)
{
    SAY(words, " %s%s", option->name, takes_value(option) ? " " : "");
    if (takes_value(option))
        say_shell_word(words, value);
}

/* The judge `from`, with all that follows by itself from the label and the format of `to`. Those
 * changes need no option. So --label order also turns the hole's mark from 7 into 0. */
static Judge with_implied_changes(const Judge *from, const Judge *to)
{
    Judge judge = *from;
    OutputStyle *style = &judge.output;
    /* Take the new style for a moment, to get its default texts. */
    style->format = to->output.format;
    style->label = to->output.label;
    style->first = to->output.first;
    take_default_texts(style);
    style->format = from->output.format;
    style->label = from->output.label;
    style->first = from->output.first;

    if (!to->output.label) {
        style->label = NULL;
        style->hole_mark = to->output.hole_mark;
    }
    if (is_compared_exactly(from) || is_compared_exactly(to))
        judge.rules.accept = to->rules.accept;
    return judge;
}

void say_changes(Message *words, const Judge *from, const Judge *to)
{
    const Settings old = {.judge = with_implied_changes(from, to)};
    const Settings changed = {.judge = *to};
    for (const Option *option = option_table; option->name; option++) {
        if (!option->type || !option->type->show || !job_takes(JOB_CHECK, to->subject, option))
            continue;
        Message before = {0};
        Message after = {0};
        option->type->show(option, (const char *)&old + option->offset, &before);
        option->type->show(option, (const char *)&changed + option->offset, &after);
        if (strcmp(before.text, after.text) != 0)
            say_option(words, option, after.text);
    }
}
