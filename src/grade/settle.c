/* inspect gives no verdict on a damaged grid of another size, since it could be any table. But test
 * may know that the program prints grids. Then it gives inspect that size, and asks again. */
#include "grade/grading.h"

bool settle_doubt(Inspection *inspection, Error *error)
{
    const Wanted wanted = inspection->wanted;
    /* Three dots show that a part was left out, as numpy does. */
    if (wanted.layout != NO_LIST || inspection->reading.finding != FOUND_NOTHING ||
        strstr(inspection->text.bytes, "... "))
        return true;
    const size_t side = side_of_square(&inspection->text);
    if (side == 0 || side == wanted.width)
        return true;
    inspection->wanted = (Wanted){BOARD_ALONE, .width = side, .height = side, .layout = NO_LIST};
    const bool is_ok = inspect_text(inspection, error);
    inspection->wanted = wanted;
    return is_ok;
}
