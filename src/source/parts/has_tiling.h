/* Which rectangles can be tiled. */

/* The area must be a multiple of 3. A strip 1 across is too thin, and so is 3 by an odd number. */
static int has_tiling(int height, int width)
{
    if (height < 2 || width < 2 || (height % 3 != 0 && width % 3 != 0))
        return 0;
    return !(height == 3 && width % 2 == 1) && !(width == 3 && height % 2 == 1);
}
