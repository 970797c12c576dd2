// A user's project: it sees only what the client exports. `make test` runs a copy of it.
module acceptance

go 1.26.0

replace rummy-referee.example/referee => ../

require (
	github.com/secure-systems-lab/go-securesystemslib v0.9.1
	google.golang.org/genproto/googleapis/rpc v0.0.0-20250707201910-8d1bb00bc6a7
	google.golang.org/grpc v1.75.1
	google.golang.org/protobuf v1.36.12
	rummy-referee.example/referee v0.0.0
)

require (
	golang.org/x/crypto v0.40.0 // indirect
	golang.org/x/net v0.41.0 // indirect
	golang.org/x/sys v0.34.0 // indirect
	golang.org/x/text v0.27.0 // indirect
)
