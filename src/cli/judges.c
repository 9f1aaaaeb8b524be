/* The command judges: a line for each preset. */
#include "cli/commands.h"
#include "cli/presets.h"

void write_judges(Writer *writer)
{
    size_t widest = 0;
    for (const Preset *preset = presets; preset->name; preset++)
        if (strlen(preset->name) > widest)
            widest = strlen(preset->name);
    for (const Preset *preset = presets; preset->name; preset++) {
        WRITE(writer, "%-*s  %s", (int)widest, preset->name,
              preset->subject == BOARD ? "board" : "totem");
        if (preset->options[0])
            WRITE(writer, " %s", preset->options);
        /* As a shell comment, so that the line past the name can be pasted as it is. */
        if (preset->check_options[0])
            WRITE(writer, "  # check adds %s", preset->check_options);
        writer_string(writer, "\n");
    }
}
