/* The yardstick for the CSV writer: `write_bytes FILE COUNT` writes ready-made bytes. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(int argc, char **argv) {
    static char bytes[256 * 1024];
    const int file = argc == 3 ? open(argv[1], O_WRONLY | O_CREAT | O_TRUNC, 0666) : -1;
    if (file < 0) {
        return EXIT_FAILURE;
    }
    memset(bytes, '1', sizeof bytes);
    for (size_t left = strtoull(argv[2], NULL, 10); left > 0;) {
        const ssize_t written = write(file, bytes, left < sizeof bytes ? left : sizeof bytes);
        if (written <= 0) {
            return EXIT_FAILURE;
        }
        left -= (size_t)written;
    }
    return close(file) != 0;
}
