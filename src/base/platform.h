/* The calls that differ from one system to the next. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The running program's own file, without links; NULL if the system does not tell. */
char *platform_program_path(void);

/* All zero for a file that is not there. Times are in microseconds since 1970. */
typedef struct {
    int64_t inode, size;
    int64_t modified; /* its contents */
    int64_t changed;  /* its contents or its name */
} FileStamp;

FileStamp platform_file_stamp(const char *path);

/* Locks an open folder until the descriptor is closed. False at once if another holds the lock.
 * Some network drives have no locks; there it is always true. */
bool platform_try_lock(int descriptor);

/* The cap on this process's address space in bytes; UINT64_MAX if there is none. */
uint64_t platform_address_limit(void);

/* Hands freed memory back to the system, where the allocator would otherwise keep it. */
void platform_return_memory(void);

/* Keeps freed memory for the next file. Otherwise the heap shrinks and grows again for each one. */
void platform_reuse_memory(void);
