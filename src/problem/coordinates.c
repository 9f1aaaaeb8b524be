#include "problem/coordinates.h"

#include <inttypes.h>
#include <stdio.h>

CellName cell_name(Coordinates coordinates, uint64_t height, uint64_t x, uint64_t y)
{
    CellName name;
    (void)snprintf(name.text, sizeof name.text, "row %" PRIu64 ", column %" PRIu64,
                   user_y(coordinates, height, y), user_x(coordinates, x));
    return name;
}
