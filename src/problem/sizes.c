/* The range of sizes that a problem allows. */
#include <inttypes.h>

#include "problem/problem.h"

enum { USUAL_LARGEST_SIZE = 10, USUAL_LONGEST_SIDE = 100 };

bool size_is_allowed(const Sizes *sizes, uint64_t size, const Value *value, Error *error)
{
    if (!sizes->is_given || (size >= sizes->least && size <= sizes->most))
        return true;
    FAIL(error, "%s %s is outside --sizes %" PRIu64 "..%" PRIu64, value->name, value->text,
         sizes->least, sizes->most);
    return fail_at(value->place, error);
}

Sizes sizes_or_default(const InputStyle *input)
{
    if (input->sizes.is_given)
        return input->sizes;
    const bool has_sides = has_field(&input->fields, FIELD_W);
    return (Sizes){false, 1, has_sides ? USUAL_LONGEST_SIDE : USUAL_LARGEST_SIZE};
}
