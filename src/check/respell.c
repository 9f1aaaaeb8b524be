#include "check/respell.h"

#include <inttypes.h>

#include "format/format.h"
#include "io/io.h"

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

void say_respelling(Message *words, const Idea *from, const Idea *to)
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
