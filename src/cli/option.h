/* What the program knows about an option. The options themselves are in option_table.c. */
#ifndef TILEFRACT_CLI_OPTION_H
#define TILEFRACT_CLI_OPTION_H

#include "cli/settings.h"

typedef struct Option Option;

/* A kind of value, such as a number, a text or one of some choices. */
typedef struct {
    /* Stores the value in `member`, which is the option's part of the settings. */
    bool (*parse)(const Option *option, const char *text, void *member, const Settings *settings,
                  Error *error);

    /* NULL, or the name of the choice at `index`, with NULL past the last. A choice that these
     * settings cannot take has the name "". */
    const char *(*choice)(const Option *option, size_t index, const Settings *settings);

    bool is_free_text; /* it may hold any bytes */
} ValueType;

/* The headings of --help, in their order there. */
typedef enum {
    GROUP_PROBLEM,
    GROUP_LOOK,
    GROUP_CHECK,
    GROUP_INPUT,
    GROUP_SPELLING,
    GROUP_OTHER,
    GROUP_COUNT
} Group;

typedef enum { ANY_SUBJECT, BOARDS_ONLY, FIGURES_ONLY } Subjects;

struct Option {
    const char *name, *other_name; /* with their dashes */
    const char *value_name;        /* for --help; NULL for a flag, or for choices */
    const char *help;

    /* How its value is read, and where it goes. */
    const ValueType *type;
    const char *member_name;
    size_t offset;
    const char *const *choices; /* for choice_type: by the enum's values, and then NULL */
    uint64_t least, most;       /* for numbers */

    /* The value when nobody gives one, if that is not all zeros. The function may return NULL. */
    const char *fallback;
    const char *(*fallback_for)(const Settings *settings);

    /* NULL, or a function that is given the settings with the value stored. It returns why the
     * option cannot apply, or NULL if it can. */
    const char *(*conflict)(const Settings *settings);

    Group group;
    unsigned jobs; /* of the commands that take it; 0 for all */
    Subjects subjects;
    unsigned formats;        /* the format must have one of these features; 0 for any */
    unsigned preset_formats; /* the same for a preset's value, if that is stricter */
    char letter;             /* the short form, or 0 */
    bool describes_answer;   /* so --read loose cannot take it */
};

enum { MOST_OPTIONS = 64 };

/* Ends with a NULL name. Options are settled in this order, so each stands after those that decide
 * whether it applies. */
extern const Option option_table[];

/* The option with this exact name, which must exist. */
const Option *option_named(const char *name);

/* `subject` is NULL for either. */
bool job_takes(Job job, const Subject *subject, const Option *option);

bool takes_value(const Option *option);

#endif
