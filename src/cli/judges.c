/* The command judges: list the presets. */
#include "cli/cli.h"

#include <assert.h>

/* Writes the options of a preset, each after a space, and quoted for the user's shell. */
static void write_preset_options(Writer *writer, const char *options)
{
    Message copy = {0};
    Message quoted = {0};
    const char *words[2 * MOST_OPTIONS];
    SAY(&copy, "%s", options);
    const bool is_split = split_words(copy.text, words, COUNT_OF(words));
    assert(is_split);
    for (const char **word = words; is_split && *word; word++) {
        SAY(&quoted, " ");
        say_shell_word(&quoted, *word);
    }
    writer_string(writer, quoted.text);
}

static void write_preset(Writer *writer, const Preset *preset, size_t name_width)
{
    WRITE(writer, "%-*s  %s", (int)name_width, preset->name, preset->subject->name);
    write_preset_options(writer, preset->options);
    /* The rest is a shell comment, so that the line past the name can be pasted as it is. */
    WRITE(writer, "  %s %s;", user_quoting() == CMD_QUOTING ? "& rem" : "#", preset->title);
    if (preset->check_options[0]) {
        writer_string(writer, " check adds");
        write_preset_options(writer, preset->check_options);
        writer_string(writer, ";");
    }
    writer_string(writer, " gen adds");
    write_preset_options(writer, preset->gen_options);
    writer_string(writer, "\n");
}

Result run_judges(const Arguments *arguments, Console *console, Error *error)
{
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
