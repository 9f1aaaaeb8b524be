#include "cli/presets.h"

#include <assert.h>

#include "cli/words.h"
#include "io/quote.h"

const Preset presets[] = {
    {"luogu-p1228", BOARD, "--fields 'k y x' --base 1 --format pieces --axes yx --codes 1234", ""},
    {"luogu-p1911", BOARD, "--fields 'k y x' --base 1 --label scan", "--accept exact"},
    {"huiming-1493", BOARD, "--fields 'k y x' --base 1 --codes 1234", ""},
    {"timus-1401", BOARD, "--fields 'k y x' --base 1 --label order", ""},
    {"boj-14601", BOARD, "--base 1 --origin bottom --label order --hole-mark -1",
     "--max-number 19000"},
    {"hackerrank-puzzle-and-pc", BOARD, "--fields 'k y x' --base 1 --format cells --axes yx", ""},
    {"codingame-l-triominoes", BOARD, "--format outline", ""},
    {"wang-textbook", BOARD, "--fields 'k y x' --label order --width 4 --sep ''", "--accept exact"},
    {"cses-2423", BOARD,
     "--fields 'h w' --cases count --label capital --before 'YES\\n' --none 'NO\\n'", ""},
    {"luogu-p1498", TOTEM, "", ""},
    {"poj-1941", TOTEM, "--cases zero --after '\\n'", ""},
    {NULL, BOARD, NULL, NULL}};

static bool fail_unknown_preset(const char *name, Error *error)
{
    char known[ERROR_SIZE / 2] = "";
    size_t length = 0;
    for (const Preset *preset = presets; preset->name && length < sizeof known; preset++)
        length += (size_t)snprintf(known + length, sizeof known - length, "%s%s",
                                   length ? ", " : "", preset->name);
    return FAIL(error, "--judge '%s' is unknown: the presets are %s", QUOTE(name), known);
}

bool preset_load(const char *name, Subject subject, Arguments *arguments, char storage[PRESET_SIZE],
                 Error *error)
{
    const Preset *preset = presets;
    while (preset->name && strcmp(preset->name, name) != 0)
        preset++;
    if (!preset->name)
        return fail_unknown_preset(name, error);
    if (preset->subject != subject)
        return FAIL_USAGE(error, "--judge %s is a preset for the %s command", preset->name,
                          preset->subject == BOARD ? "board" : "totem");

    const char *words[2 * OPTION_COUNT];
    const int length =
        snprintf(storage, PRESET_SIZE, "%s %s", preset->options, preset->check_options);
    const bool is_split =
        length < PRESET_SIZE && split_words(storage, words, sizeof words / sizeof *words);
    assert(is_split);
    return is_split && arguments_parse(arguments, words, error);
}
