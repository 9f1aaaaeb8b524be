/* Shows some lines of a program's output as a terminal would, but safe and cut to a screen. */
#include "grade/grading.h"

enum { TAB_COLUMNS = 8, SHOWN_COLUMNS = 100 };

uint64_t count_lines(const char *text, size_t length)
{
    uint64_t count = 0;
    for (size_t at = 0; at < length; at++)
        if (text[at] == '\n')
            count++;
    return count;
}

bool is_blank_text(const WholeText *text)
{
    for (size_t at = 0; at < text->length; at++)
        if (!is_white(text->bytes[at]))
            return false;
    return true;
}

bool take_line(WholeText *rest, WholeText *line)
{
    if (rest->length == 0)
        return false;
    const char *newline = memchr(rest->bytes, '\n', rest->length);
    const size_t length = newline ? (size_t)(newline - rest->bytes) : rest->length;
    const size_t taken = newline ? length + 1 : length;
    *line = (WholeText){rest->bytes, length, false};
    *rest = (WholeText){rest->bytes + taken, rest->length - taken, false};
    while (line->length > 0 && is_white(line->bytes[line->length - 1]))
        line->length--;
    return true;
}

WholeText text_from_line(const WholeText *text, uint64_t first)
{
    WholeText rest = *text;
    WholeText skipped;
    while (first > 0 && take_line(&rest, &skipped))
        first--;
    return rest;
}

const char *show_line(char shown[QUOTE_SIZE], const WholeText *line, size_t columns)
{
    /* One column more than fits makes the quote end in three dots. */
    char plain[QUOTE_SIZE + TAB_COLUMNS];
    size_t length = 0;
    size_t fitting = 0;
    for (size_t at = 0; at < line->length && length < QUOTE_SIZE && fitting == length; at++) {
        const size_t column = utf8_columns(plain, length);
        const bool is_tab = line->bytes[at] == '\t';
        const size_t count = is_tab ? TAB_COLUMNS - column % TAB_COLUMNS : 1;
        memset(plain + length, is_tab ? ' ' : line->bytes[at], count);
        length += count;
        if (column < columns || utf8_is_follower(line->bytes[at]))
            fitting = length;
    }
    return quote_start(shown, plain, length, fitting);
}

size_t count_filled_lines(const WholeText *text)
{
    WholeText rest = *text;
    WholeText line;
    size_t count = 0;
    while (take_line(&rest, &line))
        if (line.length > 0)
            count++;
    return count;
}

WholeText say_some_lines(Message *words, const WholeText *text, size_t count)
{
    WholeText rest = *text;
    WholeText line;
    while (count > 0 && take_line(&rest, &line)) {
        if (line.length == 0)
            continue;
        SAY(words, "  %s\n", show_line((char[QUOTE_SIZE]){0}, &line, SHOWN_COLUMNS));
        count--;
    }
    return rest;
}

WholeText final_lines(const WholeText *text, size_t count)
{
    size_t start = text->length;
    for (; count > 0 && start > 0; count--) {
        while (start > 0 && is_white(text->bytes[start - 1]))
            start--;
        while (start > 0 && text->bytes[start - 1] != '\n')
            start--;
    }
    return start == 0 ? *text : (WholeText){text->bytes + start, text->length - start, false};
}

void say_final_lines(Message *words, const WholeText *text, size_t count)
{
    const WholeText last = final_lines(text, count);
    say_some_lines(words, &last, count);
}
