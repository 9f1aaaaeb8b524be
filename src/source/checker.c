/* The values that make a checker read an answer, as check does under --read tokens. */
#include "source/template.h"

/* Past this many numbers, a checker sorts those that it meets, and keeps no flag for each. */
enum { MOST_FLAGS = 1 << 20 };

enum { LONGEST_INT_TEXT = sizeof "-2147483648" - 1, BYTE_ORDER_MARK_START = 0xEF };

typedef enum {
    AROUND_CASE, /* --before, --after or --none */
    HOLE_MARK,
    BETWEEN_CELLS
} TextKind;

/* Whether the answer must have white space where the text has these `run` bytes of it. */
static bool needs_white_space(const Text *text, TextKind kind, size_t at, size_t run)
{
    const bool is_first = at == 0;
    const bool is_last = at + run == text->length;
    if (kind == AROUND_CASE)
        return !is_first;
    const bool breaks_line = memchr(text->bytes + at, '\n', run) != NULL;
    const bool is_whole_separator = kind == BETWEEN_CELLS && is_first && is_last;
    const bool is_between_words = !is_first && !is_last;
    return breaks_line || is_whole_separator || is_between_words;
}

/* The text as the checker's function `expect` wants it: with one space wherever the answer must
 * have white space, and none elsewhere. */
static Text pattern_of(const Text *text, TextKind kind)
{
    Text pattern = {.length = 0};
    for (size_t at = 0; at < text->length;) {
        const size_t run = strspn(text->bytes + at, " \t\n\v\f\r");
        if (run == 0) {
            pattern.bytes[pattern.length++] = text->bytes[at++];
            continue;
        }
        if (needs_white_space(text, kind, at, run))
            pattern.bytes[pattern.length++] = ' ';
        at += run;
    }
    return pattern;
}

/* For a text that asks for nothing, it writes nothing. One that holds the test's number is first
 * printed into an array of this name. */
static void write_expect(Writer *writer, const Text *text, TextKind kind, const char *name)
{
    const Text pattern = pattern_of(text, kind);
    if (memchr(pattern.bytes, CASE_NUMBER, pattern.length)) {
        const int size = (int)pattern.length * LONGEST_INT_TEXT + 1;
        WRITE(writer, "char %s[%d];\nsprintf(%s, ", name, size, name);
        write_numbered_arguments(writer, &pattern);
        WRITE(writer, ");\nexpect(%s)", name);
    } else if (pattern.length > 0) {
        writer_string(writer, "expect(");
        write_literal(writer, pattern.bytes, pattern.length);
        writer_string(writer, ")");
    }
}

static void write_expect_sep_or_eol(Writer *writer, const Judge *judge)
{
    const Text sep = pattern_of(&judge->output.sep, BETWEEN_CELLS);
    const Text eol = pattern_of(&judge->output.eol, BETWEEN_CELLS);
    if (text_equals(&sep, &eol)) {
        write_expect(writer, &judge->output.sep, BETWEEN_CELLS, NULL);
        return;
    }
    if (format_has(judge->output.format, FORMAT_LIST))
        writer_string(writer, "expect(cell < 2 ? ");
    else
        WRITE(writer, "expect(column < %s ? ", width_name(judge));
    write_literal(writer, sep.bytes, sep.length);
    writer_string(writer, " : ");
    write_literal(writer, eol.bytes, eol.length);
    writer_string(writer, ")");
}

static void write_take_coordinate(Writer *writer, const char *side, Coordinates coordinates,
                                  bool is_upward)
{
    if (is_upward)
        WRITE(writer, "%s%s - ", side, coordinates.base == 1 ? "" : " - 1");
    WRITE(writer, "take_number(%u, %s%s)", coordinates.base, side,
          coordinates.base == 1 ? "" : " - 1");
    write_plus(writer, is_upward ? 0 : -(long)coordinates.base);
}

/* The side of the largest board that K can name. A problem with rectangles has no K, and gets 1. */
static uint64_t largest_side(const Judge *judge)
{
    return (uint64_t)1 << (has_rectangles(judge) ? 0 : judge->input.sizes.most);
}

/* The largest number that a piece may have: the last piece's, or --max-number if that is larger. */
static void write_largest_number(Writer *writer, const Judge *judge)
{
    const uint64_t first = judge->output.first.number;
    const uint64_t max_number = judge->rules.max_number;
    const uint64_t side = largest_side(judge);
    const bool max_always_wins = max_number >= first + side * side / PIECE_CELLS;
    if (max_number > 0 && max_always_wins) {
        WRITE(writer, "%" PRIu64, max_number);
        return;
    }
    if (max_number > 0) {
        writer_string(writer, "side * side / 3");
        write_plus(writer, (long)first - 1);
        WRITE(writer, " < %" PRIu64 " ? %" PRIu64 " : ", max_number, max_number);
    }
    WRITE(writer, "%s * %s / 3", height_name(judge), width_name(judge));
    write_plus(writer, (long)first - 1);
}

/* Labels are kept from 1 up, since 0 stands for a cell with none. */
static void write_take_label(Writer *writer, const Judge *judge)
{
    const OutputStyle *style = &judge->output;
    const long shift = (long)style->first.number - 1;
    if (style->label->kind != LABEL_NUMBERS) {
        writer_string(writer,
                      style->label->kind == LABEL_CODES ? "1 + take_code()" : "take_letter()");
        return;
    }
    WRITE(writer, "take_number(%" PRIu64 ", ", style->first.number);
    write_largest_number(writer, judge);
    writer_string(writer, ")");
    write_plus(writer, -shift);
}

static void set_grid_checking(Values *values, const Judge *judge)
{
    const OutputStyle *style = &judge->output;
    const Text *mark = &style->hole_mark;
    const uint64_t side = largest_side(judge);
    const NumberRange range = label_range(judge, &(TfBoard){side, side, true, 0, 0});
    const bool is_order = label_needs_recursion(style->label);
    const bool sorts = is_order && range.most - range.least >= MOST_FLAGS;
    const bool is_tight = style->sep.length == 0 &&
                          cell_width(style, &(TfBoard){1, 1, true, 0, 0}) <= 1 &&
                          text_trimmed(mark).length == mark->length;
    set_condition(values, "ORDER", is_order);
    set_condition(values, "SORTS_NUMBERS", sorts);

    set_condition(values, "TIGHT", is_tight);
    set_condition(values, "EXPECTS_HOLE", !has_rectangles(judge) && text_trimmed(mark).length > 0);
    set_condition(values, "PADDED_NUMBERS", style->first.digits > 0);
    write_expect(start_value(values, "EXPECT_HOLE"), mark, HOLE_MARK, NULL);
    write_take_label(start_value(values, "TAKE_LABEL"), judge);
    set_number(values, "LEAST_DIGITS", style->first.digits);
    Writer *writer = start_value(values, "LABEL_COUNT");
    if (range.most == judge->rules.max_number)
        WRITE(writer, "%" PRIu64, range.most - range.least + 1);
    else
        writer_string(writer, "LONGEST_SIDE * LONGEST_SIDE / 3");
}

static bool holds_mark_start(const char *text)
{
    return strchr(text, BYTE_ORDER_MARK_START) != NULL;
}

/* Whether a right answer could start with the first byte of a byte-order mark. */
static bool may_start_like_mark(const OutputStyle *style)
{
    for (size_t shape = 0; shape < SHAPES; shape++)
        if (holds_mark_start(style->codes.words[shape]))
            return true;
    return holds_mark_start(style->before.bytes) || holds_mark_start(style->none.bytes) ||
           holds_mark_start(style->hole_mark.bytes);
}

void set_checking(Values *values, const Judge *judge)
{
    const OutputStyle *style = &judge->output;
    const bool is_list = format_has(style->format, FORMAT_LIST);
    set_condition(values, "HOLDS_BOARD", true);
    set_condition(values, "SKIPS_MARK", !may_start_like_mark(style));
    set_condition(values, "CODES_OVERLAP", codes_overlap(&style->codes));
    set_condition(values, "ROW_FIRST", style->axes == AXES_YX);

    write_expect(start_value(values, "EXPECT_BEFORE"), &style->before, AROUND_CASE, "before");
    write_expect(start_value(values, "EXPECT_AFTER"), &style->after, AROUND_CASE, "after");
    write_expect(start_value(values, "EXPECT_NONE"), &style->none, AROUND_CASE, "none");
    write_expect(start_value(values, "EXPECT_SEP"), &style->sep, BETWEEN_CELLS, NULL);
    write_expect(start_value(values, "EXPECT_EOL"), &style->eol, BETWEEN_CELLS, NULL);
    write_expect_sep_or_eol(start_value(values, "EXPECT_SEP_OR_EOL"), judge);
    write_take_coordinate(start_value(values, "TAKE_ROW"), height_name(judge), style->coordinates,
                          style->coordinates.origin == ORIGIN_BOTTOM);
    write_take_coordinate(start_value(values, "TAKE_COLUMN"), width_name(judge), style->coordinates,
                          false);
    if (!is_list)
        set_grid_checking(values, judge);
}
