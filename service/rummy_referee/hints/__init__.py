"""Legal moves, best turns and bots, built on the engine: plain typed Python with no I/O."""
