/* The ways in which judges call a checker. */
#ifndef TILEFRACT_SOURCE_PROTOCOL_H
#define TILEFRACT_SOURCE_PROTOCOL_H

typedef enum { PROTOCOL_TESTLIB, PROTOCOL_KATTIS, PROTOCOL_HUSTOJ } Protocol;

#endif
