"""What all games share: plain typed Python with no I/O, which mypyc compiles."""
