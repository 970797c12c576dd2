package rummy.referee.v1;

import static io.grpc.MethodDescriptor.generateFullMethodName;

/**
 * <pre>
 * A stateless rummy referee. Every call is safe to repeat.
 * </pre>
 */
@io.grpc.stub.annotations.GrpcGenerated
public final class RefereeServiceGrpc {

  private RefereeServiceGrpc() {}

  public static final java.lang.String SERVICE_NAME = "rummy.referee.v1.RefereeService";

  // Static method descriptors that strictly reflect the proto.
  private static volatile io.grpc.MethodDescriptor<rummy.referee.v1.ValidateMoveRequest,
      rummy.referee.v1.ValidateMoveResponse> getValidateMoveMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ValidateMove",
      requestType = rummy.referee.v1.ValidateMoveRequest.class,
      responseType = rummy.referee.v1.ValidateMoveResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<rummy.referee.v1.ValidateMoveRequest,
      rummy.referee.v1.ValidateMoveResponse> getValidateMoveMethod() {
    io.grpc.MethodDescriptor<rummy.referee.v1.ValidateMoveRequest, rummy.referee.v1.ValidateMoveResponse> getValidateMoveMethod;
    if ((getValidateMoveMethod = RefereeServiceGrpc.getValidateMoveMethod) == null) {
      synchronized (RefereeServiceGrpc.class) {
        if ((getValidateMoveMethod = RefereeServiceGrpc.getValidateMoveMethod) == null) {
          RefereeServiceGrpc.getValidateMoveMethod = getValidateMoveMethod =
              io.grpc.MethodDescriptor.<rummy.referee.v1.ValidateMoveRequest, rummy.referee.v1.ValidateMoveResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ValidateMove"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  rummy.referee.v1.ValidateMoveRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  rummy.referee.v1.ValidateMoveResponse.getDefaultInstance()))
              .setSchemaDescriptor(new RefereeServiceMethodDescriptorSupplier("ValidateMove"))
              .build();
        }
      }
    }
    return getValidateMoveMethod;
  }

  private static volatile io.grpc.MethodDescriptor<rummy.referee.v1.AuditGameRequest,
      rummy.referee.v1.AuditGameResponse> getAuditGameMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "AuditGame",
      requestType = rummy.referee.v1.AuditGameRequest.class,
      responseType = rummy.referee.v1.AuditGameResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<rummy.referee.v1.AuditGameRequest,
      rummy.referee.v1.AuditGameResponse> getAuditGameMethod() {
    io.grpc.MethodDescriptor<rummy.referee.v1.AuditGameRequest, rummy.referee.v1.AuditGameResponse> getAuditGameMethod;
    if ((getAuditGameMethod = RefereeServiceGrpc.getAuditGameMethod) == null) {
      synchronized (RefereeServiceGrpc.class) {
        if ((getAuditGameMethod = RefereeServiceGrpc.getAuditGameMethod) == null) {
          RefereeServiceGrpc.getAuditGameMethod = getAuditGameMethod =
              io.grpc.MethodDescriptor.<rummy.referee.v1.AuditGameRequest, rummy.referee.v1.AuditGameResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "AuditGame"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  rummy.referee.v1.AuditGameRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  rummy.referee.v1.AuditGameResponse.getDefaultInstance()))
              .setSchemaDescriptor(new RefereeServiceMethodDescriptorSupplier("AuditGame"))
              .build();
        }
      }
    }
    return getAuditGameMethod;
  }

  private static volatile io.grpc.MethodDescriptor<rummy.referee.v1.AuditGamesRequest,
      rummy.referee.v1.AuditGamesResponse> getAuditGamesMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "AuditGames",
      requestType = rummy.referee.v1.AuditGamesRequest.class,
      responseType = rummy.referee.v1.AuditGamesResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.BIDI_STREAMING)
  public static io.grpc.MethodDescriptor<rummy.referee.v1.AuditGamesRequest,
      rummy.referee.v1.AuditGamesResponse> getAuditGamesMethod() {
    io.grpc.MethodDescriptor<rummy.referee.v1.AuditGamesRequest, rummy.referee.v1.AuditGamesResponse> getAuditGamesMethod;
    if ((getAuditGamesMethod = RefereeServiceGrpc.getAuditGamesMethod) == null) {
      synchronized (RefereeServiceGrpc.class) {
        if ((getAuditGamesMethod = RefereeServiceGrpc.getAuditGamesMethod) == null) {
          RefereeServiceGrpc.getAuditGamesMethod = getAuditGamesMethod =
              io.grpc.MethodDescriptor.<rummy.referee.v1.AuditGamesRequest, rummy.referee.v1.AuditGamesResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.BIDI_STREAMING)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "AuditGames"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  rummy.referee.v1.AuditGamesRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  rummy.referee.v1.AuditGamesResponse.getDefaultInstance()))
              .setSchemaDescriptor(new RefereeServiceMethodDescriptorSupplier("AuditGames"))
              .build();
        }
      }
    }
    return getAuditGamesMethod;
  }

  private static volatile io.grpc.MethodDescriptor<rummy.referee.v1.ScoreHandRequest,
      rummy.referee.v1.ScoreHandResponse> getScoreHandMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ScoreHand",
      requestType = rummy.referee.v1.ScoreHandRequest.class,
      responseType = rummy.referee.v1.ScoreHandResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<rummy.referee.v1.ScoreHandRequest,
      rummy.referee.v1.ScoreHandResponse> getScoreHandMethod() {
    io.grpc.MethodDescriptor<rummy.referee.v1.ScoreHandRequest, rummy.referee.v1.ScoreHandResponse> getScoreHandMethod;
    if ((getScoreHandMethod = RefereeServiceGrpc.getScoreHandMethod) == null) {
      synchronized (RefereeServiceGrpc.class) {
        if ((getScoreHandMethod = RefereeServiceGrpc.getScoreHandMethod) == null) {
          RefereeServiceGrpc.getScoreHandMethod = getScoreHandMethod =
              io.grpc.MethodDescriptor.<rummy.referee.v1.ScoreHandRequest, rummy.referee.v1.ScoreHandResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ScoreHand"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  rummy.referee.v1.ScoreHandRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  rummy.referee.v1.ScoreHandResponse.getDefaultInstance()))
              .setSchemaDescriptor(new RefereeServiceMethodDescriptorSupplier("ScoreHand"))
              .build();
        }
      }
    }
    return getScoreHandMethod;
  }

  private static volatile io.grpc.MethodDescriptor<rummy.referee.v1.ScoreRoundRequest,
      rummy.referee.v1.ScoreRoundResponse> getScoreRoundMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ScoreRound",
      requestType = rummy.referee.v1.ScoreRoundRequest.class,
      responseType = rummy.referee.v1.ScoreRoundResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<rummy.referee.v1.ScoreRoundRequest,
      rummy.referee.v1.ScoreRoundResponse> getScoreRoundMethod() {
    io.grpc.MethodDescriptor<rummy.referee.v1.ScoreRoundRequest, rummy.referee.v1.ScoreRoundResponse> getScoreRoundMethod;
    if ((getScoreRoundMethod = RefereeServiceGrpc.getScoreRoundMethod) == null) {
      synchronized (RefereeServiceGrpc.class) {
        if ((getScoreRoundMethod = RefereeServiceGrpc.getScoreRoundMethod) == null) {
          RefereeServiceGrpc.getScoreRoundMethod = getScoreRoundMethod =
              io.grpc.MethodDescriptor.<rummy.referee.v1.ScoreRoundRequest, rummy.referee.v1.ScoreRoundResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ScoreRound"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  rummy.referee.v1.ScoreRoundRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  rummy.referee.v1.ScoreRoundResponse.getDefaultInstance()))
              .setSchemaDescriptor(new RefereeServiceMethodDescriptorSupplier("ScoreRound"))
              .build();
        }
      }
    }
    return getScoreRoundMethod;
  }

  private static volatile io.grpc.MethodDescriptor<rummy.referee.v1.ListMovesRequest,
      rummy.referee.v1.ListMovesResponse> getListMovesMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ListMoves",
      requestType = rummy.referee.v1.ListMovesRequest.class,
      responseType = rummy.referee.v1.ListMovesResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<rummy.referee.v1.ListMovesRequest,
      rummy.referee.v1.ListMovesResponse> getListMovesMethod() {
    io.grpc.MethodDescriptor<rummy.referee.v1.ListMovesRequest, rummy.referee.v1.ListMovesResponse> getListMovesMethod;
    if ((getListMovesMethod = RefereeServiceGrpc.getListMovesMethod) == null) {
      synchronized (RefereeServiceGrpc.class) {
        if ((getListMovesMethod = RefereeServiceGrpc.getListMovesMethod) == null) {
          RefereeServiceGrpc.getListMovesMethod = getListMovesMethod =
              io.grpc.MethodDescriptor.<rummy.referee.v1.ListMovesRequest, rummy.referee.v1.ListMovesResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ListMoves"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  rummy.referee.v1.ListMovesRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  rummy.referee.v1.ListMovesResponse.getDefaultInstance()))
              .setSchemaDescriptor(new RefereeServiceMethodDescriptorSupplier("ListMoves"))
              .build();
        }
      }
    }
    return getListMovesMethod;
  }

  private static volatile io.grpc.MethodDescriptor<rummy.referee.v1.SuggestTurnRequest,
      rummy.referee.v1.SuggestTurnResponse> getSuggestTurnMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "SuggestTurn",
      requestType = rummy.referee.v1.SuggestTurnRequest.class,
      responseType = rummy.referee.v1.SuggestTurnResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<rummy.referee.v1.SuggestTurnRequest,
      rummy.referee.v1.SuggestTurnResponse> getSuggestTurnMethod() {
    io.grpc.MethodDescriptor<rummy.referee.v1.SuggestTurnRequest, rummy.referee.v1.SuggestTurnResponse> getSuggestTurnMethod;
    if ((getSuggestTurnMethod = RefereeServiceGrpc.getSuggestTurnMethod) == null) {
      synchronized (RefereeServiceGrpc.class) {
        if ((getSuggestTurnMethod = RefereeServiceGrpc.getSuggestTurnMethod) == null) {
          RefereeServiceGrpc.getSuggestTurnMethod = getSuggestTurnMethod =
              io.grpc.MethodDescriptor.<rummy.referee.v1.SuggestTurnRequest, rummy.referee.v1.SuggestTurnResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "SuggestTurn"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  rummy.referee.v1.SuggestTurnRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  rummy.referee.v1.SuggestTurnResponse.getDefaultInstance()))
              .setSchemaDescriptor(new RefereeServiceMethodDescriptorSupplier("SuggestTurn"))
              .build();
        }
      }
    }
    return getSuggestTurnMethod;
  }

  private static volatile io.grpc.MethodDescriptor<rummy.referee.v1.DealRoundRequest,
      rummy.referee.v1.DealRoundResponse> getDealRoundMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "DealRound",
      requestType = rummy.referee.v1.DealRoundRequest.class,
      responseType = rummy.referee.v1.DealRoundResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<rummy.referee.v1.DealRoundRequest,
      rummy.referee.v1.DealRoundResponse> getDealRoundMethod() {
    io.grpc.MethodDescriptor<rummy.referee.v1.DealRoundRequest, rummy.referee.v1.DealRoundResponse> getDealRoundMethod;
    if ((getDealRoundMethod = RefereeServiceGrpc.getDealRoundMethod) == null) {
      synchronized (RefereeServiceGrpc.class) {
        if ((getDealRoundMethod = RefereeServiceGrpc.getDealRoundMethod) == null) {
          RefereeServiceGrpc.getDealRoundMethod = getDealRoundMethod =
              io.grpc.MethodDescriptor.<rummy.referee.v1.DealRoundRequest, rummy.referee.v1.DealRoundResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "DealRound"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  rummy.referee.v1.DealRoundRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  rummy.referee.v1.DealRoundResponse.getDefaultInstance()))
              .setSchemaDescriptor(new RefereeServiceMethodDescriptorSupplier("DealRound"))
              .build();
        }
      }
    }
    return getDealRoundMethod;
  }

  private static volatile io.grpc.MethodDescriptor<rummy.referee.v1.VerifyVerdictRequest,
      rummy.referee.v1.VerifyVerdictResponse> getVerifyVerdictMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "VerifyVerdict",
      requestType = rummy.referee.v1.VerifyVerdictRequest.class,
      responseType = rummy.referee.v1.VerifyVerdictResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<rummy.referee.v1.VerifyVerdictRequest,
      rummy.referee.v1.VerifyVerdictResponse> getVerifyVerdictMethod() {
    io.grpc.MethodDescriptor<rummy.referee.v1.VerifyVerdictRequest, rummy.referee.v1.VerifyVerdictResponse> getVerifyVerdictMethod;
    if ((getVerifyVerdictMethod = RefereeServiceGrpc.getVerifyVerdictMethod) == null) {
      synchronized (RefereeServiceGrpc.class) {
        if ((getVerifyVerdictMethod = RefereeServiceGrpc.getVerifyVerdictMethod) == null) {
          RefereeServiceGrpc.getVerifyVerdictMethod = getVerifyVerdictMethod =
              io.grpc.MethodDescriptor.<rummy.referee.v1.VerifyVerdictRequest, rummy.referee.v1.VerifyVerdictResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "VerifyVerdict"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  rummy.referee.v1.VerifyVerdictRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  rummy.referee.v1.VerifyVerdictResponse.getDefaultInstance()))
              .setSchemaDescriptor(new RefereeServiceMethodDescriptorSupplier("VerifyVerdict"))
              .build();
        }
      }
    }
    return getVerifyVerdictMethod;
  }

  private static volatile io.grpc.MethodDescriptor<rummy.referee.v1.ListRulesetsRequest,
      rummy.referee.v1.ListRulesetsResponse> getListRulesetsMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ListRulesets",
      requestType = rummy.referee.v1.ListRulesetsRequest.class,
      responseType = rummy.referee.v1.ListRulesetsResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<rummy.referee.v1.ListRulesetsRequest,
      rummy.referee.v1.ListRulesetsResponse> getListRulesetsMethod() {
    io.grpc.MethodDescriptor<rummy.referee.v1.ListRulesetsRequest, rummy.referee.v1.ListRulesetsResponse> getListRulesetsMethod;
    if ((getListRulesetsMethod = RefereeServiceGrpc.getListRulesetsMethod) == null) {
      synchronized (RefereeServiceGrpc.class) {
        if ((getListRulesetsMethod = RefereeServiceGrpc.getListRulesetsMethod) == null) {
          RefereeServiceGrpc.getListRulesetsMethod = getListRulesetsMethod =
              io.grpc.MethodDescriptor.<rummy.referee.v1.ListRulesetsRequest, rummy.referee.v1.ListRulesetsResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ListRulesets"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  rummy.referee.v1.ListRulesetsRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  rummy.referee.v1.ListRulesetsResponse.getDefaultInstance()))
              .setSchemaDescriptor(new RefereeServiceMethodDescriptorSupplier("ListRulesets"))
              .build();
        }
      }
    }
    return getListRulesetsMethod;
  }

  private static volatile io.grpc.MethodDescriptor<rummy.referee.v1.GetRulesetRequest,
      rummy.referee.v1.GetRulesetResponse> getGetRulesetMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "GetRuleset",
      requestType = rummy.referee.v1.GetRulesetRequest.class,
      responseType = rummy.referee.v1.GetRulesetResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<rummy.referee.v1.GetRulesetRequest,
      rummy.referee.v1.GetRulesetResponse> getGetRulesetMethod() {
    io.grpc.MethodDescriptor<rummy.referee.v1.GetRulesetRequest, rummy.referee.v1.GetRulesetResponse> getGetRulesetMethod;
    if ((getGetRulesetMethod = RefereeServiceGrpc.getGetRulesetMethod) == null) {
      synchronized (RefereeServiceGrpc.class) {
        if ((getGetRulesetMethod = RefereeServiceGrpc.getGetRulesetMethod) == null) {
          RefereeServiceGrpc.getGetRulesetMethod = getGetRulesetMethod =
              io.grpc.MethodDescriptor.<rummy.referee.v1.GetRulesetRequest, rummy.referee.v1.GetRulesetResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "GetRuleset"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  rummy.referee.v1.GetRulesetRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  rummy.referee.v1.GetRulesetResponse.getDefaultInstance()))
              .setSchemaDescriptor(new RefereeServiceMethodDescriptorSupplier("GetRuleset"))
              .build();
        }
      }
    }
    return getGetRulesetMethod;
  }

  private static volatile io.grpc.MethodDescriptor<rummy.referee.v1.ListKeysRequest,
      rummy.referee.v1.ListKeysResponse> getListKeysMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ListKeys",
      requestType = rummy.referee.v1.ListKeysRequest.class,
      responseType = rummy.referee.v1.ListKeysResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<rummy.referee.v1.ListKeysRequest,
      rummy.referee.v1.ListKeysResponse> getListKeysMethod() {
    io.grpc.MethodDescriptor<rummy.referee.v1.ListKeysRequest, rummy.referee.v1.ListKeysResponse> getListKeysMethod;
    if ((getListKeysMethod = RefereeServiceGrpc.getListKeysMethod) == null) {
      synchronized (RefereeServiceGrpc.class) {
        if ((getListKeysMethod = RefereeServiceGrpc.getListKeysMethod) == null) {
          RefereeServiceGrpc.getListKeysMethod = getListKeysMethod =
              io.grpc.MethodDescriptor.<rummy.referee.v1.ListKeysRequest, rummy.referee.v1.ListKeysResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ListKeys"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  rummy.referee.v1.ListKeysRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  rummy.referee.v1.ListKeysResponse.getDefaultInstance()))
              .setSchemaDescriptor(new RefereeServiceMethodDescriptorSupplier("ListKeys"))
              .build();
        }
      }
    }
    return getListKeysMethod;
  }

  /**
   * Creates a new async stub that supports all call types for the service
   */
  public static RefereeServiceStub newStub(io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<RefereeServiceStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<RefereeServiceStub>() {
        @java.lang.Override
        public RefereeServiceStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new RefereeServiceStub(channel, callOptions);
        }
      };
    return RefereeServiceStub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports all types of calls on the service
   */
  public static RefereeServiceBlockingV2Stub newBlockingV2Stub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<RefereeServiceBlockingV2Stub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<RefereeServiceBlockingV2Stub>() {
        @java.lang.Override
        public RefereeServiceBlockingV2Stub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new RefereeServiceBlockingV2Stub(channel, callOptions);
        }
      };
    return RefereeServiceBlockingV2Stub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports unary and streaming output calls on the service
   */
  public static RefereeServiceBlockingStub newBlockingStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<RefereeServiceBlockingStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<RefereeServiceBlockingStub>() {
        @java.lang.Override
        public RefereeServiceBlockingStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new RefereeServiceBlockingStub(channel, callOptions);
        }
      };
    return RefereeServiceBlockingStub.newStub(factory, channel);
  }

  /**
   * Creates a new ListenableFuture-style stub that supports unary calls on the service
   */
  public static RefereeServiceFutureStub newFutureStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<RefereeServiceFutureStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<RefereeServiceFutureStub>() {
        @java.lang.Override
        public RefereeServiceFutureStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new RefereeServiceFutureStub(channel, callOptions);
        }
      };
    return RefereeServiceFutureStub.newStub(factory, channel);
  }

  /**
   * <pre>
   * A stateless rummy referee. Every call is safe to repeat.
   * </pre>
   */
  public interface AsyncService {

    /**
     * <pre>
     * Are these moves legal here, and what is the state after them?
     * </pre>
     */
    default void validateMove(rummy.referee.v1.ValidateMoveRequest request,
        io.grpc.stub.StreamObserver<rummy.referee.v1.ValidateMoveResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getValidateMoveMethod(), responseObserver);
    }

    /**
     * <pre>
     * Was this game played and scored by the rules?
     * </pre>
     */
    default void auditGame(rummy.referee.v1.AuditGameRequest request,
        io.grpc.stub.StreamObserver<rummy.referee.v1.AuditGameResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getAuditGameMethod(), responseObserver);
    }

    /**
     * <pre>
     * The same for many games. One bad log fails alone.
     * </pre>
     */
    default io.grpc.stub.StreamObserver<rummy.referee.v1.AuditGamesRequest> auditGames(
        io.grpc.stub.StreamObserver<rummy.referee.v1.AuditGamesResponse> responseObserver) {
      return io.grpc.stub.ServerCalls.asyncUnimplementedStreamingCall(getAuditGamesMethod(), responseObserver);
    }

    /**
     * <pre>
     * What are these cards and melds worth, and how are they best arranged?
     * </pre>
     */
    default void scoreHand(rummy.referee.v1.ScoreHandRequest request,
        io.grpc.stub.StreamObserver<rummy.referee.v1.ScoreHandResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getScoreHandMethod(), responseObserver);
    }

    /**
     * <pre>
     * Given everyone's last cards, who scores what and who won?
     * </pre>
     */
    default void scoreRound(rummy.referee.v1.ScoreRoundRequest request,
        io.grpc.stub.StreamObserver<rummy.referee.v1.ScoreRoundResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getScoreRoundMethod(), responseObserver);
    }

    /**
     * <pre>
     * What may the player do now?
     * </pre>
     */
    default void listMoves(rummy.referee.v1.ListMovesRequest request,
        io.grpc.stub.StreamObserver<rummy.referee.v1.ListMovesResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getListMovesMethod(), responseObserver);
    }

    /**
     * <pre>
     * Which complete turn sheds the most points?
     * </pre>
     */
    default void suggestTurn(rummy.referee.v1.SuggestTurnRequest request,
        io.grpc.stub.StreamObserver<rummy.referee.v1.SuggestTurnResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getSuggestTurnMethod(), responseObserver);
    }

    /**
     * <pre>
     * A fresh state, from a shuffle that an audit can check.
     * </pre>
     */
    default void dealRound(rummy.referee.v1.DealRoundRequest request,
        io.grpc.stub.StreamObserver<rummy.referee.v1.DealRoundResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getDealRoundMethod(), responseObserver);
    }

    /**
     * <pre>
     * Is this verdict genuine? Returns its payload, and never rules again.
     * </pre>
     */
    default void verifyVerdict(rummy.referee.v1.VerifyVerdictRequest request,
        io.grpc.stub.StreamObserver<rummy.referee.v1.VerifyVerdictResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getVerifyVerdictMethod(), responseObserver);
    }

    /**
     * <pre>
     * Which rulesets are there?
     * </pre>
     */
    default void listRulesets(rummy.referee.v1.ListRulesetsRequest request,
        io.grpc.stub.StreamObserver<rummy.referee.v1.ListRulesetsResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getListRulesetsMethod(), responseObserver);
    }

    /**
     * <pre>
     * Each house rule's value in one ruleset, and each rule in words with its code.
     * </pre>
     */
    default void getRuleset(rummy.referee.v1.GetRulesetRequest request,
        io.grpc.stub.StreamObserver<rummy.referee.v1.GetRulesetResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getGetRulesetMethod(), responseObserver);
    }

    /**
     * <pre>
     * The public keys, current and retired.
     * </pre>
     */
    default void listKeys(rummy.referee.v1.ListKeysRequest request,
        io.grpc.stub.StreamObserver<rummy.referee.v1.ListKeysResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getListKeysMethod(), responseObserver);
    }
  }

  /**
   * Base class for the server implementation of the service RefereeService.
   * <pre>
   * A stateless rummy referee. Every call is safe to repeat.
   * </pre>
   */
  public static abstract class RefereeServiceImplBase
      implements io.grpc.BindableService, AsyncService {

    @java.lang.Override public final io.grpc.ServerServiceDefinition bindService() {
      return RefereeServiceGrpc.bindService(this);
    }
  }

  /**
   * A stub to allow clients to do asynchronous rpc calls to service RefereeService.
   * <pre>
   * A stateless rummy referee. Every call is safe to repeat.
   * </pre>
   */
  public static final class RefereeServiceStub
      extends io.grpc.stub.AbstractAsyncStub<RefereeServiceStub> {
    private RefereeServiceStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected RefereeServiceStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new RefereeServiceStub(channel, callOptions);
    }

    /**
     * <pre>
     * Are these moves legal here, and what is the state after them?
     * </pre>
     */
    public void validateMove(rummy.referee.v1.ValidateMoveRequest request,
        io.grpc.stub.StreamObserver<rummy.referee.v1.ValidateMoveResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getValidateMoveMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Was this game played and scored by the rules?
     * </pre>
     */
    public void auditGame(rummy.referee.v1.AuditGameRequest request,
        io.grpc.stub.StreamObserver<rummy.referee.v1.AuditGameResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getAuditGameMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * The same for many games. One bad log fails alone.
     * </pre>
     */
    public io.grpc.stub.StreamObserver<rummy.referee.v1.AuditGamesRequest> auditGames(
        io.grpc.stub.StreamObserver<rummy.referee.v1.AuditGamesResponse> responseObserver) {
      return io.grpc.stub.ClientCalls.asyncBidiStreamingCall(
          getChannel().newCall(getAuditGamesMethod(), getCallOptions()), responseObserver);
    }

    /**
     * <pre>
     * What are these cards and melds worth, and how are they best arranged?
     * </pre>
     */
    public void scoreHand(rummy.referee.v1.ScoreHandRequest request,
        io.grpc.stub.StreamObserver<rummy.referee.v1.ScoreHandResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getScoreHandMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Given everyone's last cards, who scores what and who won?
     * </pre>
     */
    public void scoreRound(rummy.referee.v1.ScoreRoundRequest request,
        io.grpc.stub.StreamObserver<rummy.referee.v1.ScoreRoundResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getScoreRoundMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * What may the player do now?
     * </pre>
     */
    public void listMoves(rummy.referee.v1.ListMovesRequest request,
        io.grpc.stub.StreamObserver<rummy.referee.v1.ListMovesResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getListMovesMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Which complete turn sheds the most points?
     * </pre>
     */
    public void suggestTurn(rummy.referee.v1.SuggestTurnRequest request,
        io.grpc.stub.StreamObserver<rummy.referee.v1.SuggestTurnResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getSuggestTurnMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * A fresh state, from a shuffle that an audit can check.
     * </pre>
     */
    public void dealRound(rummy.referee.v1.DealRoundRequest request,
        io.grpc.stub.StreamObserver<rummy.referee.v1.DealRoundResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getDealRoundMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Is this verdict genuine? Returns its payload, and never rules again.
     * </pre>
     */
    public void verifyVerdict(rummy.referee.v1.VerifyVerdictRequest request,
        io.grpc.stub.StreamObserver<rummy.referee.v1.VerifyVerdictResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getVerifyVerdictMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Which rulesets are there?
     * </pre>
     */
    public void listRulesets(rummy.referee.v1.ListRulesetsRequest request,
        io.grpc.stub.StreamObserver<rummy.referee.v1.ListRulesetsResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getListRulesetsMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Each house rule's value in one ruleset, and each rule in words with its code.
     * </pre>
     */
    public void getRuleset(rummy.referee.v1.GetRulesetRequest request,
        io.grpc.stub.StreamObserver<rummy.referee.v1.GetRulesetResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getGetRulesetMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * The public keys, current and retired.
     * </pre>
     */
    public void listKeys(rummy.referee.v1.ListKeysRequest request,
        io.grpc.stub.StreamObserver<rummy.referee.v1.ListKeysResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getListKeysMethod(), getCallOptions()), request, responseObserver);
    }
  }

  /**
   * A stub to allow clients to do synchronous rpc calls to service RefereeService.
   * <pre>
   * A stateless rummy referee. Every call is safe to repeat.
   * </pre>
   */
  public static final class RefereeServiceBlockingV2Stub
      extends io.grpc.stub.AbstractBlockingStub<RefereeServiceBlockingV2Stub> {
    private RefereeServiceBlockingV2Stub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected RefereeServiceBlockingV2Stub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new RefereeServiceBlockingV2Stub(channel, callOptions);
    }

    /**
     * <pre>
     * Are these moves legal here, and what is the state after them?
     * </pre>
     */
    public rummy.referee.v1.ValidateMoveResponse validateMove(rummy.referee.v1.ValidateMoveRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getValidateMoveMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Was this game played and scored by the rules?
     * </pre>
     */
    public rummy.referee.v1.AuditGameResponse auditGame(rummy.referee.v1.AuditGameRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getAuditGameMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * The same for many games. One bad log fails alone.
     * </pre>
     */
    @io.grpc.ExperimentalApi("https://github.com/grpc/grpc-java/issues/10918")
    public io.grpc.stub.BlockingClientCall<rummy.referee.v1.AuditGamesRequest, rummy.referee.v1.AuditGamesResponse>
        auditGames() {
      return io.grpc.stub.ClientCalls.blockingBidiStreamingCall(
          getChannel(), getAuditGamesMethod(), getCallOptions());
    }

    /**
     * <pre>
     * What are these cards and melds worth, and how are they best arranged?
     * </pre>
     */
    public rummy.referee.v1.ScoreHandResponse scoreHand(rummy.referee.v1.ScoreHandRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getScoreHandMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Given everyone's last cards, who scores what and who won?
     * </pre>
     */
    public rummy.referee.v1.ScoreRoundResponse scoreRound(rummy.referee.v1.ScoreRoundRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getScoreRoundMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * What may the player do now?
     * </pre>
     */
    public rummy.referee.v1.ListMovesResponse listMoves(rummy.referee.v1.ListMovesRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getListMovesMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Which complete turn sheds the most points?
     * </pre>
     */
    public rummy.referee.v1.SuggestTurnResponse suggestTurn(rummy.referee.v1.SuggestTurnRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getSuggestTurnMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * A fresh state, from a shuffle that an audit can check.
     * </pre>
     */
    public rummy.referee.v1.DealRoundResponse dealRound(rummy.referee.v1.DealRoundRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getDealRoundMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Is this verdict genuine? Returns its payload, and never rules again.
     * </pre>
     */
    public rummy.referee.v1.VerifyVerdictResponse verifyVerdict(rummy.referee.v1.VerifyVerdictRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getVerifyVerdictMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Which rulesets are there?
     * </pre>
     */
    public rummy.referee.v1.ListRulesetsResponse listRulesets(rummy.referee.v1.ListRulesetsRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getListRulesetsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Each house rule's value in one ruleset, and each rule in words with its code.
     * </pre>
     */
    public rummy.referee.v1.GetRulesetResponse getRuleset(rummy.referee.v1.GetRulesetRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getGetRulesetMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * The public keys, current and retired.
     * </pre>
     */
    public rummy.referee.v1.ListKeysResponse listKeys(rummy.referee.v1.ListKeysRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getListKeysMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do limited synchronous rpc calls to service RefereeService.
   * <pre>
   * A stateless rummy referee. Every call is safe to repeat.
   * </pre>
   */
  public static final class RefereeServiceBlockingStub
      extends io.grpc.stub.AbstractBlockingStub<RefereeServiceBlockingStub> {
    private RefereeServiceBlockingStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected RefereeServiceBlockingStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new RefereeServiceBlockingStub(channel, callOptions);
    }

    /**
     * <pre>
     * Are these moves legal here, and what is the state after them?
     * </pre>
     */
    public rummy.referee.v1.ValidateMoveResponse validateMove(rummy.referee.v1.ValidateMoveRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getValidateMoveMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Was this game played and scored by the rules?
     * </pre>
     */
    public rummy.referee.v1.AuditGameResponse auditGame(rummy.referee.v1.AuditGameRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getAuditGameMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * What are these cards and melds worth, and how are they best arranged?
     * </pre>
     */
    public rummy.referee.v1.ScoreHandResponse scoreHand(rummy.referee.v1.ScoreHandRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getScoreHandMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Given everyone's last cards, who scores what and who won?
     * </pre>
     */
    public rummy.referee.v1.ScoreRoundResponse scoreRound(rummy.referee.v1.ScoreRoundRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getScoreRoundMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * What may the player do now?
     * </pre>
     */
    public rummy.referee.v1.ListMovesResponse listMoves(rummy.referee.v1.ListMovesRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getListMovesMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Which complete turn sheds the most points?
     * </pre>
     */
    public rummy.referee.v1.SuggestTurnResponse suggestTurn(rummy.referee.v1.SuggestTurnRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getSuggestTurnMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * A fresh state, from a shuffle that an audit can check.
     * </pre>
     */
    public rummy.referee.v1.DealRoundResponse dealRound(rummy.referee.v1.DealRoundRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getDealRoundMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Is this verdict genuine? Returns its payload, and never rules again.
     * </pre>
     */
    public rummy.referee.v1.VerifyVerdictResponse verifyVerdict(rummy.referee.v1.VerifyVerdictRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getVerifyVerdictMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Which rulesets are there?
     * </pre>
     */
    public rummy.referee.v1.ListRulesetsResponse listRulesets(rummy.referee.v1.ListRulesetsRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getListRulesetsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Each house rule's value in one ruleset, and each rule in words with its code.
     * </pre>
     */
    public rummy.referee.v1.GetRulesetResponse getRuleset(rummy.referee.v1.GetRulesetRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getGetRulesetMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * The public keys, current and retired.
     * </pre>
     */
    public rummy.referee.v1.ListKeysResponse listKeys(rummy.referee.v1.ListKeysRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getListKeysMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do ListenableFuture-style rpc calls to service RefereeService.
   * <pre>
   * A stateless rummy referee. Every call is safe to repeat.
   * </pre>
   */
  public static final class RefereeServiceFutureStub
      extends io.grpc.stub.AbstractFutureStub<RefereeServiceFutureStub> {
    private RefereeServiceFutureStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected RefereeServiceFutureStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new RefereeServiceFutureStub(channel, callOptions);
    }

    /**
     * <pre>
     * Are these moves legal here, and what is the state after them?
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<rummy.referee.v1.ValidateMoveResponse> validateMove(
        rummy.referee.v1.ValidateMoveRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getValidateMoveMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Was this game played and scored by the rules?
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<rummy.referee.v1.AuditGameResponse> auditGame(
        rummy.referee.v1.AuditGameRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getAuditGameMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * What are these cards and melds worth, and how are they best arranged?
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<rummy.referee.v1.ScoreHandResponse> scoreHand(
        rummy.referee.v1.ScoreHandRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getScoreHandMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Given everyone's last cards, who scores what and who won?
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<rummy.referee.v1.ScoreRoundResponse> scoreRound(
        rummy.referee.v1.ScoreRoundRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getScoreRoundMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * What may the player do now?
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<rummy.referee.v1.ListMovesResponse> listMoves(
        rummy.referee.v1.ListMovesRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getListMovesMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Which complete turn sheds the most points?
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<rummy.referee.v1.SuggestTurnResponse> suggestTurn(
        rummy.referee.v1.SuggestTurnRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getSuggestTurnMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * A fresh state, from a shuffle that an audit can check.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<rummy.referee.v1.DealRoundResponse> dealRound(
        rummy.referee.v1.DealRoundRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getDealRoundMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Is this verdict genuine? Returns its payload, and never rules again.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<rummy.referee.v1.VerifyVerdictResponse> verifyVerdict(
        rummy.referee.v1.VerifyVerdictRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getVerifyVerdictMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Which rulesets are there?
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<rummy.referee.v1.ListRulesetsResponse> listRulesets(
        rummy.referee.v1.ListRulesetsRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getListRulesetsMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Each house rule's value in one ruleset, and each rule in words with its code.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<rummy.referee.v1.GetRulesetResponse> getRuleset(
        rummy.referee.v1.GetRulesetRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getGetRulesetMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * The public keys, current and retired.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<rummy.referee.v1.ListKeysResponse> listKeys(
        rummy.referee.v1.ListKeysRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getListKeysMethod(), getCallOptions()), request);
    }
  }

  private static final int METHODID_VALIDATE_MOVE = 0;
  private static final int METHODID_AUDIT_GAME = 1;
  private static final int METHODID_SCORE_HAND = 2;
  private static final int METHODID_SCORE_ROUND = 3;
  private static final int METHODID_LIST_MOVES = 4;
  private static final int METHODID_SUGGEST_TURN = 5;
  private static final int METHODID_DEAL_ROUND = 6;
  private static final int METHODID_VERIFY_VERDICT = 7;
  private static final int METHODID_LIST_RULESETS = 8;
  private static final int METHODID_GET_RULESET = 9;
  private static final int METHODID_LIST_KEYS = 10;
  private static final int METHODID_AUDIT_GAMES = 11;

  private static final class MethodHandlers<Req, Resp> implements
      io.grpc.stub.ServerCalls.UnaryMethod<Req, Resp>,
      io.grpc.stub.ServerCalls.ServerStreamingMethod<Req, Resp>,
      io.grpc.stub.ServerCalls.ClientStreamingMethod<Req, Resp>,
      io.grpc.stub.ServerCalls.BidiStreamingMethod<Req, Resp> {
    private final AsyncService serviceImpl;
    private final int methodId;

    MethodHandlers(AsyncService serviceImpl, int methodId) {
      this.serviceImpl = serviceImpl;
      this.methodId = methodId;
    }

    @java.lang.Override
    @java.lang.SuppressWarnings("unchecked")
    public void invoke(Req request, io.grpc.stub.StreamObserver<Resp> responseObserver) {
      switch (methodId) {
        case METHODID_VALIDATE_MOVE:
          serviceImpl.validateMove((rummy.referee.v1.ValidateMoveRequest) request,
              (io.grpc.stub.StreamObserver<rummy.referee.v1.ValidateMoveResponse>) responseObserver);
          break;
        case METHODID_AUDIT_GAME:
          serviceImpl.auditGame((rummy.referee.v1.AuditGameRequest) request,
              (io.grpc.stub.StreamObserver<rummy.referee.v1.AuditGameResponse>) responseObserver);
          break;
        case METHODID_SCORE_HAND:
          serviceImpl.scoreHand((rummy.referee.v1.ScoreHandRequest) request,
              (io.grpc.stub.StreamObserver<rummy.referee.v1.ScoreHandResponse>) responseObserver);
          break;
        case METHODID_SCORE_ROUND:
          serviceImpl.scoreRound((rummy.referee.v1.ScoreRoundRequest) request,
              (io.grpc.stub.StreamObserver<rummy.referee.v1.ScoreRoundResponse>) responseObserver);
          break;
        case METHODID_LIST_MOVES:
          serviceImpl.listMoves((rummy.referee.v1.ListMovesRequest) request,
              (io.grpc.stub.StreamObserver<rummy.referee.v1.ListMovesResponse>) responseObserver);
          break;
        case METHODID_SUGGEST_TURN:
          serviceImpl.suggestTurn((rummy.referee.v1.SuggestTurnRequest) request,
              (io.grpc.stub.StreamObserver<rummy.referee.v1.SuggestTurnResponse>) responseObserver);
          break;
        case METHODID_DEAL_ROUND:
          serviceImpl.dealRound((rummy.referee.v1.DealRoundRequest) request,
              (io.grpc.stub.StreamObserver<rummy.referee.v1.DealRoundResponse>) responseObserver);
          break;
        case METHODID_VERIFY_VERDICT:
          serviceImpl.verifyVerdict((rummy.referee.v1.VerifyVerdictRequest) request,
              (io.grpc.stub.StreamObserver<rummy.referee.v1.VerifyVerdictResponse>) responseObserver);
          break;
        case METHODID_LIST_RULESETS:
          serviceImpl.listRulesets((rummy.referee.v1.ListRulesetsRequest) request,
              (io.grpc.stub.StreamObserver<rummy.referee.v1.ListRulesetsResponse>) responseObserver);
          break;
        case METHODID_GET_RULESET:
          serviceImpl.getRuleset((rummy.referee.v1.GetRulesetRequest) request,
              (io.grpc.stub.StreamObserver<rummy.referee.v1.GetRulesetResponse>) responseObserver);
          break;
        case METHODID_LIST_KEYS:
          serviceImpl.listKeys((rummy.referee.v1.ListKeysRequest) request,
              (io.grpc.stub.StreamObserver<rummy.referee.v1.ListKeysResponse>) responseObserver);
          break;
        default:
          throw new AssertionError();
      }
    }

    @java.lang.Override
    @java.lang.SuppressWarnings("unchecked")
    public io.grpc.stub.StreamObserver<Req> invoke(
        io.grpc.stub.StreamObserver<Resp> responseObserver) {
      switch (methodId) {
        case METHODID_AUDIT_GAMES:
          return (io.grpc.stub.StreamObserver<Req>) serviceImpl.auditGames(
              (io.grpc.stub.StreamObserver<rummy.referee.v1.AuditGamesResponse>) responseObserver);
        default:
          throw new AssertionError();
      }
    }
  }

  public static final io.grpc.ServerServiceDefinition bindService(AsyncService service) {
    return io.grpc.ServerServiceDefinition.builder(getServiceDescriptor())
        .addMethod(
          getValidateMoveMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              rummy.referee.v1.ValidateMoveRequest,
              rummy.referee.v1.ValidateMoveResponse>(
                service, METHODID_VALIDATE_MOVE)))
        .addMethod(
          getAuditGameMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              rummy.referee.v1.AuditGameRequest,
              rummy.referee.v1.AuditGameResponse>(
                service, METHODID_AUDIT_GAME)))
        .addMethod(
          getAuditGamesMethod(),
          io.grpc.stub.ServerCalls.asyncBidiStreamingCall(
            new MethodHandlers<
              rummy.referee.v1.AuditGamesRequest,
              rummy.referee.v1.AuditGamesResponse>(
                service, METHODID_AUDIT_GAMES)))
        .addMethod(
          getScoreHandMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              rummy.referee.v1.ScoreHandRequest,
              rummy.referee.v1.ScoreHandResponse>(
                service, METHODID_SCORE_HAND)))
        .addMethod(
          getScoreRoundMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              rummy.referee.v1.ScoreRoundRequest,
              rummy.referee.v1.ScoreRoundResponse>(
                service, METHODID_SCORE_ROUND)))
        .addMethod(
          getListMovesMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              rummy.referee.v1.ListMovesRequest,
              rummy.referee.v1.ListMovesResponse>(
                service, METHODID_LIST_MOVES)))
        .addMethod(
          getSuggestTurnMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              rummy.referee.v1.SuggestTurnRequest,
              rummy.referee.v1.SuggestTurnResponse>(
                service, METHODID_SUGGEST_TURN)))
        .addMethod(
          getDealRoundMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              rummy.referee.v1.DealRoundRequest,
              rummy.referee.v1.DealRoundResponse>(
                service, METHODID_DEAL_ROUND)))
        .addMethod(
          getVerifyVerdictMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              rummy.referee.v1.VerifyVerdictRequest,
              rummy.referee.v1.VerifyVerdictResponse>(
                service, METHODID_VERIFY_VERDICT)))
        .addMethod(
          getListRulesetsMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              rummy.referee.v1.ListRulesetsRequest,
              rummy.referee.v1.ListRulesetsResponse>(
                service, METHODID_LIST_RULESETS)))
        .addMethod(
          getGetRulesetMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              rummy.referee.v1.GetRulesetRequest,
              rummy.referee.v1.GetRulesetResponse>(
                service, METHODID_GET_RULESET)))
        .addMethod(
          getListKeysMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              rummy.referee.v1.ListKeysRequest,
              rummy.referee.v1.ListKeysResponse>(
                service, METHODID_LIST_KEYS)))
        .build();
  }

  private static abstract class RefereeServiceBaseDescriptorSupplier
      implements io.grpc.protobuf.ProtoFileDescriptorSupplier, io.grpc.protobuf.ProtoServiceDescriptorSupplier {
    RefereeServiceBaseDescriptorSupplier() {}

    @java.lang.Override
    public com.google.protobuf.Descriptors.FileDescriptor getFileDescriptor() {
      return rummy.referee.v1.ServiceProto.getDescriptor();
    }

    @java.lang.Override
    public com.google.protobuf.Descriptors.ServiceDescriptor getServiceDescriptor() {
      return getFileDescriptor().findServiceByName("RefereeService");
    }
  }

  private static final class RefereeServiceFileDescriptorSupplier
      extends RefereeServiceBaseDescriptorSupplier {
    RefereeServiceFileDescriptorSupplier() {}
  }

  private static final class RefereeServiceMethodDescriptorSupplier
      extends RefereeServiceBaseDescriptorSupplier
      implements io.grpc.protobuf.ProtoMethodDescriptorSupplier {
    private final java.lang.String methodName;

    RefereeServiceMethodDescriptorSupplier(java.lang.String methodName) {
      this.methodName = methodName;
    }

    @java.lang.Override
    public com.google.protobuf.Descriptors.MethodDescriptor getMethodDescriptor() {
      return getServiceDescriptor().findMethodByName(methodName);
    }
  }

  private static volatile io.grpc.ServiceDescriptor serviceDescriptor;

  public static io.grpc.ServiceDescriptor getServiceDescriptor() {
    io.grpc.ServiceDescriptor result = serviceDescriptor;
    if (result == null) {
      synchronized (RefereeServiceGrpc.class) {
        result = serviceDescriptor;
        if (result == null) {
          serviceDescriptor = result = io.grpc.ServiceDescriptor.newBuilder(SERVICE_NAME)
              .setSchemaDescriptor(new RefereeServiceFileDescriptorSupplier())
              .addMethod(getValidateMoveMethod())
              .addMethod(getAuditGameMethod())
              .addMethod(getAuditGamesMethod())
              .addMethod(getScoreHandMethod())
              .addMethod(getScoreRoundMethod())
              .addMethod(getListMovesMethod())
              .addMethod(getSuggestTurnMethod())
              .addMethod(getDealRoundMethod())
              .addMethod(getVerifyVerdictMethod())
              .addMethod(getListRulesetsMethod())
              .addMethod(getGetRulesetMethod())
              .addMethod(getListKeysMethod())
              .build();
        }
      }
    }
    return result;
  }
}
