/* The PNG container. A file is a signature and then chunks, each with a length, a type and a
 * checksum. The pixels arrive row by row, so no whole picture is ever in memory. */
#include "io/io.h"

enum { FILTER_NONE = 0, FILTER_UP = 2, BITS_A_PIXEL = 8, INDEXED_COLOUR = 3 };

static void store_big_endian(uint8_t *out, uint32_t value, size_t size)
{
    for (; size-- > 0; value >>= 8)
        out[size] = (uint8_t)value;
}

static void put_word(PngFile *png, uint32_t value)
{
    uint8_t bytes[4];
    store_big_endian(bytes, value, sizeof bytes);
    writer_put(png->writer, (const char *)bytes, sizeof bytes);
}

static uint32_t put_summed(PngFile *png, uint32_t crc, const void *data, size_t count)
{
    const uint8_t *bytes = data;
    for (size_t index = 0; index < count; index++)
        crc = png->crc_table[(crc ^ bytes[index]) & 0xFF] ^ crc >> 8;
    writer_put(png->writer, data, count);
    return crc;
}

static void put_chunk(PngFile *png, const char *type, const void *data, size_t count)
{
    put_word(png, (uint32_t)count);
    put_word(png, ~put_summed(png, put_summed(png, UINT32_MAX, type, 4), data, count));
}

static bool put_data_chunk(void *context, const char *bytes, size_t count)
{
    PngFile *png = context;
    put_chunk(png, "IDAT", bytes, count);
    return !png->writer->failed;
}

static void put_palette(PngFile *png, const PngColour *colours, size_t count)
{
    uint8_t rgb[3 * PNG_COLOURS] = {0};
    uint8_t opacities[PNG_COLOURS] = {0};
    bool is_opaque = true;
    for (size_t index = 0; index < count; index++) {
        store_big_endian(rgb + 3 * index, colours[index].rgb, 3);
        opacities[index] = colours[index].opacity;
        is_opaque = is_opaque && opacities[index] == UINT8_MAX;
    }
    put_chunk(png, "PLTE", rgb, 3 * count);
    if (!is_opaque)
        put_chunk(png, "tRNS", opacities, count);
}

void png_open(PngFile *png, Writer *writer, uint32_t width, uint32_t height,
              const PngColour *colours, size_t colour_count)
{
    png->writer = writer;
    png->width = width;
    png->has_row = false;
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t crc = byte;
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320U : 0);
        png->crc_table[byte] = crc;
    }

    uint8_t header[13] = {[8] = BITS_A_PIXEL, [9] = INDEXED_COLOUR};
    store_big_endian(header, width, 4);
    store_big_endian(header + 4, height, 4);
    writer_string(writer, "\x89PNG\r\n\x1A\n");
    put_chunk(png, "IHDR", header, sizeof header);
    put_palette(png, colours, colour_count);
    writer_open(&png->data, put_data_chunk, png);
    deflate_open(&png->deflater, &png->data);
}

void png_row(PngFile *png, const uint8_t *pixels)
{
    /* A repeated row goes as its difference from the last: one long run of zeros. */
    static const uint8_t zeros[1024] = {0};
    const bool repeats = png->has_row && memcmp(pixels, png->last_row, png->width) == 0;
    const uint8_t filter = repeats ? FILTER_UP : FILTER_NONE;
    deflate_put(&png->deflater, &filter, 1);
    if (repeats) {
        for (size_t done = 0; done < png->width; done += sizeof zeros)
            deflate_put(&png->deflater, zeros, at_most(png->width - done, sizeof zeros));
        return;
    }
    deflate_put(&png->deflater, pixels, png->width);
    memcpy(png->last_row, pixels, png->width);
    png->has_row = true;
}

void png_close(PngFile *png)
{
    deflate_close(&png->deflater);
    writer_flush(&png->data);
    put_chunk(png, "IEND", "", 0);
}
