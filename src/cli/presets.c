/* The online judges. A preset is a name for some ordinary options, and no other code asks which
 * judge it serves. */
#include "cli/cli.h"

#include <assert.h>

/* clang-format off */
const Preset presets[] = {
    {"luogu-p1228", &board_subject, "--fields 'k y x' --base 1 --format pieces --axes yx --codes 1234",
     "--read tokens", "--fields 'k / y x' --sizes 1..10", "Carpet Filling"},
    {"luogu-p1911", &board_subject, "--fields 'k y x' --base 1 --label scan",
     "--accept exact", "--sizes 1..10", "Battle of Country L: Placing the Troops"},
    {"huiming-1493", &board_subject, "--fields 'k y x' --base 1 --codes 1234",
     "", "--sizes 1..10", "Defective Chessboard"},
    {"timus-1401", &board_subject, "--fields 'k y x' --base 1 --label order",
     "", "--fields 'k / y x' --sizes 1..9", "Gamers"},
    {"boj-14601", &board_subject, "--base 1 --origin bottom --label order --hole-mark -1",
     "--max-number 19000", "--fields 'k / x y' --sizes 1..7", "Tiling the Shower Floor (Large)"},
    {"hackerrank-puzzle-and-pc", &board_subject, "--fields 'k y x' --base 1 --format cells --axes yx",
     "", "--fields 'k / y x' --sizes 1..9", "Puzzle and PC"},
    {"codingame-l-triominoes", &board_subject, "--format outline",
     "", "--fields 'k / x y' --sizes 1..3", "L-triominoes"},
    {"wang-textbook", &board_subject, "--fields 'k y x' --label order --width 4 --sep ''",
     "--accept exact", "--fields 'k / y x' --sizes 1..6", "Chessboard Covering"},
    {"cses-2423", &board_subject,
     "--fields 'h w' --cases count --label capital --before 'YES\\n' --none 'NO\\n'",
     "", "--sizes 1..100", "Filling Trominos"},
    {"luogu-p1498", &figure_subject, "",
     "", "--sizes 1..10", "Southern Totem"},
    {"poj-1941", &figure_subject, "--cases zero --after '\\n'",
     "--read strict", "--sizes 1..10", "The Sierpinski Fractal"},
    {"poj-2083", &figure_subject, "--rule cross --motif X --cases negative --after '-\\n'",
     "", "--sizes 1..7", "Fractal"},
    {"luogu-p5461", &figure_subject, "--rule '.#/##' --motif 1 --gap 0 --sep ' ' --fields level",
     "", "--sizes 2..11", "Pardoning the Prisoners"},
    {"atcoder-abc357-c", &figure_subject, "--rule carpet --motif '#' --gap . --fields level",
     "", "--sizes 1..7", "Sierpinski Carpet"},
    {.name = NULL}};
/* clang-format on */

static bool fail_unknown_preset(const char *name, Error *error)
{
    Nearest nearest = {.typed = name};
    Message known = {0};
    for (const Preset *preset = presets; preset->name; preset++) {
        consider(&nearest, preset->name);
        SAY(&known, "%s%s", known.length > 0 ? ", " : "", preset->name);
    }
    if (nearest.best)
        FAIL(error, "--judge '%s' is unknown", QUOTE(name));
    else
        FAIL(error, "--judge '%s' is unknown: the presets are %s", QUOTE(name), known.text);
    return fail_near(&nearest, error);
}

const Preset *preset_named(const char *name)
{
    for (const Preset *preset = presets; name && preset->name; preset++)
        if (strcmp(preset->name, name) == 0)
            return preset;
    return NULL;
}

bool preset_load(const Arguments *typed, Arguments *preset, char storage[PRESET_SIZE], Error *error)
{
    const char *name = value_named(typed, "--judge");
    const Job job = typed->command->job;
    *preset = (Arguments){0};
    if (!name)
        return true;
    const Preset *found = preset_named(name);
    if (!found)
        return fail_unknown_preset(name, error);
    if (found->subject != subject_of(typed)) {
        FAIL_USAGE(error, "--judge %s is a preset for the %s command", found->name,
                   found->subject->name);
        return job == JOB_SOURCE_CHECK ? false
                                       : fail_with_suggestion(typed, found->subject, "", error);
    }

    const char *words[MOST_OPTIONS];
    const bool takes_any_size = job == JOB_SOLVE || job == JOB_CHECK;
    const int length = snprintf(storage, PRESET_SIZE, "%s %s %s", found->options,
                                found->check_options, takes_any_size ? "" : found->gen_options);
    const bool is_split = length < PRESET_SIZE && split_words(storage, words, COUNT_OF(words));
    assert(is_split);
    return is_split && arguments_parse(preset, words, error);
}

/* ---- The command judges ---- */

static void write_preset(Writer *writer, const Preset *preset, size_t name_width)
{
    WRITE(writer, "%-*s  %s", (int)name_width, preset->name, preset->subject->name);
    if (preset->options[0])
        WRITE(writer, " %s", preset->options);
    /* The rest is a shell comment, so that the line past the name can be pasted as it is. */
    WRITE(writer, "  # %s;", preset->title);
    if (preset->check_options[0])
        WRITE(writer, " check adds %s;", preset->check_options);
    WRITE(writer, " gen adds %s\n", preset->gen_options);
}

Result run_judges(const Settings *settings, const Arguments *arguments, Console *console,
                  Error *error)
{
    (void)settings;
    if (!operands_are_few(arguments, 0, "options", error))
        return RESULT_ERROR;
    uint64_t name_width = 0;
    for (const Preset *preset = presets; preset->name; preset++)
        name_width = larger(name_width, strlen(preset->name));
    TextOutput text;
    text_output_open(&text, console, error);
    for (const Preset *preset = presets; preset->name; preset++)
        write_preset(&text.writer, preset, (size_t)name_width);
    return text_output_close(&text, true);
}
