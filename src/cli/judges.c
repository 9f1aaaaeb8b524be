/* The command judges: list the presets. */
#include "cli/cli.h"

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
