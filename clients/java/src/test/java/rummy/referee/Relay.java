package rummy.referee;

import com.google.protobuf.Message;
import io.grpc.CallOptions;
import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.MethodDescriptor;
import io.grpc.Server;
import io.grpc.ServerCallHandler;
import io.grpc.ServerServiceDefinition;
import io.grpc.StatusRuntimeException;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.ClientCalls;
import io.grpc.stub.ServerCalls;
import io.grpc.stub.StreamObserver;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import rummy.referee.v1.AuditGameRequest;
import rummy.referee.v1.AuditGameResponse;
import rummy.referee.v1.AuditGamesRequest;
import rummy.referee.v1.AuditGamesResponse;
import rummy.referee.v1.RefereeServiceGrpc;

/** Stands between a client and the real referee, and changes or fails what passes. */
final class Relay implements AutoCloseable {
  /** How many requests have come, not counting those for keys. */
  final AtomicInteger calls = new AtomicInteger();

  final CountDownLatch streamCancelled = new CountDownLatch(1);
  volatile UnaryOperator<Message> onRequest = UnaryOperator.identity();
  volatile UnaryOperator<Message> onAnswer = UnaryOperator.identity();

  private final ManagedChannel referee =
      Grpc.newChannelBuilder(System.getenv("REFEREE_GRPC"), InsecureChannelCredentials.create())
          .build();
  private final Server server;

  Relay() throws IOException {
    var service =
        ServerServiceDefinition.builder(RefereeServiceGrpc.SERVICE_NAME)
            .addMethod(
                RefereeServiceGrpc.getListKeysMethod(),
                ServerCalls.asyncUnaryCall(RefereeServiceGrpc.newStub(referee)::listKeys))
            .addMethod(
                RefereeServiceGrpc.getScoreHandMethod(),
                unary(RefereeServiceGrpc.getScoreHandMethod()))
            .addMethod(
                RefereeServiceGrpc.getViewMatchMethod(),
                unary(RefereeServiceGrpc.getViewMatchMethod()))
            .addMethod(
                RefereeServiceGrpc.getAuditGamesMethod(),
                ServerCalls.asyncBidiStreamingCall(Audits::new));
    server =
        NettyServerBuilder.forAddress(new InetSocketAddress("127.0.0.1", 0))
            .addService(service.build())
            .build()
            .start();
  }

  RefereeBuilder client() {
    return Referee.at("127.0.0.1:" + server.getPort());
  }

  /** Fails the requests with these numbers, counted from 1. */
  void fail(StatusRuntimeException failure, Integer... numbers) {
    onRequest =
        request -> {
          if (List.of(numbers).contains(calls.get())) {
            throw failure;
          }
          return request;
        };
  }

  @Override
  public void close() {
    server.shutdownNow();
    referee.shutdownNow();
  }

  private <Q extends Message, A extends Message> ServerCallHandler<Q, A> unary(
      MethodDescriptor<Q, A> method) {
    return ServerCalls.asyncUnaryCall(
        (request, answers) -> {
          try {
            answers.onNext(pass(method, request));
            answers.onCompleted();
          } catch (StatusRuntimeException failure) {
            answers.onError(failure);
          }
        });
  }

  @SuppressWarnings("unchecked") // A test changes a message into another of its class.
  private <Q extends Message, A extends Message> A pass(MethodDescriptor<Q, A> method, Q request) {
    calls.incrementAndGet();
    Q changed = (Q) onRequest.apply(request);
    return (A)
        onAnswer.apply(
            ClientCalls.blockingUnaryCall(referee, method, CallOptions.DEFAULT, changed));
  }

  /** Passes each log on by itself, so that the stream can break between any two. */
  private final class Audits implements StreamObserver<AuditGamesRequest> {
    private final StreamObserver<AuditGamesResponse> outcomes;
    private int index;
    private boolean broken;

    Audits(StreamObserver<AuditGamesResponse> outcomes) {
      this.outcomes = outcomes;
    }

    @Override
    public void onNext(AuditGamesRequest request) {
      if (broken) {
        return;
      }
      try {
        var single = AuditGameRequest.newBuilder().setLog(request.getLog()).build();
        AuditGameResponse audit = pass(RefereeServiceGrpc.getAuditGameMethod(), single);
        outcomes.onNext(AuditGamesResponse.newBuilder().setIndex(index++).setAudit(audit).build());
      } catch (StatusRuntimeException failure) {
        broken = true;
        outcomes.onError(failure);
      }
    }

    @Override
    public void onError(Throwable cancelled) {
      streamCancelled.countDown();
    }

    @Override
    public void onCompleted() {
      if (!broken) {
        outcomes.onCompleted();
      }
    }
  }
}
