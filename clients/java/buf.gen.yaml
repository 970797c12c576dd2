version: v2
clean: true
inputs:
  - directory: ../../proto
managed:
  enabled: true
  override:
    - file_option: java_package
      value: rummy.referee.v1
plugins:
  - protoc_builtin: java
    protoc_path: .tools/protoc
    out: generated
  - local: .tools/protoc-gen-grpc-java
    opt: "@generated=omit"
    out: generated
