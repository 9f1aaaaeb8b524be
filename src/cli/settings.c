#include "cli/settings.h"

#include "cli/presets.h"
#include "cli/values.h"

enum { LARGEST_SCALE_BITS = 32, LARGEST_NUMBER_BITS = 30, ONLY_LEVEL = 1 << (TF_STEPS_LEVEL - 1) };

static bool is_exact_only(const Dialect *dialect)
{
    return dialect->subject == TOTEM || dialect->format == OUTLINE;
}

static bool apply_choice(OptionId id, const char *text, Settings *settings, Error *error)
{
    Dialect *dialect = &settings->dialect;
    unsigned allowed = id == OPTION_FORMAT ? command_formats(settings->command) : EVERY_CHOICE;
    unsigned choice = 0;
    if (id == OPTION_STEPS && dialect->subject == TOTEM)
        allowed = ONLY_LEVEL;
    if (!parse_choice(id, text, allowed, &choice, error))
        return false;

    if (id == OPTION_CASES)
        dialect->cases = (Cases)choice;
    else if (id == OPTION_BASE)
        dialect->base = choice;
    else if (id == OPTION_ORIGIN)
        dialect->counts_from_bottom = choice == 1;
    else if (id == OPTION_FORMAT)
        dialect->format = (Format)choice;
    else if (id == OPTION_LABEL)
        dialect->label = (Label)choice;
    else if (id == OPTION_AXES)
        dialect->puts_row_first = choice == 1;
    else if (id == OPTION_STEPS)
        dialect->steps = (TfSteps)(TF_STEPS_SPLIT + choice);
    else
        dialect->is_exact = choice == 1;
    return id != OPTION_ACCEPT || dialect->is_exact || !is_exact_only(dialect) ||
           FAIL_USAGE(error,
                      "--accept any cannot judge an outline or a totem: they are exact only");
}

static bool apply_option(OptionId id, const char *text, Settings *settings, Error *error)
{
    Dialect *dialect = &settings->dialect;
    Value *values = settings->statement.values;
    const char *name = option_table[id].name;
    switch (id) {
    case OPTION_K:
        return parse_value(id, text, &values[FIELD_K], error);
    case OPTION_SIZE:
        return parse_size(text, &settings->statement, error);
    case OPTION_X:
        return parse_value(id, text, &values[FIELD_X], error);
    case OPTION_Y:
        return parse_value(id, text, &values[FIELD_Y], error);
    case OPTION_N:
        return parse_value(id, text, &values[FIELD_N], error);
    case OPTION_FIELDS:
        return parse_fields(text, dialect, error);
    case OPTION_CODES:
        return parse_codes(text, dialect->codes, error);
    case OPTION_WIDTH:
        return parse_width(text, &dialect->width, error);
    case OPTION_WINDOW:
        dialect->has_window = true;
        return parse_window(text, &dialect->window, error);
    case OPTION_SCALE:
        return parse_bounded(id, text, 1, (uint64_t)1 << LARGEST_SCALE_BITS, &dialect->scale,
                             error);
    case OPTION_MAX_NUMBER:
        return parse_bounded(id, text, 0, 1U << LARGEST_NUMBER_BITS, &dialect->max_number, error);
    case OPTION_HOLE_MARK:
        return text_parse(&dialect->hole_mark, text, false, name, error);
    case OPTION_SEP:
    case OPTION_EOL:
        return text_parse(id == OPTION_SEP ? &dialect->sep : &dialect->eol, text, false, name,
                          error);
    case OPTION_BEFORE:
    case OPTION_AFTER:
        dialect->is_framed = true;
        return text_parse(id == OPTION_BEFORE ? &dialect->before : &dialect->after, text, true,
                          name, error);
    case OPTION_NONE:
        dialect->has_none = true;
        return text_parse(&dialect->none, text, true, name, error);
    case OPTION_TRIANGLES:
        dialect->counts_triangles = true;
        return true;
    case OPTION_PAD:
        dialect->pads = true;
        return true;
    case OPTION_JUDGE:
    case OPTION_OUTPUT:
    case OPTION_PROGRESS:
    case OPTION_HELP:
    case OPTION_VERSION:
        return true;
    default:
        return apply_choice(id, text, settings, error);
    }
}

/* The text that an option has when nobody gives one, where that is not all zeros. */
static const char *default_of(OptionId id, const Dialect *dialect)
{
    static const char *const hole_marks[] = {
        [SHAPE] = "7", [ORDER] = "0", [SCAN] = "0", [LETTER] = "b", [CAPITAL] = "#"};
    switch (id) {
    case OPTION_FIELDS:
        return dialect->subject == BOARD ? "k x y" : NULL;
    case OPTION_CODES:
        return "4321";
    case OPTION_HOLE_MARK:
        return hole_marks[dialect->label];
    case OPTION_SEP:
        return dialect->label == LETTER || dialect->label == CAPITAL ? "" : " ";
    case OPTION_EOL:
        return "\n";
    case OPTION_ACCEPT:
        return is_exact_only(dialect) ? "exact" : "any";
    default:
        return NULL;
    }
}

static bool settle_option(OptionId id, const char *typed, const char *preset, Settings *settings,
                          Error *error)
{
    if (typed)
        return option_applies(id, settings, error) && apply_option(id, typed, settings, error);
    const bool ending_wins = id == OPTION_FORMAT && settings->dialect.format != GRID;
    const char *text = preset && !ending_wins && option_applies(id, settings, error)
                           ? preset
                           : default_of(id, &settings->dialect);
    return !text || apply_option(id, text, settings, error);
}

static bool hole_is_complete(const char *const *typed, Error *error)
{
    if (typed[OPTION_K] && !(typed[OPTION_X] && typed[OPTION_Y]))
        return FAIL_USAGE(error, "-k needs -x and -y, the column and row of the missing cell");
    return !typed[OPTION_X] == !typed[OPTION_Y] ||
           FAIL_USAGE(error, "-x and -y go together: give both, or neither for no missing cell");
}

bool settings_make(Settings *settings, const Arguments *arguments, Error *error)
{
    const char *const *typed = arguments->values;
    const char *output = typed[OPTION_OUTPUT];
    const Command command = arguments->command;
    const bool is_totem = command == COMMAND_TOTEM || command == COMMAND_CHECK_TOTEM;
    const bool is_check = command == COMMAND_CHECK_BOARD || command == COMMAND_CHECK_TOTEM;
    *settings = (Settings){.command = command,
                           .dialect = {.subject = is_totem ? TOTEM : BOARD,
                                       .fields = {FIELD_N},
                                       .field_count = 1,
                                       .format = output ? format_of_ending(output) : GRID},
                           .has_size = typed[OPTION_K] || typed[OPTION_SIZE] || typed[OPTION_N],
                           .statement = {.case_number = 1},
                           .output = output && strcmp(output, "-") != 0 ? output : NULL,
                           .shows_progress = typed[OPTION_PROGRESS] != NULL};
    if (!arguments_suit_command(arguments, is_check ? (size_t)2 - settings->has_size : 0, error))
        return false;

    Arguments preset = {NO_COMMAND, {NULL}, {NULL}, 0};
    char storage[PRESET_SIZE];
    if (typed[OPTION_JUDGE] &&
        !preset_load(typed[OPTION_JUDGE], settings->dialect.subject, &preset, storage, error))
        return false;
    for (OptionId id = OPTION_K; id < OPTION_COUNT; id++)
        if (!settle_option(id, typed[id], preset.values[id], settings, error))
            return false;
    return hole_is_complete(typed, error);
}
