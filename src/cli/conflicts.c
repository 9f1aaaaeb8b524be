/* Which options go together. */
#include "cli/settings.h"
#include "cli/values.h"

/* Why an option cannot apply to the settings so far, or NULL if it can. */
static const char *conflict_of(OptionId id, const Settings *settings)
{
    const Dialect *dialect = &settings->dialect;
    const char *counting = dialect->counts_triangles ? "cannot go with --triangles" : NULL;
    switch (id) {
    case OPTION_SIZE:
        return settings->statement.values[FIELD_K].is_given ? "cannot go with -k" : NULL;
    case OPTION_X:
    case OPTION_Y:
        return settings->has_size ? NULL : "needs -k or --size";
    case OPTION_FIELDS:
    case OPTION_CASES:
        return settings->has_size ? "describes problems that are read, but the size is an option"
                                  : NULL;
    case OPTION_CODES:
        return dialect->label != SHAPE ? "applies only to --label shape and --format pieces" : NULL;
    case OPTION_MAX_NUMBER:
        return dialect->label != ORDER || dialect->is_exact
                   ? "applies only to --label order under --accept any"
                   : NULL;
    case OPTION_WINDOW:
        return dialect->label == SCAN ? "cannot go with --label scan, which counts from the top of "
                                        "the board: use --label order or capital"
                                      : counting;
    case OPTION_STEPS:
        if (dialect->subject == TOTEM && (dialect->has_window || dialect->format != GRID))
            return "applies only to a totem's grid, with no --window";
        return dialect->label == SCAN ? "cannot go with --label scan" : counting;
    case OPTION_FORMAT:
    case OPTION_PAD:
        return counting;
    default:
        return NULL;
    }
}

bool option_applies(OptionId id, const Settings *settings, Error *error)
{
    const Option *option = &option_table[id];
    const Format format = settings->dialect.format;
    const char *conflict = conflict_of(id, settings);
    if (!(option->formats >> format & 1)) {
        char wanted[CHOICES_SIZE];
        char chosen[CHOICES_SIZE];
        return FAIL_USAGE(error, "%s does not apply to the %s format, only to %s", option->name,
                          list_choices(OPTION_FORMAT, 1U << format, chosen),
                          list_choices(OPTION_FORMAT,
                                       option->formats & command_formats(settings->command),
                                       wanted));
    }
    return !conflict || FAIL_USAGE(error, "%s %s", option->name, conflict);
}
