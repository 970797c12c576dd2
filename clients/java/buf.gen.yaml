# Run by the Maven build, which fetches buf and both generators.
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
    protoc_path: target/tools/protoc.exe
    out: target/generated-sources/proto
  - local: target/tools/protoc-gen-grpc-java.exe
    opt: "@generated=omit"
    out: target/generated-sources/proto
