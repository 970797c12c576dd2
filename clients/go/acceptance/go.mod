// A user's project: it sees only what the client exports. `make test` runs a copy of it.
module acceptance

go 1.26.0

replace rummy-referee.example/referee => ../

require (
	github.com/secure-systems-lab/go-securesystemslib v0.11.1
	google.golang.org/grpc v1.85.0
	google.golang.org/protobuf v1.36.12
	rummy-referee.example/referee v0.0.0
)

require (
	golang.org/x/crypto v0.57.0 // indirect
	golang.org/x/net v0.60.0 // indirect
	golang.org/x/sys v0.48.0 // indirect
	golang.org/x/text v0.42.0 // indirect
	google.golang.org/genproto/googleapis/rpc v0.0.0-20260817212433-ac3dfec99bb1 // indirect
)
