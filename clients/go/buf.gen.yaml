version: v2
clean: true
inputs:
  - directory: ../../proto
managed:
  enabled: true
  override:
    - file_option: go_package
      value: rummy-referee.example/referee/gen/refereev1
plugins: # tools/go.mod pins their versions
  - local: [go, tool, -modfile=tools/go.mod, protoc-gen-go]
    out: gen
    opt: module=rummy-referee.example/referee/gen
  - local: [go, tool, -modfile=tools/go.mod, protoc-gen-go-grpc]
    out: gen
    opt: module=rummy-referee.example/referee/gen
