/* The PNG container, for a picture with a palette that arrives row by row. */
#ifndef TILEFRACT_IO_PNG_FILE_H
#define TILEFRACT_IO_PNG_FILE_H

#include "io/deflate.h"

enum { PNG_SIDE_BITS = 16, PNG_WIDEST = 1 << PNG_SIDE_BITS, PNG_COLOURS = 256 };

typedef struct {
    uint32_t rgb;
    uint8_t opacity;
} PngColour;

/* About 300 KiB, so it belongs on the heap. */
typedef struct {
    Writer *writer;
    Writer data; /* each block that it sends becomes a chunk */
    Deflater deflater;
    uint32_t crc_table[256];
    size_t width;
    bool has_row;
    uint8_t last_row[PNG_WIDEST];
} PngFile;

void png_open(PngFile *png, Writer *writer, uint32_t width, uint32_t height,
              const PngColour *colours, size_t colour_count);

/* One index into the colours for each pixel. */
void png_row(PngFile *png, const uint8_t *pixels);

void png_close(PngFile *png);

#endif
