#include "check/spelling.h"

#include "io/io.h"

/* The length of the text up to and with its last visible byte. */
static size_t visible_end(const Text *text)
{
    size_t end = text->length;
    while (end > 0 && is_white(text->bytes[end - 1]))
        end--;
    return end;
}

bool is_spelled_in_words(const Dialect *dialect)
{
    const Text *sep = &dialect->output.sep;
    return !is_drawn(dialect) && sep->length > 0 && visible_end(sep) == 0;
}

static bool take_byte(Answer *answer, char byte)
{
    const bool is_there = answer_peek(answer, 0) == (unsigned char)byte;
    answer->at += is_there;
    return is_there;
}

/* The dialect has this white space here. Only a newline must be in the answer too. */
static bool take_white(Answer *answer, char byte)
{
    if (byte == ' ' || byte == '\t')
        answer_allow_blanks(answer);
    return byte != '\n' || answer_take_line_end(answer);
}

const char *take_words(Answer *answer, const char *words)
{
    for (bool is_in_word = false; *words; is_in_word = !is_white(*words), words++) {
        if (!is_white(*words)) {
            if (!is_in_word) {
                answer_skip_empty_lines(answer);
                answer_skip_blanks(answer);
            }
            if (!take_byte(answer, *words))
                return words;
        } else if (is_in_word && !answer_at_gap(answer)) {
            return words - 1;
        } else if (answer->read == READ_STRICT && !take_white(answer, *words)) {
            return words;
        }
    }
    return NULL;
}

bool take_text(Answer *answer, const Text *text)
{
    const size_t end = visible_end(text);
    bool is_in_word = false;
    for (size_t index = 0; index < text->length; index++) {
        const char byte = text->bytes[index];
        const bool is_between_words = is_in_word && is_white(byte) && index < end;
        if (is_between_words && !answer_at_gap(answer))
            return false;
        if (!is_in_word || is_white(byte))
            answer_skip_blanks(answer);
        is_in_word = !is_white(byte);
        if (is_in_word ? !take_byte(answer, byte) : !take_white(answer, byte))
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

static Separator separator_of(const Text *text)
{
    const bool is_white_space = text->length > 0 && visible_end(text) == 0;
    return (Separator){*text, is_white_space && !memchr(text->bytes, '\n', text->length)};
}

void separators_make(Separators *separators, const OutputStyle *style, ReadMode read)
{
    separators->sep = separator_of(&style->sep);
    separators->eol = separators->last_eol = separator_of(&style->eol);
    Text *last = &separators->last_eol.text;
    const size_t end = visible_end(last);
    const char *line_end = memchr(last->bytes + end, '\n', last->length - end);
    if (read == READ_STRICT)
        separators->last_eol.is_gap = false; /* so that its blanks are allowed to end a line */
    else if (line_end)
        last->length = (size_t)(line_end - last->bytes) + 1;
}

CodeReader code_reader(const Codes *codes)
{
    CodeReader reader = {codes, true};
    for (size_t shape = 0; shape < SHAPES; shape++)
        if (!is_graphic(codes->words[shape][0]) || codes->words[shape][1] != '\0')
            reader.are_single = false;
    return reader;
}

bool codes_overlap(const Codes *codes)
{
    for (size_t one = 0; one < SHAPES; one++)
        for (size_t other = 0; other < SHAPES; other++)
            if (one != other &&
                strstr(codes->words[other], codes->words[one]) == codes->words[other])
                return true;
    return false;
}

bool take_long_code(Answer *answer, const Codes *codes, TfCorner *shape)
{
    size_t longest = 0;
    answer_peek(answer, LONGEST_CODE);
    for (TfCorner other = TF_TOP_LEFT; other <= TF_BOTTOM_RIGHT; other++) {
        const size_t length = strlen(codes->words[other]);
        if (length > longest &&
            strncmp(answer->bytes + answer->at, codes->words[other], length) == 0) {
            longest = length;
            *shape = other;
        }
    }
    answer->at += longest;
    return longest > 0;
}

NumberRange label_range(const OutputStyle *style, const CheckRules *rules, const TfBoard *board)
{
    if (label_is(style->label, LABEL_LETTERS))
        return (NumberRange){(uint8_t)style->label->first_letter,
                             (uint8_t)style->label->last_letter, 0};
    const uint64_t last = style->first.number + larger(1, tf_board_piece_count(board)) - 1;
    return (NumberRange){style->first.number, larger(last, rules->max_number), style->first.digits};
}
