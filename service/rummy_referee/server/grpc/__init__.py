"""gRPC, served by grpc.aio."""
