/* The sanitizers' settings. They are compiled in, since the sanitizers read their environment from /proc, which the
   sandbox closes. Frames are kept short, since only the start of a long report is read. */
#define SHORT_FRAMES "stack_trace_format='#%n %S'"

#ifdef __cplusplus
extern "C" {
#endif

/* A leak fails no case. */
const char *__asan_default_options(void) {
    return "detect_leaks=0:handle_abort=1:detect_stack_use_after_return=1:allocator_may_return_null=1:"
           "print_legend=0:" SHORT_FRAMES;
}

const char *__ubsan_default_options(void) {
    return "print_stacktrace=1:" SHORT_FRAMES;
}

#ifdef __cplusplus
}
#endif
