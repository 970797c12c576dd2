"""The service: REST and Connect on Flask and Granian, gRPC on grpcio, and their supervisor."""
