/* Standard output for a test program, on the build machine or on a simulated AVR. */
#ifndef BALLTAB_TESTS_CONSOLE_H
#define BALLTAB_TESTS_CONSOLE_H

#include <stdio.h>

#ifdef __AVR__
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>

/* Polling the status register would make simavr sleep in real time, so this waits in silence. */
static int send(char c, FILE *stream) {
    (void)stream;
    __builtin_avr_delay_cycles(200);
    UDR0 = c & 0x7F;
    return 0;
}

static void console_open(void) {
    UCSR0B = 1 << TXEN0;
    fdevopen(send, NULL);
}

/* simavr ends when the chip sleeps with interrupts off, and hangs if main returns. */
static int console_close(void) {
    cli();
    sleep_cpu();
    return 0;
}
#else
static void console_open(void) {
}

static int console_close(void) {
    return fflush(stdout) != 0;
}
#endif

#endif
