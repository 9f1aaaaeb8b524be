#include "cli/option.h"

#include <assert.h>

#include "cli/values.h"

const Option *option_named(const char *name)
{
    const Option *option = option_table;
    while (option->name && strcmp(option->name, name) != 0)
        option++;
    assert(option->name);
    return option;
}

bool job_takes(Job job, const Subject *subject, const Option *option)
{
    if (option->jobs != 0 && (option->jobs & (unsigned)job) == 0)
        return false;
    if (!subject || option->subjects == ANY_SUBJECT)
        return true;
    return subject->is_board == (option->subjects == BOARDS_ONLY);
}

bool takes_value(const Option *option)
{
    return option->type && option->type != &flag_type;
}
