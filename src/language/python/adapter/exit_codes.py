"""How the adapter tells the grader why it ended. The grader reads these in `ending.rs`."""

SLIP = 86
END_OF_INPUT = 87
END_OF_INPUT_AT_A_PAUSE = 88
ADAPTER_FAILED = 89
RESERVED = (SLIP, END_OF_INPUT, END_OF_INPUT_AT_A_PAUSE, ADAPTER_FAILED)
