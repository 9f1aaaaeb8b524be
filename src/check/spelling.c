#include "check/spelling.h"

/* The length of the text up to and with its last visible byte. */
static size_t visible_end(const Text *text)
{
    size_t end = text->length;
    while (end > 0 && is_white(text->bytes[end - 1]))
        end--;
    return end;
}

Text text_trimmed(const Text *text)
{
    const size_t end = visible_end(text);
    size_t start = 0;
    while (start < end && is_white(text->bytes[start]))
        start++;
    Text trimmed = {.length = end - start};
    memcpy(trimmed.bytes, text->bytes + start, trimmed.length);
    return trimmed;
}

bool is_spelled_in_words(const Dialect *dialect)
{
    return dialect->subject == BOARD && dialect->format != OUTLINE && dialect->sep.length > 0 &&
           visible_end(&dialect->sep) == 0;
}

static bool take_byte(Answer *answer, char byte)
{
    const bool is_there = answer_peek(answer, 0) == (unsigned char)byte;
    answer->at += is_there;
    return is_there;
}

bool take_words(Answer *answer, const char *words)
{
    for (;;) {
        while (is_white(*words))
            words++;
        if (*words == '\0')
            return true;
        answer_skip_empty_lines(answer);
        answer_skip_blanks(answer);
        for (; *words && !is_white(*words); words++)
            if (!take_byte(answer, *words))
                return false;
        if (*words && !answer_at_gap(answer))
            return false;
    }
}

bool take_text(Answer *answer, const Text *text)
{
    const size_t end = visible_end(text);
    bool is_in_word = false;
    for (size_t index = 0; index < text->length; index++) {
        const char byte = text->bytes[index];
        if (is_in_word && is_white(byte) && index < end && !answer_at_gap(answer))
            return false;
        if (!is_in_word || is_white(byte))
            answer_skip_blanks(answer);
        is_in_word = !is_white(byte);
        if (is_in_word ? !take_byte(answer, byte) : byte == '\n' && !answer_take_line_end(answer))
            return false;
    }
    return true;
}

void note_indent(Text *indent, char byte)
{
    if (!is_blank(byte))
        indent->length = 0;
    else if (indent->length < TEXT_LIMIT)
        indent->bytes[indent->length++] = byte;
}

static Joint joint_of(const Text *text)
{
    return (Joint){*text, text->length > 0 && visible_end(text) == 0 &&
                              !memchr(text->bytes, '\n', text->length)};
}

void joints_make(Joints *joints, const Dialect *dialect)
{
    Text last = dialect->eol;
    const size_t end = visible_end(&last);
    const char *line_end = memchr(last.bytes + end, '\n', last.length - end);
    if (line_end)
        last.length = (size_t)(line_end - last.bytes) + 1;
    *joints = (Joints){joint_of(&dialect->sep), joint_of(&dialect->eol), joint_of(&last)};
}
