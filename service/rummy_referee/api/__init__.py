"""The contract's calls, between protobuf and the engine. Every transport and command uses these."""
