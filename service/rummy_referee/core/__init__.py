"""The rules of the games: plain typed Python with no I/O, which mypyc compiles."""
